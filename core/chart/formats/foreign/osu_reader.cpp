#include "core/chart/difficulty.h"
#include "core/chart/formats/foreign/importing.h"
#include "core/chart/formats/foreign/osu_file.h"
#include "core/chart/formats/foreign/osu_timing.h"
#include "core/chart/formats/foreign/readers.h"
#include "core/chart/new_song.h"
#include "core/text/numbers.h"
#include "core/text/shown.h"
#include "core/text/text.h"

#include <QFileInfo>
#include <QSet>

namespace footwork {
namespace {

struct HitObject {
    std::size_t column;
    Range<Seconds> due;
};

/// Empty unless it is a number of milliseconds within a day of the music's start.
std::optional<Seconds> timeOf(std::string_view text)
{
    constexpr double day = 24 * 3600 * 1000;
    const std::optional<double> value = readNumberPrefix(text).value;
    return value && std::abs(*value) <= day ? std::optional(Seconds(*value / 1000)) : std::nullopt;
}

void skip(std::string_view line, ProblemLog& log)
{
    log.add(Severity::Warning, "entry-skipped", line, Text::tr("This line cannot be read, and is left out."));
}

std::vector<OsuPoint> readPoints(const OsuFile& file, ProblemLog& log)
{
    std::vector<OsuPoint> points;
    for (const std::string_view line : file.lines("timingpoints")) {
        const Pieces values = split(line, ',');
        const std::optional<Seconds> time = timeOf(values.value(0));
        const double length = readNumber(values.value(1));
        const int meter = readInteger(values.value(2));
        if (constexpr qsizetype mostValues = 8; values.size() > mostValues) {
            log.add(Severity::Warning, "decimal-comma", line,
                    Text::tr("This timing point has too many values. A number in it may have a comma for its point."));
        }
        if (!time || length == 0) {
            skip(line, log);
        } else if (length > 0) {
            points.push_back({*time, 60'000 / std::max(length, 1e-6), 1, meter > 0 && meter <= 1000 ? meter : 4, true});
        } else {
            points.push_back({*time, 0, 100 / std::max(-length, 1e-6)});
        }
    }
    // Of two on one time, the red one comes first whatever the file's order.
    std::ranges::stable_sort(points, {}, [](const OsuPoint& point) { return std::pair(point.time, !point.isRed); });
    const auto first = std::ranges::find_if(points, &OsuPoint::isRed);
    if (first == points.end()) {
        throw Failure("no-bpm", Text::tr("None of its timing points sets a tempo."));
    }
    for (double bpm = first->bpm; OsuPoint& point : points) {
        bpm = point.bpm = point.isRed ? point.bpm : bpm;
    }
    return points;
}

std::vector<HitObject> readObjects(const OsuFile& file, std::size_t columns, ProblemLog& log)
{
    constexpr int tapBit = 1;
    constexpr int holdBit = 128;
    std::vector<HitObject> objects;
    bool hasSounds = false;
    for (const std::string_view line : file.lines("hitobjects")) {
        const Pieces values = split(line, ',');
        const int type = readInteger(values.value(3));
        const std::optional<Seconds> head = timeOf(values.value(2));
        const std::optional<Seconds> tail = (type & holdBit) != 0 ? timeOf(values.value(5)) : head;
        if (!head || !tail || (type & (tapBit | holdBit)) == 0) {
            skip(line, log);
            continue;
        }
        const auto count = static_cast<double>(columns);
        const double column = std::clamp(std::floor(readNumber(values[0]) * count / 512), 0.0, count - 1);
        objects.push_back({static_cast<std::size_t>(column), {*head, std::max(*head, *tail)}});
        const bool isSounded =
            readInteger(values.value(4)) != 0 || contains(values.value(5).substr(values.value(5).rfind(':') + 1), ".");
        if (isSounded && !std::exchange(hasSounds, true)) {
            log.add(Severity::Note, "conversion-loss", line, Text::tr("Hit sounds and keysounds are left out."));
        }
    }
    std::ranges::stable_sort(objects, {}, [](const HitObject& object) { return object.due.begin; });
    return objects;
}

/// The usual type for so many keys, or else the next wider one.
const StepsType& typeFor(int keys)
{
    for (const char* name : {"dance-threepanel", "dance-single", "pump-single", "dance-solo", "kb7-single",
                             "dance-double", "pnm-nine", "pump-double", "bm-double5", "bm-double7"}) {
        if (const StepsType& type = *findStepsType(name); keys > 0 && std::cmp_less_equal(keys, type.columns)) {
            return type;
        }
    }
    throw Failure("unknown-type",
                  Text::tr("It has %n keys (CircleSize), and a simfile takes from 1 to 16.", nullptr, keys));
}

/// osu! has no meter, so this is a guess from the steps a second.
int meterFor(std::vector<Seconds> times)
{
    times.erase(std::ranges::unique(times).begin(), times.end());
    const double length = times.empty() ? 0 : (times.back() - times.front()).value;
    return std::clamp(qRound(1.6 * static_cast<double>(times.size()) / std::max(length, 10.0)), 1, 99);
}

Chart readChart(const OsuFile& file, std::string_view text, ProblemLog& log)
{
    const int keys = readInteger(file.value("circlesize").toStdString());
    Chart chart = emptyChart(typeFor(keys));
    const std::vector<HitObject> objects = readObjects(file, static_cast<std::size_t>(keys), log);
    std::vector<Seconds> times;
    for (const HitObject& object : objects) {
        times.insert(times.end(), {object.due.begin, object.due.end});
    }
    std::ranges::sort(times);
    const TempoMap tempo(chart.timing.emplace(timingOfOsuPoints(readPoints(file, log), times)));
    const auto rowOf = [&](Seconds time) { return std::max(toRow(tempo.beatAt(time)), Row(0)); };
    NotePlacer placer(tempo, chart.type->columns);
    for (const auto& [column, due] : objects) {
        placer.add(column, {rowOf(due.begin), rowOf(due.end) - rowOf(due.begin), NoteType::Hold}, due);
    }
    chart.notes = placer.finish(log, objects.empty() ? text : file.lines("hitobjects").front());
    chart.tags.set({"METER", QString::number(meterFor(times))});
    chart.tags.set({"CHARTNAME", file.value("version")});
    chart.tags.set({"DESCRIPTION", file.value("version")});
    chart.tags.set({"CREDIT", file.value("creator")});
    if (std::cmp_less(keys, chart.type->columns)) {
        log.add(
            Severity::Note, "conversion-loss", text,
            Text::tr("No type has %1 columns, so this is %2, with the rest empty.").arg(keys).arg(chart.type->name));
    }
    return chart;
}

void readSongTags(const OsuFile& file, Tags& tags)
{
    for (const QString name : {"title", "artist"}) {
        const QString plain = file.value(name);
        const QString native = file.value(name + "unicode");
        setUnlessEmpty(tags, {name.toUpper(), native.isEmpty() ? plain : native});
        setUnlessEmpty(tags, {name.toUpper() + "TRANSLIT", native.isEmpty() || native == plain ? QString() : plain});
    }
    setUnlessEmpty(tags, {"CREDIT", file.value("creator")});
    setUnlessEmpty(tags, {"ORIGIN", file.value("source")});
    setUnlessEmpty(tags, {"MUSIC", file.value("audiofilename").replace('\\', '/')});
    if (const std::optional<Seconds> start = timeOf(file.value("previewtime").toStdString()); start >= Seconds()) {
        tags.set({"SAMPLESTART", showNumber(start.value_or(Seconds()).value)});
    }
}

void readEvents(const OsuFile& file, Song& song, ProblemLog& log)
{
    bool hasLoss = false;
    for (const std::string_view line : file.lines("events")) {
        const Pieces values = split(line, ',');
        const std::string_view kind = values.value(0);
        const std::string_view quoted = contains(line, "\"") ? split(line, '"').value(1) : values.value(2);
        const QString name = shown(trim(quoted)).replace('\\', '/');
        const bool isPlain = !name.isEmpty() && !name.contains(',') && !name.contains('=');
        if (kind == "0") {
            setUnlessEmpty(song.tags, {"BACKGROUND", name});
        } else if ((kind == "1" || kind == "Video") && isPlain) {
            const Beat start = song.gameTimingOf({}).tempo().beatAt(timeOf(values.value(1)).value_or(Seconds()));
            song.timing.lists[SegmentKind::Background] = {
                Segment{{}, {}, {}, {name, "1.000", "0", "0", "0"}}.movedTo(Beat(roundTo(start.value, 3)))};
        } else if (kind != "2" && kind != "Break" && !std::exchange(hasLoss, true)) {
            log.add(Severity::Note, "conversion-loss", line, Text::tr("The storyboard and its sounds are left out."));
        }
    }
}

/// The game lists one chart of a type for each difficulty, so they are handed out by the number of notes.
void rankCharts(std::vector<Chart>& charts)
{
    std::map<const StepsType*, std::vector<Chart*>> byType;
    for (Chart& chart : charts) {
        byType[chart.type].push_back(&chart);
    }
    for (auto& [type, ranked] : byType) {
        std::ranges::stable_sort(ranked, {}, [](const Chart* chart) { return noteCount(chart->notes); });
        const qsizetype count = std::ssize(ranked);
        for (qsizetype level = count >= 5 ? 0 : std::max<qsizetype>(1, 4 - count); Chart* chart : ranked) {
            chart->tags.set({"DIFFICULTY", difficultyNames().value(level++, "Edit")});
        }
    }
}

bool isSameSong(const OsuFile& a, const OsuFile& b)
{
    return std::ranges::all_of(std::array{"mode", "audiofilename", "title", "artist"}, [&](const char* key) {
        return a.value(key).compare(b.value(key), Qt::CaseInsensitive) == 0;
    });
}

void addOtherDifficulties(const QString& path, const OsuFile& first, std::vector<Chart>& charts, Reading& reading)
{
    QSet<QString> versions{first.value("version")};
    for (const QString& other : siblingsOf(path)) {
        try {
            const std::string text = readAsUtf8(other, {});
            if (const OsuFile file(text);
                other != path && isSameSong(first, file) && !versions.contains(file.value("version"))) {
                versions.insert(file.value("version"));
                ProblemLog log(text);
                charts.push_back(readChart(file, text, log));
                addProblems(reading, log, other);
            }
        } catch (const Failure& failure) {
            reading.problems.push_back({Severity::Warning, "chart-dropped", failure.diagnostic().message, other});
        }
    }
}

} // namespace

Reading loadOsu(const QString& path, const std::optional<Encoding>& encoding)
{
    const std::string text = readAsUtf8(path, encoding);
    const OsuFile file(text);
    if (!file.isMania()) {
        throw Failure(
            "unknown-format",
            file.lines("general").empty()
                ? Text::tr("This is not an osu! beatmap: it has no [General] section.")
                : Text::tr("This beatmap is for another mode of osu!. Only osu!mania (Mode: 3) has columns."));
    }
    Reading reading{emptySong(QFileInfo(path).absolutePath())};
    ProblemLog log(text);
    std::vector<Chart> charts{readChart(file, text, log)};
    addProblems(reading, log, path);
    addOtherDifficulties(path, file, charts, reading);
    rankCharts(charts);
    addCharts(reading.song, std::move(charts));
    readSongTags(file, reading.song.tags);
    ProblemLog eventLog(text);
    readEvents(file, reading.song, eventLog);
    addProblems(reading, eventLog, path);
    return reading;
}

} // namespace footwork
