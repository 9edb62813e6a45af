#include "core/chart/backgrounds/change.h"
#include "core/chart/difficulty.h"
#include "core/chart/formats/foreign/importing.h"
#include "core/chart/formats/foreign/readers.h"
#include "core/chart/formats/foreign/typing_checks.h"
#include "core/chart/new_song.h"
#include "core/chart/segment_kinds.h"
#include "core/chart/timing/game_segments.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QFileInfo>

#include <map>

namespace footwork {
namespace {

using enum SegmentKind;

std::optional<SegmentKind> kindOfSmaTag(const std::string& name)
{
    static const std::map<std::string, SegmentKind> kinds{
        {"BPMS", Bpm},    {"STOPS", Stop},       {"FREEZES", Stop},        {"DELAYS", Delay},
        {"SPEED", Speed}, {"MULTIPLIER", Combo}, {"TICKCOUNT", Tickcount}, {"BEATSPERMEASURE", TimeSignature},
        {"FAKES", Fake}};
    const auto found = kinds.find(name);
    return found == kinds.end() ? std::nullopt : std::optional(found->second);
}

bool endsInLetter(std::string_view text, char lower)
{
    text = trim(text);
    return !text.empty() && QChar(text.back()).toLower() == QChar(lower);
}

/// Follows the timing tags through the file. A tag replaces the earlier one of its kind.
class SmaTiming {
public:
    explicit SmaTiming(ProblemLog& log) : m_log(log) {}

    /// False for a tag that is not about timing.
    bool read(const MsdTag& tag)
    {
        const std::string value = unescape(tag.field(0));
        if (tag.name == "OFFSET") {
            m_offset = Seconds(readNumber(value));
        } else if (tag.name == "ROWSPERBEAT") {
            const int rows = readInteger(std::string_view(value).substr(value.find('=') + 1));
            m_rowsPerBeat = rows > 0 ? rows : m_rowsPerBeat;
        } else if (const std::optional<SegmentKind> kind = kindOfSmaTag(tag.name)) {
            m_written.lists[*kind] = readList(value, *kind, tag);
        } else {
            return false;
        }
        checkDecimalComma(tag.value, m_log);
        return true;
    }

    bool hasTempo() const { return !m_written.lists[Bpm].empty(); }
    Timing played() const { return gameSegmentsOf(m_written, m_offset, Format::Sm); }

private:
    double beatsOf(std::string_view text) const
    {
        return readNumber(text) / (endsInLetter(text, 'r') ? m_rowsPerBeat : 1);
    }

    std::array<double, 3> numbersOf(const Pieces& values, SegmentKind kind, bool isFirst) const
    {
        const double whole = readInteger(values[1]);
        switch (kind) {
        case TimeSignature:
            return {whole, 4};
        case Tickcount:
            return {std::clamp<double>(whole, 0, rowsPerBeat)};
        case Combo:
            return {whole, values.size() == 2 || values.size() == 4 ? whole : readInteger(values[2])};
        case Fake:
            return {roundTo(beatsOf(values[1]), 6)};
        case Speed:
            return {readNumber(values[1]), readNumber(values.value(2, isFirst ? "0" : "4")),
                    endsInLetter(values.value(2), 's') ? 1.0 : 0.0};
        default:
            return {readNumber(values[1])};
        }
    }

    SegmentList readList(std::string_view value, SegmentKind kind, const MsdTag& tag)
    {
        SegmentList list;
        for (const std::string_view entry : split(trim(value), ',')) {
            const Pieces values = split(trim(entry), '=');
            QString objection = Text::tr("It has the wrong number of values.");
            if (values.size() >= 2) {
                const Beat beat(beatsOf(values[0]));
                const Segment segment{beat, toRow(beat), numbersOf(values, kind, list.empty())};
                objection = objectionTo(segment, kind, Format::Sm);
                if (objection.isEmpty()) {
                    list.push_back(isRawTempo(kind, Format::Sm) ? segment : segment.movedTo(segment.row));
                }
            }
            if (!objection.isEmpty() && !values.empty()) {
                m_log.add(
                    Severity::Warning, "entry-skipped", tag.text,
                    Text::tr("The game skips an entry of #%1. %2").arg(QString::fromStdString(tag.name), objection));
            }
        }
        std::ranges::stable_sort(list, {}, &Segment::beat);
        return list;
    }

