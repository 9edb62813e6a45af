// Times tempo detection, decoding aside. With a folder, it uses the Ogg and MP3 files in it.

#include "core/audio/tempo/changes.h"
#include "core/audio/tempo/detection.h"
#include "core/media/decoder.h"
#include "core/text/diagnostic.h"
#include "tests/bench/measure.h"
#include "tests/core/audio/drum_machine.h"

#include <QDirIterator>

#include <sys/resource.h>

using namespace footwork;

namespace {

using Sounds = std::vector<std::shared_ptr<Sound>>;

constexpr int sampleRate = 44'100;
/// ArrowVortex 1.0.1, in milliseconds for a minute of sound.
constexpr Baseline arrowVortex{450, 4};

std::shared_ptr<Sound> drumsFor(int minutes)
{
    std::vector<StereoSample> minute =
        DrumMachine(sampleRate).play(steadyBeats(0, 160, 160), DrumMachine::Style::Dance).samples();
    minute.resize(std::size_t{60} * sampleRate);
    auto sound = soundOf(minute, sampleRate);
    for (int done = 1; done < minutes; ++done) {
        sound->append(minute);
    }
    return sound;
}

Sounds songsIn(const QString& folder)
{
    constexpr std::size_t mostSongs = 12;
    Sounds songs;
    QDirIterator files(folder, {"*.ogg", "*.mp3"}, QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext() && songs.size() < mostSongs) {
        auto sound = std::make_shared<Sound>();
        try {
            decodeAudio(files.next(), *sound, {});
            songs.push_back(sound);
        } catch (const Failure& failure) {
            std::fprintf(stderr, "%s\n", failure.what());
        }
    }
    return songs;
}

void timeAnalysis(const QByteArray& name, const Sounds& sounds, int runs)
{
    const auto perMinute = [&](auto analyse) {
        double milliseconds = 0;
        double minutes = 0;
        for (const auto& sound : sounds) {
            milliseconds += medianMilliseconds(runs, [&] { analyse(*sound); });
            minutes += sound->duration().value / 60;
        }
        return milliseconds / minutes;
    };
    Progress progress;
    report(("Detect the tempo, a minute of " + name).constData(),
           perMinute([&](const Sound& sound) { detectTempo(sound, wholeSound, progress); }), "ms", arrowVortex);
    report(("Follow the tempo, a minute of " + name).constData(),
           perMinute([&](const Sound& sound) { followTempo(sound, wholeSound, {}, progress); }), "ms");
}

double peakMegabytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

void timeAnHour()
{
    const Sounds hour{drumsFor(60)};
    const double before = peakMegabytes();
    timeAnalysis("an hour of drums", hour, 1);
    report("Memory for that, beside the sound", peakMegabytes() - before, "MB");
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    timeAnalysis("three of drums", {drumsFor(3)}, 3);
    timeAnHour();
    if (const Sounds songs = argc > 1 ? songsIn(QCoreApplication::arguments().at(1)) : Sounds(); !songs.empty()) {
        timeAnalysis("the folder's songs", songs, 1);
    }
}
