#include "core/chart/formats/song_writer.h"

#include "core/chart/difficulty.h"
#include "core/chart/formats/note_reader.h"
#include "core/chart/formats/note_writer.h"
#include "core/chart/formats/picture_reader.h"
#include "core/chart/formats/segment_writer.h"
#include "core/chart/formats/song_reader.h"
#include "core/chart/formats/tag_splicer.h"
#include "core/chart/segment_kinds.h"
#include "core/chart/timing/negative_timing.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace footwork {
namespace {

/// The tags of the song or of one chart, and where new ones go.
struct Scope {
    const TagList& tags;
    TagLevel level;
    std::string_view place;
    TagSplicer& splicer;
};

/// The tags in the order that authors expect: the known ones first.
std::vector<Tag> inUsualOrder(const Tags& tags, TagLevel level)
{
    std::vector<Tag> ordered(tags.begin(), tags.end());
    const auto known = knownTags(level);
    std::ranges::stable_sort(ordered, {},
                             [&](const Tag& tag) { return std::ranges::find(known, tag.name, &TagInfo::name); });
    return ordered;
}

/// The text of a chart with no tags and no notes, for a new one to be spliced into.
std::string emptyChartText(const Chart& chart, Format format, std::string_view lineEnding)
{
    const QString type = chart.type ? chart.type->name : "";
    QString text = QString("\n\n//---------------%1 - ----------------\n").arg(type);
    text += format == Format::Sm ? "#NOTES:" + QString("\n     :").repeated(smChartFields.size()) + "\n;"
                                 : "#NOTEDATA:;\n#NOTES:\n;";
    return text.replace('\n', QLatin1String(lineEnding.data(), std::ssize(lineEnding))).toStdString();
}

class SongWriter {
public:
    explicit SongWriter(const Song& song)
        : m_song(song),
          m_source(*song.source),
          m_layout(layoutOf(m_source.bytes, m_source.format)),
          m_splicer(m_source.bytes)
    {
        ProblemLog unread(m_source.bytes);
        m_written = readSong(song.source, m_layout, unread);
        m_style.lineEnding = lineEndingNear(m_source.bytes, 0);
        m_style.needsExactBeats = m_source.format == Format::Sm && hasNegativeTiming(song.timing);
        if (const SimfileTag* bpms = findTag(m_layout.songTags, "BPMS")) {
            m_style = m_style.following(bpms->field(0), entriesOf(bpms->field(0), SegmentKind::Bpm, m_source),
                                        SegmentKind::Bpm);
        }
    }

    /// Empty when nothing differs from the source.
    std::optional<std::string> write()
    {
        const Scope scope{m_layout.songTags, TagLevel::Song, m_splicer.songTagPlace(m_layout), m_splicer};
        writeTags(scope, m_written.tags, m_song.tags);
        writeTiming(scope, m_written.timing, m_song.timing, false);
        writeCharts(scope.place);
        return m_splicer.isEmpty() ? std::nullopt : std::optional(m_splicer.result());
    }

private:
    void writeTags(const Scope& scope, const Tags& written, const Tags& wanted) const
    {
        for (const SimfileTag& tag : scope.tags) {
            if (const QString name = m_source.encoding.decode(tag.name); written.find(name) && !wanted.find(name)) {
                scope.splicer.remove(tag);
            }
        }
        for (const Tag& tag : inUsualOrder(wanted, scope.level)) {
            if (const Tag* old = written.find(tag.name); old && *old == tag) {
                continue;
            }
            const TagInfo* info = findTagInfo(tag.name, scope.level);
            const bool isSmHeader = scope.level == TagLevel::Chart && m_source.format == Format::Sm;
            setTag(scope, m_source.encoding.encode(tag.name), escapedValue(tag, m_source.encoding),
                   isSmHeader || (info && info->isTrimmed()));
        }
    }

