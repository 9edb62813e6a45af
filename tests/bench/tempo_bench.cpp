// Times tempo detection, decoding aside. With a folder, it also uses the Ogg and MP3 files in it.

#include "core/audio/tempo/changes.h"
#include "core/audio/tempo/detection.h"
#include "core/media/decoder.h"
#include "tests/bench/harness/suite.h"
#include "tests/core/audio/drum_machine.h"

#include <QCoreApplication>

using namespace footwork;

namespace {

using Analysis = std::function<void(const Sound&, Progress&)>;

constexpr int sampleRate = 44'100;
/// ArrowVortex 1.0.1, in milliseconds for a minute of sound.
constexpr bench::Baseline arrowVortex{450, 4};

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

void timeOn(bench::Case& c, const std::vector<std::shared_ptr<Sound>>& sounds, const Analysis& analyse)
{
    double minutes = 0;
    for (const auto& sound : sounds) {
        minutes += sound->duration().value / 60;
    }
    Progress progress;
    c.per(minutes, "minute").time([&] {
        for (const auto& sound : sounds) {
            analyse(*sound, progress);
        }
    });
}

void addAnalysis(const QString& name, const QStringList& songs, const Analysis& analyse, bench::Baseline baseline)
{
    bench::Suite::add(name + ", by minutes of drums", {2, 6}, [=](bench::Case& c) {
        timeOn(c, {drumsFor(c.size())}, analyse);
        c.compare(baseline);
    });
    if (songs.isEmpty()) {
        return;
    }
    bench::Suite::add(name + ", real songs", [=](bench::Case& c) {
        std::vector<std::shared_ptr<Sound>> sounds;
        for (const QString& song : songs) {
            decodeAudio(song, *sounds.emplace_back(std::make_shared<Sound>()), {});
        }
        timeOn(c, sounds, analyse);
        c.compare(baseline);
    });
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const bench::Suite suite(argc, argv);
    const QStringList songs = suite.realFiles({"*.ogg", "*.mp3"}).mid(0, 12);
    addAnalysis(
        "Detect the tempo", songs,
        [](const Sound& sound, Progress& progress) { detectTempo(sound, wholeSound, progress); }, arrowVortex);
    // ArrowVortex follows no changes, and this is still meant to beat its search for one tempo.
    addAnalysis("Follow the tempo", songs,
                [](const Sound& sound, Progress& progress) { followTempo(sound, wholeSound, {}, progress); },
                {arrowVortex.value, 2});
    return bench::Suite::run();
}
