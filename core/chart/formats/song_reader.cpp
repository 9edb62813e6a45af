#include "core/chart/formats/song_reader.h"

#include "core/chart/difficulty.h"
#include "core/chart/formats/note_reader.h"
#include "core/chart/formats/segment_reader.h"
#include "core/chart/formats/song_limits.h"
#include "core/chart/formats/syntax_checks.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace footwork {
namespace {

/// Spares decoding the name.
const TagInfo* knownTagNamed(std::string_view name, TagLevel level)
{
    const QLatin1String wanted(name.data(), std::ssize(name));
    const std::span<const TagInfo> known = knownTags(level);
    const auto found = std::ranges::find_if(known, [&](const TagInfo& info) { return info.name == wanted; });
    return found == known.end() ? nullptr : &*found;
}

Tags readTags(const TagList& list, TagLevel level, const Source& source, ProblemLog& log)
{
    const bool isSmHeader = level == TagLevel::Chart && source.format == Format::Sm;
    Tags tags;
    for (const SimfileTag& tag : list) {
        const TagInfo* info = tag.list ? nullptr : knownTagNamed(tag.name, level);
        checkTag(tag, info, source, log);
        if (!info && (tag.list || isStructuralTag(tag.name))) {
            continue;
        }
        const QString name = info ? info->name : source.encoding.decode(tag.name);
        const bool hasFields = info ? info->hasFields() : tag.fields.size() > 1;
        const std::string value = unescape(hasFields ? tag.value : tag.field(0));
        const bool isTrimmed = isSmHeader || (info && info->isTrimmed());
        tags.set({name, source.encoding.decode(isTrimmed ? trim(value) : value), hasFields});
    }
    return tags;
}

std::optional<Seconds> offsetIn(const SimfileTag* tag)
{
    return tag ? std::optional(Seconds(readNumber(unescape(tag->field(0))))) : std::nullopt;
}

/// A chart without an OFFSET takes the song's as read so far. Empty when that is the song's last word on it.
std::optional<Seconds> inheritedOffset(const Layout& layout, const ChartLayout& chart)
{
    if (!layout.lastOffsetTag || layout.lastOffsetTag == chart.offsetTagSoFar) {
        return std::nullopt;
    }
    return offsetIn(chart.offsetTagSoFar ? &layout.songTags[*chart.offsetTagSoFar] : nullptr).value_or(Seconds());
}

/// Gives a chart each of the song's timing lists that it has no entries of.
std::optional<Fix> copyingSongTiming(const Layout& layout, const ChartLayout& chart, const Timing& own,
                                     const Song& song)
{
    const std::string_view text = song.source->bytes;
    const std::size_t place = spanOf(chart.notes.text, text).begin;
    std::string lists;
    for (const SimfileTag& tag : layout.songTags) {
        if (tag.list && isTiming(*tag.list) && own.lists[*tag.list].empty() && !song.timing.lists[*tag.list].empty()) {
            lists.append(tag.text).append(tag.hasSemicolon ? "" : ";").append(lineEndingNear(text, place));
        }
    }
    if (song.timing.lists[SegmentKind::Bpm].empty()) {
        return std::nullopt;
    }
    return Fix{Text::tr("Copy the song’s timing"), {{{place, place}, lists}}};
}

std::optional<Timing> readOwnTiming(const Layout& layout, const ChartLayout& chart, const Song& song, ProblemLog& log)
{
    const SimfileTag* offset = findTag(chart.tags, "OFFSET");
    Timing timing{offsetIn(offset), readLists(chart.tags, *song.source, log)};
    if (segmentCount(timing.lists) == 0) {
        if (offset && timing.offset != song.offsetOf({})) {
            log.add(Severity::Warning, "tag-ignored", offset->text,
                    Text::tr("The game ignores this #OFFSET: a chart with no segments of its own uses the song’s."));
        }
        return std::nullopt;
    }
    if (timing.lists[SegmentKind::Bpm].empty()) {
        const auto cause = std::ranges::find_if(
            chart.tags, [&](const SimfileTag& tag) { return tag.list && !timing.lists[*tag.list].empty(); });
        log.add(Severity::Warning, "no-bpm", cause->text,
                Text::tr("This chart has segments of its own but no BPM, so the game plays it at 60 BPM."),
                copyingSongTiming(layout, chart, timing, song));
    }
    timing.offset = offset ? timing.offset : inheritedOffset(layout, chart);
    return timing;
}

const StepsType* stepsTypeOf(const QString& name, Format format)
{
    if (format == Format::Sm && (name == "para" || name == "ez2-single-hard")) {
        return findStepsType(name == "para" ? "para-single" : "ez2-single");
    }
    return findStepsType(name);
}

Chart readChart(const Layout& layout, std::size_t index, const Song& song, ProblemLog& log, NoteData noteData)
{
    const ChartLayout& text = layout.charts[index];
    Chart chart{readTags(text.tags, TagLevel::Chart, *song.source, log)};
    chart.origin = index;
    chart.timing = readOwnTiming(layout, text, song, log);
    const SimfileTag* description = findTag(text.tags, "DESCRIPTION");
    chart.version = (description ? *description : text.tags.back()).version;
    checkNotesTag(text, log);

    const QString type = chart.tags.value("STEPSTYPE");
    chart.type = stepsTypeOf(type, song.format());
    if (const SimfileTag* tag = chart.type ? nullptr : findTag(text.tags, "STEPSTYPE");
        tag && findStepsType(type.trimmed())) {
        log.add(Severity::Warning, "unknown-type", tag->value,
                Text::tr("The game takes the spaces around this name for part of it."),
                log.replacing(tag->value, std::string(trim(tag->value)), Text::tr("Remove the spaces")));
        return chart;
    }
    if (!chart.type) {
        log.add(Severity::Note, "unknown-type", text.text,
                Text::tr("The game cannot play a chart of type “%1”. It stays in the file as it is.").arg(type));
        return chart;
    }
    if (noteData == NoteData::Read) {
        chart.notes = readNotes(text.noteData, *chart.type, song.format(), log);
    }
    const SimfileTag* tag = findTag(text.tags, "DIFFICULTY");
    if (const QString name = chart.tags.value("DIFFICULTY"); tag && namedDifficulty(name, song.format()).isEmpty()) {
        const QString meant = namedDifficulty(name.trimmed(), Format::Sm);
        const Fix fix = log.replacing(tag->value, meant.toStdString(), Text::tr("Use “%1”").arg(meant));
        log.add(Severity::Warning, "unknown-difficulty", significant(tag->value),
                Text::tr("The game does not know the difficulty “%1”, and lists the chart as %2.")
                    .arg(name, difficultyOf(chart, song.format())),
                meant.isEmpty() ? std::nullopt : std::optional(fix));
    }
    return chart;
}

} // namespace

