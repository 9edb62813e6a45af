#include "core/chart/analysis/file_statistics.h"
#include "core/chart/formats/song_file.h"
#include "core/chart/formats/song_writer.h"
#include "tests/bench/harness/suite.h"
#include "tests/bench/made_up_song.h"
#include "tests/support/scratch_folder.h"

#include <QCoreApplication>

#include <benchmark/benchmark.h>

// The baselines are StepMania 5.1's loader and timing, and rssp 0.4.209's analysis.
using namespace footwork;

namespace {

constexpr bench::Sizes noteCounts{3000, 100'000};
constexpr bench::Sizes segmentCounts{10, 50'000};

void loadAndTime(const QString& file)
{
    const Song song = loadSong(file).song;
    for (const std::size_t chart : song.playableCharts()) {
        const GameTiming timing = song.gameTimingOf(chart);
        for (const NoteColumn& column : song.charts[chart].notes) {
            TempoMap::Walker walker(timing.tempo());
            for (const Note& note : column) {
                benchmark::DoNotOptimize(walker.timeAt(note.row));
            }
        }
    }
}

void addReading(const QString& name, const std::function<void(const QString&)>& read, const QStringList& realFiles,
                bench::Baseline perMegabyte)
{
    bench::Suite::add(name + ", by notes", noteCounts, [=](bench::Case& c) {
        const ScratchFolder folder;
        const QString file = folder.put("song.sm", madeUpSong(c.size(), Format::Sm));
        c.time([&] { read(file); });
    });
    if (realFiles.isEmpty()) {
        return;
    }
    bench::Suite::add(name + ", real files", [=](bench::Case& c) {
        double megabytes = 0;
        for (const QString& file : realFiles) {
            megabytes += static_cast<double>(QFileInfo(file).size()) / 1e6;
        }
        c.per(megabytes, "MB").time([&] { std::ranges::for_each(realFiles, read); });
        c.note(QString("%1 MB/s").arg(qRound(1000 / c.cost().cpu)));
        c.compare(perMegabyte);
    });
}

void addWriting(const QString& name, const std::function<void(NoteGrid&)>& edit)
{
    bench::Suite::add("Write a song " + name + ", by notes", noteCounts, [edit](bench::Case& c) {
        Song song = readSong({madeUpSong(c.size(), Format::Ssc).toStdString(), Format::Ssc}).song;
        std::ranges::for_each(song.charts, edit, &Chart::notes);
        c.time([&] { writeSong(song); });
    });
}

/// BPM changes and stops in turn, a beat apart.
Timing alternatingTiming(int segments)
{
    QRandomGenerator random(1);
    Timing timing;
    for (int index = 0; index < segments; ++index) {
        const bool isBpm = index % 2 == 0;
        timing.lists[isBpm ? SegmentKind::Bpm : SegmentKind::Stop].push_back(
            segmentAt(Row(index * rowsPerBeat), (isBpm ? 120 : 0.1) * (1 + random.bounded(1.0))));
    }
    return timing;
}

/// Times `lookUp(timing, beat)` at random beats.
template <class LookUp>
void timeLookUps(bench::Case& c, LookUp lookUp)
{
    const GameTiming timing(alternatingTiming(c.size()), {}, Format::Ssc);
    QRandomGenerator random(2);
    std::vector<Beat> beats(100'000);
    std::ranges::generate(beats, [&] { return Beat(random.bounded(static_cast<double>(c.size()))); });
    c.per(static_cast<double>(beats.size()) / 1e6, "million").time([&] {
        for (const Beat beat : beats) {
            benchmark::DoNotOptimize(lookUp(timing, beat));
        }
    });
}

void addTiming()
{
    bench::Suite::add("Beat to time, by segments", segmentCounts, [](bench::Case& c) {
        timeLookUps(c, [](const GameTiming& timing, Beat beat) { return timing.tempo().timeAt(beat); });
        c.compare({608, 5});
    });
    bench::Suite::add("Time to beat, by segments", segmentCounts, [](bench::Case& c) {
        timeLookUps(c,
                    [](const GameTiming& timing, Beat beat) { return timing.tempo().beatAt(Seconds(beat.value / 2)); });
    });
    bench::Suite::add("Derive the game's timing, by segments", segmentCounts, [](bench::Case& c) {
        const Timing written = alternatingTiming(c.size());
        c.time([&] { benchmark::DoNotOptimize(GameTiming(written, {}, Format::Ssc)); });
    });
}

void addHostileOrders()
{
    for (const char* name : {"shuffled.sm", "shuffled.ssc"}) {
        bench::Suite::add(QString("Load %1, by segments").arg(name), {10, 20'000}, [name](bench::Case& c) {
            QRandomGenerator random(1);
            QByteArray text;
            for (const QByteArray tag : {"BPMS", "STOPS"}) {
                text += '#' + tag + ":0=1";
                for (int index = 0; index < c.size() / 2; ++index) {
                    text +=
                        ',' + QByteArray::number(random.bounded(c.size())) + '=' + QByteArray::number(1 + index % 3);
                }
                text += ";\n";
            }
            const ScratchFolder folder;
            const QString file = folder.put(name, text);
            c.time([&] { benchmark::DoNotOptimize(loadSong(file).song.gameTimingOf({})); });
        });
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const bench::Suite suite(argc, argv);
    const QStringList realFiles = suite.realFiles({"*.sm", "*.ssc"});
    addReading("Load", [](const QString& file) { loadSong(file); }, realFiles, {1000.0 / 300});
    addReading("Load and time every note", loadAndTime, realFiles, {1000.0 / 16, 20});
    addReading("Statistics", statisticsOfFile, realFiles, {1000.0 / 131, 2});
    addWriting("with one note less", [](NoteGrid& notes) { notes.front().pop_back(); });
    addWriting("mirrored", [](NoteGrid& notes) { std::ranges::reverse(notes); });
    addTiming();
    addHostileOrders();
    return bench::Suite::run();
}