    static void setTag(const Scope& scope, std::string_view name, const std::string& escaped, bool isTrimmed)
    {
        if (const SimfileTag* tag = findTag(scope.tags, name)) {
            scope.splicer.setValue(*tag, isTrimmed ? significant(tag->value) : tag->value, escaped);
        } else {
            scope.splicer.addTag(scope.place, name, escaped);
        }
    }

    /// With `isComplete` every timing list gets its tag, even an empty one.
    void writeTiming(const Scope& scope, const Timing& written, const Timing& wanted, bool isComplete) const
    {
        if (wanted.offset && wanted.offset != written.offset) {
            const SimfileTag* old = findTag(scope.tags, "OFFSET");
            const int decimals = old ? decimalsOf(significant(old->value)) : m_style.valueDecimals;
            setTag(scope, "OFFSET", formatNumber(wanted.offset->value, decimals), true);
        }
        for (const SegmentKind kind : allKinds) {
            if (!m_style.spellsAlike(written.lists[kind], wanted.lists[kind], kind) || (isComplete && isTiming(kind))) {
                writeKind(scope, kind, written.lists[kind], wanted.lists[kind]);
            }
        }
    }

    void writeKind(const Scope& scope, SegmentKind kind, const SegmentList& written, const SegmentList& wanted) const
    {
        std::vector<const SimfileTag*> tags;
        std::vector<std::string_view> fields;
        for (const SimfileTag& tag : scope.tags) {
            if (tag.list == kind) {
                tags.push_back(&tag);
                fields.push_back(tag.field(0));
            }
        }
        fields.resize(std::max<std::size_t>(fields.size(), 1), "");
        std::vector<std::string> edited = writeList(fields, kind, written, wanted, m_source, m_style);
        if (tags.empty()) {
            scope.splicer.addTag(scope.place, infoOf(kind).tag, edited.front());
        }
        for (std::size_t i = 0; i < tags.size(); ++i) {
            scope.splicer.setValue(*tags[i], fields[i], std::move(edited[i]));
        }
    }

    void writeCharts(std::string_view place)
    {
        std::size_t next = 0;
        const auto dropChartsUntil = [&](std::size_t end) {
            for (; next < end; ++next) {
                m_splicer.replaceLines(m_splicer.wholeChart(m_layout.charts[next]), "");
            }
        };
        for (const Chart& chart : m_song.charts) {
            if (!chart.origin) {
                m_splicer.replaceLines(place, newChartText(chart, m_splicer.lineEndingAt(place)));
                continue;
            }
            const ChartLayout& text = m_layout.charts.at(*chart.origin);
            const std::string_view whole = m_splicer.wholeChart(text);
            const TagSplicer changes = chartChanges(m_source.bytes, text, m_written.charts.at(*chart.origin), chart);
            if (*chart.origin < next) {
                const std::string_view gap =
                    whole.starts_with('\r') || whole.starts_with('\n') ? "" : m_splicer.lineEndingAt(place);
                m_splicer.replaceLines(place, std::string(gap) + changes.resultFor(whole));
                continue;
            }
            dropChartsUntil(*chart.origin);
            ++next;
            m_splicer.merge(changes);
            place = whole.substr(whole.size());
        }
        dropChartsUntil(m_layout.charts.size());
    }

    std::string newChartText(const Chart& chart, std::string_view lineEnding) const
    {
        const std::string text = emptyChartText(chart, m_source.format, lineEnding);
        return chartChanges(text, layoutOf(text, m_source.format).charts.at(0), {}, chart).result();
    }

    TagSplicer chartChanges(std::string_view file, const ChartLayout& text, const Chart& written,
                            const Chart& wanted) const
    {
        TagSplicer splicer(file);
        const Scope scope{text.tags, TagLevel::Chart, splicer.chartTagPlace(text), splicer};
        writeTags(scope, written.tags, wanted.tags);
        if (wanted.timing) {
            writeTiming(scope, written.timing.value_or(Timing()), *wanted.timing, !written.timing);
        } else if (written.timing) {
            for (const SimfileTag& tag : text.tags) {
                if (tag.list || tag.name == "OFFSET") {
                    splicer.remove(tag);
                }
            }
        }
        if (wanted.type && (wanted.type != written.type || wanted.notes != written.notes)) {
            splicer.setValue(text.notes, text.noteData,
                             noteText(text.noteData, written, wanted, splicer.lineEndingAt(text.noteData)));
        }
        return splicer;
    }

