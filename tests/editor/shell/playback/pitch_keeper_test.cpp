#include "core/audio/mixer.h"
#include "editor/shell/playback/pitch_keeper.h"
#include "tests/core/audio/test_sounds.h"

#include <QTest>

#include <numbers>

using namespace footwork;

namespace {

constexpr int sampleRate = 44'100;
using Samples = std::vector<StereoSample>;

/// The mix is sent again for every buffer, as it is when ticks or volumes change.
Samples render(Mixer& mixer, const Mix& mix, double seconds)
{
    constexpr std::size_t bufferSize = 441;
    Samples output(static_cast<std::size_t>(seconds * 100) * bufferSize);
    for (std::size_t done = 0; done < output.size(); done += bufferSize) {
        mixer.setMix(mix);
        mixer.render(std::span(output).subspan(done, bufferSize));
    }
    return output;
}

/// Silence with a dying burst of noise at 0.25 s and at 0.5 s.
std::shared_ptr<Sound> bursts()
{
    Samples samples(sampleRate);
    for (const int start : {sampleRate / 4, sampleRate / 2}) {
        for (int frame = 0; const StereoSample& sample : noise(2000, 20'000)) {
            samples.at(start + frame).fill(static_cast<std::int16_t>(sample[0] * std::exp(-frame / 300.0)));
            ++frame;
        }
    }
    return soundOf(samples, sampleRate);
}

/// How far from `due` the attack near it starts, in seconds.
double errorOfAttack(const Samples& output, double due)
{
    constexpr std::size_t reach = 2000;
    const auto around = std::span(output).subspan(static_cast<std::size_t>(due * sampleRate) - reach, 2 * reach);
    const auto level = [](StereoSample sample) { return std::abs(sample[0]); };
    const int loudest = level(std::ranges::max(around, {}, level));
    const auto start = std::ranges::find_if(around, [&](StereoSample sample) { return level(sample) > 0.4 * loudest; });
    return std::abs(static_cast<double>(start - around.begin()) - reach) / sampleRate;
}

} // namespace

class PitchKeeperTest : public QObject {
    Q_OBJECT

private slots:
    static void keepsThePitchOnlyWhenAsked()
    {
        Samples tone(std::size_t{2} * sampleRate);
        for (int frame = 0; StereoSample& sample : tone) {
            sample.fill(
                static_cast<std::int16_t>(10'000 * std::sin(2 * std::numbers::pi * 440 * frame++ / sampleRate)));
        }
        for (const double rate : {0.25, 2.0}) {
            for (const bool keeps : {true, false}) {
                Mixer mixer(sampleRate, makePitchKeeper(sampleRate));
                const Mix mix{{Seconds(0.2), {}, rate}, soundOf(tone, sampleRate), {}, 1, 1, keeps};
                const Samples output = render(mixer, mix, 0.5);
                int cycles = 0;
                for (std::size_t frame = 1; frame < output.size(); ++frame) {
                    cycles += output[frame - 1][0] < 0 && output[frame][0] >= 0 ? 1 : 0;
                }
                QVERIFY(std::abs(cycles - 220 * (keeps ? 1 : rate)) <= 2);
            }
        }
    }

    static void attacksStayWithTheirTicksThroughSeeksAndLoops()
    {
        Mixer mixer(sampleRate, makePitchKeeper(sampleRate));
        for (const double rate : {0.25, 0.5, 0.75, 1.5, 2.0}) {
            const Course course{Seconds(0.1), {}, rate, Range{Seconds(0.35), Seconds(0.65)}};
            mixer.rewind();
            const Samples output = render(mixer, {course, bursts(), {}, 1, 1, true}, 0.85 / rate);
            for (const double played : {0.15, 0.4, 0.7}) {
                const double error = errorOfAttack(output, played / rate);
                QVERIFY2(error < (rate < 0.5 ? 0.008 : 0.003), qPrintable(QString("%1 s at %2x").arg(error).arg(rate)));
            }
        }
    }

    static void leavesTheUsualRateUntouched()
    {
        const Samples music = noise(4410, 30'000);
        Mixer mixer(sampleRate, makePitchKeeper(sampleRate));
        QCOMPARE(firstDifference(render(mixer, {.sound = soundOf(music, sampleRate), .keepsPitch = true}, 0.1), music),
                 -1);
    }
};

QTEST_GUILESS_MAIN(PitchKeeperTest)
#include "pitch_keeper_test.moc"
