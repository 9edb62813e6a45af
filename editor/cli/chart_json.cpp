#include "editor/cli/chart_json.h"

#include "core/chart/difficulty.h"
#include "core/chart/segment_kinds.h"

#include <rapidjson/filewritestream.h>
#include <rapidjson/writer.h>

namespace footwork {
namespace {

/// Streams JSON to standard output. A tree of a million notes would take seconds and gigabytes to build.
class Json {
public:
    Json() : m_stream(stdout, m_buffer.data(), m_buffer.size()), m_writer(m_stream) {}

    template <class Body>
    void object(Body body)
    {
        m_writer.StartObject();
        body();
        m_writer.EndObject();
    }

    template <class Body>
    void array(Body body)
    {
        m_writer.StartArray();
        body();
        m_writer.EndArray();
    }

    /// An array of one object for each item.
    template <class Items, class Body>
    void objects(std::string_view name, const Items& items, Body body)
    {
        key(name).array([&] { std::ranges::for_each(items, [&](const auto& item) { object([&] { body(item); }); }); });
    }

    Json& key(std::string_view name)
    {
        text(name);
        return *this;
    }

    void text(std::string_view value) { m_writer.String(value.data(), static_cast<rapidjson::SizeType>(value.size())); }
    void string(const QString& value) { text(value.toStdString()); }
    void flag(bool value) { m_writer.Bool(value); }

    /// To a nanosecond, and without a fraction when it is whole.
    void number(double value)
    {
        constexpr double largestExact = 1e15;
        if (std::abs(value) < largestExact && value == std::trunc(value)) {
            m_writer.Int64(static_cast<std::int64_t>(value));
        } else if (std::isfinite(value)) {
            m_writer.Double(std::abs(value) < 1e6 ? std::rint(value * 1e9) / 1e9 : value);
        } else {
            m_writer.Null();
        }
    }

    void endLine()
    {
        m_stream.Put('\n');
        m_stream.Flush();
    }

private:
    std::array<char, 65536> m_buffer{};
    rapidjson::FileWriteStream m_stream;
    rapidjson::Writer<rapidjson::FileWriteStream> m_writer;
};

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
        for (const SegmentKind kind : std::span(allKinds).subspan(timingKinds.size())) {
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
