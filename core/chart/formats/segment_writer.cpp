#include "core/chart/formats/segment_writer.h"

#include "core/chart/backgrounds/change.h"
#include "core/chart/segment_kinds.h"
#include "core/text/numbers.h"

#include <set>

namespace footwork {
namespace {

std::string formatBeat(const Segment& segment, const ListStyle& style)
{
    // Three decimals tell all rows apart.
    const bool isOnRow = segment.beat == toBeat(segment.row);
    const int decimals = isOnRow && !style.needsExactBeats ? std::max(style.beatDecimals, 3) : 9;
    return formatNumber(roundTo(segment.beat.value, decimals), style.beatDecimals);
}

/// An entry's text. Where it takes the place of `old`, the values that stay the same keep their spelling.
std::string formatEntry(const Segment& segment, SegmentKind kind, const Source& source, const ListStyle& style,
                        const ListEntry& old = {})
{
    const Pieces spelt = split(old.text, '=');
    const bool keepsBeat = old.segment && old.segment->beat == segment.beat && !spelt.empty();
    std::string text = keepsBeat ? std::string(spelt.front()) : formatBeat(segment, style);
    const KindInfo& info = infoOf(kind);
    if (info.isTextual()) {
        const QString values = segment.texts.join('=');
        const bool wouldVanish = values.isEmpty() && kind == SegmentKind::Label;
        return text + escape(source.encoding.encode('=' + (wouldVanish ? " " : values)));
    }
    for (std::size_t i = 0; i < info.fields.size(); ++i) {
        const double value = segment.numbers.at(i);
        const auto piece = static_cast<qsizetype>(i) + 1;
        const bool isImplied = kind == SegmentKind::Combo ? value == segment.value() : value == 0;
        if (old.segment && piece >= spelt.size() && isImplied) {
            break;
        }
        text += '=';
        if (old.segment && piece < spelt.size() && old.segment->numbers.at(i) == value) {
            text += spelt[piece];
        } else {
            text += formatNumber(value, info.fields[i].type == FieldType::Real ? style.valueDecimals : 0);
        }
    }
    return text;
}

std::string_view gapAfter(const ListEntry& entry, const ListEntry& next)
{
    return joined(entry.text.substr(entry.text.size()), next.text.substr(0, 0));
}

/// Puts a field together again from the entries that stay and the new ones, given in order.
class FieldBuilder {
public:
    FieldBuilder(std::string_view field, const ListEntries& entries, std::string separator)
        : m_entries(entries), m_separator(std::move(separator))
    {
        const std::string_view body =
            entries.empty() ? field.substr(0, 0) : joined(entries.front().text, entries.back().text);
        m_text = field.substr(0, spanOf(body, field).begin);
        m_suffix = field.substr(spanOf(body, field).end);
    }

    void insert(std::string_view text) { m_text.append(std::exchange(m_gap, m_separator)).append(text); }

    void keep(const ListEntry& entry, std::string_view text)
    {
        insert(text);
        if (&entry != &m_entries.back()) {
            m_gap = gapAfter(entry, *std::next(&entry));
        }
    }

    void drop(const ListEntry& entry)
    {
        if (&entry != &m_entries.back()) {
            m_gap += commentsIn(gapAfter(entry, *std::next(&entry)));
        }
    }