    ProblemLog& m_log;
    Timing m_written;
    Seconds m_offset;
    int m_rowsPerBeat = rowsPerBeat;
};

/// Changes too close to be written apart go onto one beat, where only the last of a background shows.
SegmentList picturesOf(const SegmentList& written, SegmentKind kind)
{
    SegmentList list;
    for (Segment change : written) {
        if (!list.empty() && change.isOnBeatOf(list.back())) {
            change.beat = list.back().beat;
            list.resize(list.size() - (kind == Foreground ? 0 : 1));
        }
        list.push_back(std::move(change));
    }
    return list;
}

Tags songTagsOf(const Song& sm, Tags tags)
{
    for (const Tag& tag : sm.tags) {
        if (isValidTagName(tag.name) && tag.name != "VERSION" && tag.name != "SMAVERSION") {
            setUnlessEmpty(tags, {tag.name == "PREVIEW" ? "PREVIEWVID" : tag.name, tag.value, tag.hasFields});
        }
    }
    return tags;
}

Chart chartOf(const Chart& sm, Timing timing)
{
    Chart chart = emptyChart(*sm.type, difficultyOf(sm, Format::Sm));
    chart.tags.set({"METER", QString::number(meterOf(sm))});
    for (const char* name : {"DESCRIPTION", "CHARTNAME", "CREDIT"}) {
        chart.tags.set({name, descriptionOf(sm)});
    }
    chart.notes = sm.notes;
    chart.timing = std::move(timing);
    return chart;
}

} // namespace

Reading loadSma(const QString& path, const std::optional<Encoding>& encoding)
{
    const std::string text = readAsUtf8(path, encoding);
    const QString folder = QFileInfo(path).absolutePath();
    ProblemLog log(text);
    SmaTiming timing(log);
    std::vector<std::optional<Timing>> timings;
    // With its timing blanked out the file is an .sm, whose lines keep their numbers.
    std::string rest = text;
    const auto startOf = [&](const MsdTag& tag) { return rest.begin() + (tag.text.data() - text.data()); };
    const std::vector<MsdTag> tags = readMsd(text, Escapes::Yes);
    for (std::size_t index = 0; index < tags.size(); ++index) {
        if (const MsdTag& tag = tags[index]; timing.read(tag)) {
            // Up to the next tag, or one before it that has no semicolon would run on into the text between.
            const auto end = index + 1 < tags.size() ? startOf(tags[index + 1]) : rest.end();
            std::replace_if(startOf(tag), end, [](char c) { return c != '\n'; }, ' ');
        } else if (tag.name.starts_with("NOTES") && isStructuralTag(tag.name) &&
                   tag.fields.size() > std::ssize(smChartFields)) {
            timings.push_back(timing.hasTempo() ? std::optional(timing.played()) : std::nullopt);
        }
    }
    const Reading sm = readSong({std::move(rest), Format::Sm, {}, folder});

    Reading reading{emptySong(folder)};
    reading.song.tags = songTagsOf(sm.song, reading.song.tags);
    reading.song.timing = timing.played();
    for (const SegmentKind kind : pictureKinds) {
        reading.song.timing.lists[kind] = picturesOf(sm.song.timing.lists[kind], kind);
    }
    std::vector<Chart> charts;
    for (const std::size_t index : sm.song.playableCharts()) {
        charts.push_back(chartOf(sm.song.charts[index], timings.at(index).value_or(timing.played())));
    }
    addCharts(reading.song, std::move(charts));

    for (Diagnostic problem : sm.problems) {
        problem.fix.reset();
        if (problem.code == "unknown-type") {
            problem = {Severity::Warning,
                       "conversion-loss",
                       Text::tr("This chart is left out: the game does not know its type."),
                       {},
                       problem.line,
                       1};
        }
        if (problem.code != "no-bpm" || !timing.hasTempo()) {
            reading.problems.push_back(std::move(problem));
        }
    }
    addProblems(reading, log, path);
    return reading;
}

} // namespace footwork