    std::string noteText(std::string_view old, const Chart& written, const Chart& wanted,
                         std::string_view lineEnding) const
    {
        const StepsType& type = *wanted.type;
        if (written.type == &type) {
            return writeNotes(old, written.notes, wanted.notes, type, m_source.format, lineEnding);
        }
        // Lines of another width are of no use, but their comments stay.
        const bool keepsLines =
            !written.type || (written.type->columns == type.columns && written.type->isRoutine() == type.isRoutine());
        const std::string text = keepsLines ? std::string(old) : std::string(lineEnding) + commentsIn(old);
        ProblemLog unread(text);
        const NoteGrid notes = readNotes(text, type, m_source.format, unread);
        return notes == wanted.notes && keepsLines && written.origin
                   ? text
                   : writeNotes(text, notes, wanted.notes, type, m_source.format, lineEnding);
    }

    const Song& m_song;
    const Source& m_source;
    Layout m_layout;
    TagSplicer m_splicer;
    Song m_written;
    ListStyle m_style;
};

/// Names the first part of the song that `read` has differently, or nothing.
QString firstDifference(const Song& song, const Song& read)
{
    const auto isSameTiming = [&](ChartIndex chart) {
        return song.timingOf(chart).lists == read.timingOf(chart).lists && song.offsetOf(chart) == read.offsetOf(chart);
    };
    if (song.tags != read.tags) {
        return Text::tr("the song’s tags");
    }
    if (!isSameTiming({}) || song.gameTimingOf({}).segments() != read.gameTimingOf({}).segments()) {
        return Text::tr("the song’s timing or backgrounds");
    }
    if (song.charts.size() != read.charts.size()) {
        return Text::tr("the list of charts");
    }
    for (std::size_t i = 0; i < song.charts.size(); ++i) {
        const Chart& a = song.charts[i];
        const Chart& b = read.charts[i];
        const bool hasTiming = a.timing || b.timing;
        if (a.tags != b.tags || a.type != b.type || a.notes != b.notes || (hasTiming && !isSameTiming(i))) {
            return describeChart(a, song.format());
        }
    }
    return {};
}

std::string checkedText(const Song& song)
{
    const Source& source = *song.source;
    std::optional<std::string> bytes = SongWriter(song).write();
    if (!bytes) {
        return source.bytes;
    }
    if (!source.encoding.keepsAscii()) {
        throw Failure("not-utf8", Text::tr("The game cannot read a file in %1. Convert it to UTF-8 first.")
                                      .arg(QString(source.encoding.name())));
    }
    const Song read = readSong({*bytes, source.format, source.encoding, source.folder, source.assumedFiles}).song;
    if (const QString part = firstDifference(song, read); !part.isEmpty()) {
        throw Failure("would-misread",
                      Text::tr("The game would not read %1 as shown, so nothing was written.").arg(part));
    }
    return std::move(*bytes);
}

} // namespace

std::string writeSong(const Song& song)
{
    QStringList names = namesWithSeparators(song.timing);
    if (names.isEmpty()) {
        return checkedText(song);
    }
    // A picture that has gone since the song was read must not keep the song from being saved.
    Source source = *song.source;
    source.assumedFiles = std::move(names);
    Song assuming = song;
    assuming.source = std::make_shared<const Source>(std::move(source));
    return checkedText(assuming);
}

std::string escapedValue(const Tag& tag, const Encoding& encoding)
{
    std::string value;
    bool isFirst = true;
    for (const QString& field : tag.hasFields ? tag.value.split(':') : QStringList(tag.value)) {
        value.append(std::exchange(isFirst, false) ? "" : ":").append(escape(encoding.encode(field)));
    }
    return value;
}

} // namespace footwork
