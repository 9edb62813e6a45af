#include "core/audio/mixer.h"
#include "core/audio/tick_sound.h"
#include "tests/core/audio/test_sounds.h"

#include <QTest>

using namespace footwork;

namespace {

constexpr int sampleRate = 48'000;
using Samples = std::vector<StereoSample>;

Seconds at(int frame)
{
    return timeOfFrame(AudioFrame(frame), sampleRate);
}

Samples render(const Mix& mix, std::size_t frames, std::size_t bufferSize = 333)
{
    Mixer mixer(sampleRate);
    Samples output(frames);
    for (std::size_t done = 0; done < frames; done += bufferSize) {
        mixer.setMix(mix);
        mixer.render(std::span(output).subspan(done, std::min(bufferSize, frames - done)));
    }
    return output;
}

Samples ticksAt(std::initializer_list<std::size_t> starts, Tick::Kind kind, std::size_t frames)
{
    Samples output(frames);
    for (std::size_t frame : starts) {
        for (const float value : synthesizeTick(kind, sampleRate)) {
            output.at(frame++).fill(static_cast<std::int16_t>(std::lrint(value * fullScale)));
        }
    }
    return output;
}

} // namespace

class MixerTest : public QObject {
    Q_OBJECT

private slots:
    static void passesMusicThroughBetweenSilences()
    {
        const Samples music = noise(2000, 32'767);
        Samples expected(3000);
        std::ranges::copy(music, expected.begin() + 500);
        const Mix mix{.course = {.start = at(-500)}, .sound = soundOf(music, sampleRate)};
        QCOMPARE(firstDifference(render(mix, 3000), expected), -1);
    }

    static void aLeadMovesTheMusicAndNotTheTicks()
    {
        const Samples music = noise(2000, 30'000);
        const Mix mix{.sound = soundOf(music, sampleRate), .soundLead = at(432)};
        QCOMPARE(firstDifference(render(mix, 1000), std::span(music).subspan(432, 1000)), -1);
        QCOMPARE(firstDifference(render({.ticks = {{at(600), Tick::Kind::Beat}}, .soundLead = at(432)}, 4000),
                                 ticksAt({600}, Tick::Kind::Beat, 4000)),
                 -1);
    }

    static void isSilentUntilTheSoundIsDecoded()
    {
        QCOMPARE(firstDifference(render({.sound = std::make_shared<Sound>()}, 100), Samples(100)), -1);
    }

    static void startsEachTickOnItsSampleWhateverTheBufferSize()
    {
        std::vector<Samples> sounds;
        for (const Tick::Kind kind : {Tick::Kind::Note, Tick::Kind::Beat, Tick::Kind::Bar}) {
            const Samples expected = ticksAt({0, 4001}, kind, 8000);
            QVERIFY(expected.front()[0] > 1000);
            QVERIFY(std::ranges::find(sounds, expected) == sounds.end());
            sounds.push_back(expected);
            const Mix mix{.ticks = {{at(0), kind}, {at(4001), kind}, {at(4001), kind}}};
            for (const std::size_t bufferSize : {1, 7, 4001, 8000}) {
                QCOMPARE(firstDifference(render(mix, 8000, bufferSize), expected), -1);
            }
        }
    }

    static void loopsToTheSample()
    {
        const Samples music = noise(2000, 30'000);
        Samples expected;
        for (std::size_t frame = 100; expected.size() < 9000; frame = frame == 1300 ? 700 : frame + 1) {
            expected.push_back(music.at(frame));
        }
        const Course course{.start = at(100), .loop = Range{at(700), at(1301)}, .end = at(800)};
        QCOMPARE(firstDifference(render({course, soundOf(music, sampleRate)}, 9000), expected), -1);
    }

    static void ticksAtALoopsStartButNotAtItsEnd()
    {
        const Mix mix{.course = {.rate = 2, .loop = Range{at(0), at(8001)}},
                      .ticks = {{at(0), Tick::Kind::Bar}, {at(8001), Tick::Kind::Note}}};
        QCOMPARE(firstDifference(render(mix, 12'000), ticksAt({0, 4000, 8001}, Tick::Kind::Bar, 12'000)), -1);
    }

    static void stopsAtTheEnd()
    {
        Samples expected = noise(1000, 30'000);
        const Mix mix{{.end = at(600)}, soundOf(expected, sampleRate), {{at(700), Tick::Kind::Note}}};
        std::fill(expected.begin() + 600, expected.end(), StereoSample{});
        QCOMPARE(firstDifference(render(mix, 1000), expected), -1);
    }

    static void stretchesMusicButNotTicks()
    {
        const auto wave = [](double frame) { return 20'000 * std::sin(frame / 10); };
        Samples music(9000);
        for (int frame = 0; StereoSample& sample : music) {
            sample.fill(static_cast<std::int16_t>(std::lrint(wave(frame++))));
        }
        for (const double rate : {0.25, 0.75, 1.5, 2.0}) {
            for (const int musicRate : {sampleRate, 22'050}) {
                const Samples output = render({{.rate = rate}, soundOf(music, musicRate)}, 4000);
                for (int frame = 10; frame < 4000; ++frame) {
                    QVERIFY(std::abs(output.at(frame)[0] - wave(frame * rate * musicRate / sampleRate)) < 2);
                }
            }
            const Samples ticks = render({.course = {.rate = rate}, .ticks = {{at(600), Tick::Kind::Beat}}}, 6000);
            QCOMPARE(firstDifference(ticks, ticksAt({static_cast<std::size_t>(600 / rate)}, Tick::Kind::Beat, 6000)),
                     -1);
        }
    }

    static void appliesVolumesAndClipsWithoutWrapping()
    {
        Mix mix{.sound = soundOf(Samples(500, {32'000, -32'000}), sampleRate), .ticks = {{at(0), Tick::Kind::Note}}};
        const Samples loud = render(mix, 500);
        QVERIFY(std::ranges::all_of(loud, [](StereoSample sample) { return sample[0] > 0 && sample[1] < 0; }));
        QCOMPARE(loud.front()[0], 32'767);
        mix.volume = 0.5;
        mix.tickVolume = 0;
        QCOMPARE(firstDifference(render(mix, 500), Samples(500, {16'000, -16'000})), -1);
    }
};

QTEST_GUILESS_MAIN(MixerTest)
#include "mixer_test.moc"
