#include "core/chart/checks/song_text.h"

#include "core/chart/formats/note_text.h"
#include "core/chart/formats/segment_reader.h"
#include "core/chart/segment_kinds.h"
#include "core/text/shown.h"

namespace footwork {
namespace {

constexpr auto npos = std::string_view::npos;

bool holds(std::string_view part, const char* place)
{
    return part.data() <= place && place <= part.data() + part.size();
}

ListEntries entriesIn(const SimfileTag& tag, SegmentKind kind, const Source& source)
{
    return entriesOf(tag.field(0), kind, source, tag.version);
}

/// Whether the part is all of a value, or of one of a list's fields.
bool isWholeField(Span part, std::string_view value)
{
    const std::string_view before = trimEnd(value.substr(0, part.begin));
    const std::string_view after = skipFiller(value.substr(part.end));
    return (before.empty() || before.ends_with(',') || before.ends_with('=')) &&
           (after.empty() || after.starts_with(',') || after.starts_with('='));
}

std::optional<Beat> beatInNotes(const ChartLayout& chart, Format format, const char* place)
{
    const SimfileTag* typeTag = findTag(chart.tags, "STEPSTYPE");
    const StepsType* type = typeTag ? findStepsType(shown(significant(typeTag->value))) : nullptr;
    for (const std::string_view part : type ? playerParts(chart.noteData, *type, format) : Pieces{chart.noteData}) {
        for (MeasureScanner measure(part); holds(part, place) && measure.next();) {
            if (holds(measure.text(), place) && !measure.lines().empty()) {
                const auto started =
                    std::ranges::count_if(measure.lines(), [&](std::string_view line) { return line.data() <= place; });
                return toBeat(measure.rowOfLine(static_cast<std::size_t>(std::max<std::ptrdiff_t>(started - 1, 0))));
            }
        }
    }
    return std::nullopt;
}

SongPlace placeInTags(ChartIndex chart, const TagList& tags, const Source& source, const char* place)
{
    for (const SimfileTag& tag : tags) {
        if (const std::optional<SegmentKind> kind = kindOfTag(tag.name); kind && holds(tag.text, place)) {
            const ListEntries entries = entriesIn(tag, *kind, source);
            const auto entry = std::ranges::find_if(
                entries, [&](const ListEntry& e) { return place <= e.text.data() + e.text.size(); });
            return {chart, Beat(entry == entries.end() ? 0 : readNumber(entry->text)), kind};
        }
    }
    return {chart};
}

} // namespace

SongText::SongText(const Song& song, std::string_view text)
    : m_song(song),
      m_text(text),
      m_layout(layoutOf(text, song.format())),
      m_isImported(text.data() != song.source->bytes.data())
{
}

std::string_view SongText::tag(ChartIndex chart, const QString& name) const
{
    const SimfileTag* found = findTag(tagsOf(chart), name.toStdString());
    if (!found) {
        return startOf(chart);
    }
    // The fields of an .sm's chart start with the line break before them.
    return skipFiller(found->text);
}

std::string_view SongText::entry(ChartIndex chart, SegmentKind kind, Row row) const
{
    const ChartIndex owner = m_song.hasOwnTiming(chart) ? chart : std::nullopt;
    if (m_isImported) {
        return startOf(owner);
    }
    const auto [known, isNew] = m_entries.try_emplace({owner, kind});
    std::map<Row, std::string_view>& byRow = known->second;
    for (const SimfileTag& tag : tagsOf(owner)) {
        for (const ListEntry& entry : isNew&& tag.list == kind ? entriesIn(tag, kind, *m_song.source) : ListEntries()) {
            if (entry.segment) {
                byRow[entry.segment->row] = entry.text;
            }
        }
    }
    const auto found = byRow.find(row);
    return found == byRow.end() ? startOf(owner) : found->second;
}

std::string_view SongText::note(std::size_t chart, std::size_t column, const Note& note) const
{
    const ChartLayout* text = layoutOfChart(chart);
    if (!text) {
        return startOf(chart);
    }
    const Pieces parts = playerParts(text->noteData, *m_song.charts[chart].type, m_song.format());
    for (MeasureScanner measure(parts.value(note.player, parts.front())); measure.next();) {
        for (std::size_t i = 0; i < measure.lines().size(); ++i) {
            if (std::string_view line = measure.lines()[i]; measure.rowOfLine(i) >= note.row) {
                for (std::size_t passed = 0; passed < column && !line.empty(); ++passed) {
                    takeCell(line);
                }
                return line;
            }
        }
    }
    return text->notes.text;
}

std::vector<std::string_view> SongText::mentions(ChartIndex chart, const QString& tag, const QString& file) const
{
    const std::string name =
        m_isImported && tag == "MUSIC" && findTag(tagsOf(chart), "FILE") ? "FILE" : tag.toStdString();
    const std::optional<SegmentKind> kind = kindOfTag(name);
    const std::string written = escape(file.toStdString());
    std::vector<std::string_view> found;
    for (const SimfileTag& candidate : tagsOf(chart)) {
        if (kind ? candidate.list != kind : candidate.name != name) {
            continue;
        }
        const std::string_view value = candidate.field(0);
        for (std::size_t at = value.find(written); at != npos; at = value.find(written, at + 1)) {
            if (const Span span{at, at + written.size()}; isWholeField(span, value)) {
                found.push_back(slice(value, span));
            }
        }
    }
    return found;
}

const ChartLayout* SongText::layoutOfChart(ChartIndex chart) const
{
    return chart && !m_isImported ? &m_layout.charts.at(*chart) : nullptr;
}

const TagList& SongText::tagsOf(ChartIndex chart) const
{
    const ChartLayout* text = layoutOfChart(chart);
    return text ? text->tags : m_layout.songTags;
}

std::string_view SongText::startOf(ChartIndex chart) const
{
    if (const ChartLayout* text = layoutOfChart(chart)) {
        return text->text;
    }
    constexpr std::array importedCharts{"SINGLE", "DOUBLE", "COUPLE", "SOLO", "NOTES", "STEP"};
    for (std::size_t index = 0; const SimfileTag& tag : m_layout.songTags) {
        if (chart && std::ranges::count(importedCharts, tag.name) > 0 && index++ == *chart) {
            return tag.text;
        }
    }
    return m_text;
}

SongPlace placeAt(const Source& source, int line, int column)
{
    const std::string_view text = source.bytes;
    std::size_t lineStart = 0;
    for (int number = 1; number < line && lineStart < text.size(); ++number) {
        lineStart = std::min(text.find('\n', lineStart), text.size() - 1) + 1;
    }
    const char* place =
        text.data() + std::min(lineStart + static_cast<std::size_t>(std::max(column - 1, 0)), text.size());
    const Layout layout = layoutOf(text, source.format);
    for (std::size_t index = 0; index < layout.charts.size(); ++index) {
        const ChartLayout& chart = layout.charts[index];
        if (holds(chart.noteData, place)) {
            return {index, beatInNotes(chart, source.format, place)};
        }
        if (holds(chart.text, place)) {
            return placeInTags(index, chart.tags, source, place);
        }
    }
    return placeInTags({}, layout.songTags, source, place);
}

} // namespace footwork