    std::string finish() const { return m_text + commentsIn(m_gap) + std::string(m_suffix); }

private:
    const ListEntries& m_entries;
    std::string m_separator;
    std::string m_text;
    std::string m_gap;
    std::string_view m_suffix;
};

/// Drops the entries that `isDropped` picks, and merges in `added`, each in place of a dropped one on its row.
template <class IsDropped>
std::string editField(std::string_view field, SegmentKind kind, IsDropped isDropped, std::span<const Segment> added,
                      const Source& source, const ListStyle& fileStyle)
{
    const ListEntries entries = entriesOf(field, kind, source);
    const ListStyle style = fileStyle.following(field, entries, kind);
    FieldBuilder builder(field, entries, style.separator);
    const auto takeAdded = [&]() -> const Segment& { return std::exchange(added, added.subspan(1)).front(); };
    for (const ListEntry& entry : entries) {
        const bool drops = isDropped(entry);
        const Segment* here = entry.segment ? &*entry.segment : nullptr;
        while (here && !added.empty() && (drops ? added.front().row < here->row : added.front().beat < here->beat)) {
            builder.insert(formatEntry(takeAdded(), kind, source, style));
        }
        if (!drops) {
            builder.keep(entry, entry.text);
        } else if (here && !added.empty() && added.front().row == here->row) {
            builder.keep(entry, formatEntry(takeAdded(), kind, source, style, entry));
        } else {
            builder.drop(entry);
        }
    }
    while (!added.empty()) {
        builder.insert(formatEntry(takeAdded(), kind, source, style));
    }
    return builder.finish();
}

template <class IsDropped>
std::vector<std::string> editFields(const std::vector<std::string_view>& fields, SegmentKind kind, IsDropped isDropped,
                                    const SegmentList& added, const Source& source, const ListStyle& style)
{
    std::vector<std::string> edited;
    for (const std::string_view& field : fields) {
        const bool isLast = &field == &fields.back();
        edited.push_back(
            editField(field, kind, isDropped, std::span(added).first(isLast ? added.size() : 0), source, style));
    }
    return edited;
}

SegmentList readBack(const std::vector<std::string>& fields, SegmentKind kind, const Source& source)
{
    std::string all;
    for (const std::string& field : fields) {
        all += field + ',';
    }
    ProblemLog unread(all);
    return listOf(entriesOf(all, kind, source), kind, source.format, unread);
}

} // namespace

bool ListStyle::spellsAlike(const SegmentList& a, const SegmentList& b, SegmentKind kind) const
{
    const auto isSameBeat = [](const Segment& x, const Segment& y) { return std::abs((x.beat - y.beat).value) < 1e-8; };
    return a == b && (!needsExactBeats || !isRawTempo(kind, Format::Sm) || std::ranges::equal(a, b, isSameBeat));
}

ListStyle ListStyle::following(std::string_view field, const ListEntries& entries, SegmentKind kind) const
{
    ListStyle style = *this;
    if (!isTiming(kind)) {
        style.separator = "," + lineEnding;
    }
    if (entries.empty()) {
        return style;
    }
    // A file that trims its zeros shows that in its shortest numbers.
    constexpr int mostDecimals = 9;
    const bool hasDecimalValue = infoOf(kind).fields.front().type == FieldType::Real;
    style.beatDecimals = mostDecimals;
    style.valueDecimals = hasDecimalValue ? mostDecimals : valueDecimals;
    for (const ListEntry& entry : entries) {
        const Pieces pieces = split(entry.text, '=');
        if (entry.segment && entry.segment->texts.value(0) != noSongBackgroundName) {
            style.beatDecimals = std::min(style.beatDecimals, decimalsOf(pieces.value(0)));
            style.valueDecimals =
                std::min(style.valueDecimals, hasDecimalValue ? decimalsOf(pieces.value(1)) : mostDecimals);
        }
    }
    if (style.beatDecimals == mostDecimals) {
        style.beatDecimals = beatDecimals;
        style.valueDecimals = valueDecimals;
    }
    if (entries.size() > 1) {
        const std::string gap = unescape(gapAfter(entries[0], entries[1]));
        const std::size_t comma = gap.find(',');
        const std::size_t lineFeed = gap.find('\n');
        style.separator = lineFeed < comma ? lineEnding + "," : ",";
        style.separator += lineFeed > comma && lineFeed < gap.size() ? lineEnding : gap.substr(gap.rfind(',') + 1);
    } else if (isTiming(kind) && field.ends_with('\n')) {
        style.separator = lineEnding + ",";
    }
    return style;
}

std::vector<std::string> writeList(const std::vector<std::string_view>& fields, SegmentKind kind,
                                   const SegmentList& written, const SegmentList& wanted, const Source& source,
                                   const ListStyle& style)
{
    std::set<Row> vacated;
    for (const Segment& segment : without(written, wanted)) {
        vacated.insert(segment.row);
    }
    const auto isGone = [&](const ListEntry& entry) {
        return entry.segment && vacated.contains(entry.segment->row) && !includes(wanted, *entry.segment);
    };
    std::vector<std::string> edited = editFields(fields, kind, isGone, without(wanted, written), source, style);
    if (style.spellsAlike(readBack(edited, kind, source), wanted, kind)) {
        return edited;
    }
    // The game's reading depends on the order of the entries, so they are all written again, sorted.
    const auto isAccepted = [](const ListEntry& entry) { return entry.segment.has_value(); };
    return editFields(fields, kind, isAccepted, wanted, source, style);
}

std::string withoutSkippedEntries(std::string_view field, SegmentKind kind, const Source& source)
{
    return editField(field, kind, [](const ListEntry& entry) { return !entry.segment; }, {}, source, {});
}

} // namespace footwork
