#include "editor/cli/chart_json.h"

#include "core/chart/backgrounds/change.h"
#include "core/chart/difficulty.h"
#include "core/chart/segment_kinds.h"
#include "editor/cli/json.h"

namespace footwork {
namespace {

void writeSegments(Json& json, const GameTiming& timing, SegmentKind kind)
{
    const KindInfo& info = infoOf(kind);
    json.key(QByteArray(info.tag).toLower().toStdString()).array([&] {
        for (const Segment& segment : timing[kind]) {
            json.array([&] {
                json.number(toBeat(segment.row).value);
                if (info.isTextual()) {
                    json.string(segment.texts.front());
                } else if (info.nature == Nature::Span) {
                    json.number(toBeat(segment.length()).value);
                } else {
                    std::ranges::for_each(std::span(segment.numbers).first(info.fields.size()),
                                          [&](double n) { json.number(n); });
                }
            });
        }
    });
}

void writeNotes(Json& json, const Chart& chart, const GameTiming& timing)
{
    constexpr std::array<std::string_view, 7> typeNames{"tap", "hold", "roll", "mine", "lift", "fake", "keysound"};
    TempoMap::Walker walker(timing.tempo());
    const bool isRoutine = chart.type->isRoutine();
    forEachInOrder(chart.notes, allRows, [&](const Note& note, std::size_t column) {
        json.object([&] {
            json.key("beat").number(toBeat(note.row).value);
            json.key("column").number(static_cast<double>(column));
            json.key("type").text(typeNames.at(static_cast<std::size_t>(note.type)));
            json.key("time").number(walker.timeAt(note.row).value);
            json.key("judged").flag(timing.isJudged(note));
            if (hasTail(note.type)) {
                json.key("end_beat").number(toBeat(note.lastRow()).value);
                json.key("end_time").number(timing.tempo().timeAt(note.lastRow()).value);
            }
            if (isRoutine) {
                json.key("player").number(note.player + 1);
            }
            if (note.keysound) {
                json.key("keysound").number(*note.keysound);
            }
        });
    });
}

void writeChart(Json& json, const Song& song, std::size_t index)
{
    const Chart& chart = song.charts[index];
    const GameTiming timing = song.gameTimingOf(index);
    json.key("type").text(chart.type->name);
    json.key("columns").number(static_cast<double>(chart.type->columns));
    json.key("difficulty").string(difficultyOf(chart, song.format()));
    json.key("meter").number(meterOf(chart));
    json.key("description").string(descriptionOf(chart));
    json.key("offset").number(timing.offset().value);
    json.key("segments").object([&] {
        std::ranges::for_each(timingKinds, [&](SegmentKind kind) { writeSegments(json, timing, kind); });
    });
    json.key("notes").array([&] { writeNotes(json, chart, timing); });
}

} // namespace

void printSongJson(const Song& song)
{
    Json json;
    json.object([&] {
        for (const char* name : {"title", "subtitle", "artist", "music"}) {
            json.key(name).string(song.tags.value(QString(name).toUpper()));
        }
        for (const SegmentKind kind : pictureKinds) {
            json.objects(QByteArray(infoOf(kind).tag).toLower().toStdString(), song.timing.lists[kind],
                         [&](const Segment& change) {
                             json.key("beat").number(change.beat.value);
                             json.key("file").string(change.texts.front());
                         });
        }
        json.objects("charts", song.playableCharts(), [&](std::size_t index) { writeChart(json, song, index); });
    });
    json.endLine();
}

void printTimingJson(const GameTiming& timing, const std::vector<double>& beats, const std::vector<double>& seconds)
{
    Json json;
    json.object([&] {
        json.objects("beats", beats, [&](double beat) {
            json.key("beat").number(beat);
            json.key("time").number(timing.tempo().timeAt(toRow(Beat(beat))).value);
            json.key("position").number(timing.positionAt(Beat(beat)));
        });
        json.objects("seconds", seconds, [&](double second) {
            const Seconds time(second);
            const Beat beat = timing.tempo().beatAt(time);
            json.key("time").number(second);
            json.key("beat").number(beat.value);
            json.key("position").number(timing.positionAt(beat));
            json.key("speed").number(timing.speedAt(time));
            json.key("bpm").number(timing.tempo().bpmAt(time));
        });
    });
    json.endLine();
}

} // namespace footwork