Song readSong(const std::shared_ptr<const Source>& source, const Layout& layout, ProblemLog& log, NoteData noteData)
{
    requireWithinLimits(layout, source->bytes);
    Song song{source, readTags(layout.songTags, TagLevel::Song, *source, log)};
    song.version = layout.lowestVersion;
    song.timing = {offsetIn(findTag(layout.songTags, "OFFSET")), readLists(layout.songTags, *source, log)};
    song.charts.reserve(layout.charts.size());
    for (std::size_t index = 0; index < layout.charts.size(); ++index) {
        song.charts.push_back(readChart(layout, index, song, log, noteData));
    }
    return song;
}

Reading readSong(Source source)
{
    const auto shared = std::make_shared<const Source>(std::move(source));
    ProblemLog log(shared->bytes);
    const Layout layout = layoutOf(shared->bytes, shared->format, log);
    Song song = readSong(shared, layout, log);
    checkWholeFile(layout, song, log);
    return {std::move(song), log.finish()};
}

Reading rereadSong(const Song& song, std::string bytes)
{
    const Source& old = *song.source;
    const Encoding encoding = QByteArrayView(bytes).isValidUtf8() ? Encoding() : old.encoding;
    return readSong({std::move(bytes), old.format, encoding, old.folder});
}

} // namespace footwork
