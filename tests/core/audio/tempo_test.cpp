#include "core/audio/fft.h"
#include "core/audio/tempo/changes.h"
#include "core/audio/tempo/corners.h"
#include "core/audio/tempo/detection.h"
#include "core/audio/tempo/sync_measure.h"
#include "tests/core/audio/drum_machine.h"

#include <QTest>

using namespace footwork;
using Style = DrumMachine::Style;
using Verdict = SyncMeasure::Verdict;

namespace {

std::vector<TempoCandidate> detected(const Sound& sound, Range<Seconds> range = wholeSound)
{
    Progress progress;
    return detectTempo(sound, range, progress);
}

FollowedTempo followed(const Sound& sound, std::optional<double> roughBpm = {})
{
    Progress progress;
    return followTempo(sound, wholeSound, roughBpm, progress);
}

/// For steps at the beats, each moved to come `lead(time)` seconds sooner.
SyncMeasure measured(const Sound& sound, const BeatTimes& beats, auto lead)
{
    std::vector<Seconds> steps;
    for (const double beat : beats) {
        steps.emplace_back(beat - lead(beat));
    }
    Progress progress;
    return measureSync(sound, steps, progress);
}

/// Over all beats but the last, which is silent.
double worstError(const FollowedTempo& tempo, const BeatTimes& truth)
{
    const BeatTimes beats = beatsAt(-tempo.offset.value, static_cast<int>(truth.size()), [&](int beat) {
        return std::prev(std::ranges::upper_bound(tempo.bpms, Beat(beat), {}, &BpmChange::beat))->bpm;
    });
    double worst = 0;
    for (std::size_t beat = 0; beat + 1 < truth.size(); ++beat) {
        worst = std::max(worst, std::abs(beats[beat] - truth[beat]));
    }
    return worst;
}

/// As `#BPMS` spells them.
QString bpmsOf(const FollowedTempo& tempo)
{
    QStringList changes;
    for (const BpmChange& change : tempo.bpms) {
        changes += QString("%1=%2").arg(change.beat.value).arg(change.bpm);
    }
    return changes.join(',');
}

/// Syllables of any length and pitch.
std::shared_ptr<Sound> babble(unsigned seed, double seconds)
{
    std::minstd_rand random(seed);
    std::uniform_real_distribution chance(0.0, 1.0);
    DrumMachine machine;
    for (double time = 0.1; time < seconds;) {
        machine.note(time, 100 + 80 * chance(random), 0.2 + 0.4 * chance(random));
        time += 0.11 + 0.25 * chance(random);
    }
    return machine.sound();
}

} // namespace

class TempoTest : public QObject {
    Q_OBJECT

private slots:
    static void aFullScaleSineHasAPowerOfOne()
    {
        std::vector<float> samples(256);
        for (std::size_t i = 0; i < samples.size(); ++i) {
            samples[i] = static_cast<float>(std::sin(2 * std::numbers::pi * 10 * static_cast<double>(i) / 256));
        }
        Fft fft(samples.size());
        const std::span<const float> powers = fft.powers(samples);
        QCOMPARE(powers.size(), 129U);
        QVERIFY(std::abs(powers[10] - 1) < 1e-4);
        QVERIFY(powers[13] < 1e-8);
    }

    static void findsEachOnsetToAMillisecondAtAnyRate()
    {
        constexpr std::array times{0.0, 0.3137, 0.39, 1.2071, 1.9};
        for (const int rate : {8000, 22'050, 44'100, 48'000, 96'000}) {
            DrumMachine machine(rate);
            for (const double time : times) {
                machine.click(time, time == times[3] ? 0.2 : 1);
            }
            Progress progress;
            const std::vector<Onset> onsets = findOnsets(*machine.sound(), wholeSound, progress);
            QCOMPARE(onsets.size(), times.size());
            for (std::size_t i = 0; i < times.size(); ++i) {
                QVERIFY(std::abs(onsets[i].time.value - times[i]) < 0.001);
            }
            QVERIFY(onsets[3].strength < 0.7 * onsets[4].strength);
            QCOMPARE(findOnsets(*machine.sound(), {Seconds(0.35), Seconds(1.5)}, progress).size(), 2U);
        }
    }

    static void detectsTempoAndDownbeat_data()
    {
        QTest::addColumn<double>("bpm");
        QTest::addColumn<Style>("style");
        QTest::addColumn<int>("pickup");
        QTest::newRow("slowest") << 50.0 << Style::Clicks << 0;
        QTest::newRow("fastest") << 300.0 << Style::Clicks << 0;
        QTest::newRow("ballad") << 72.5 << Style::Rock << 0;
        QTest::newRow("punk") << 222.22 << Style::Rock << 0;
        QTest::newRow("nearly whole") << 127.97 << Style::Dance << 0;
        QTest::newRow("pickup") << 140.0 << Style::Rock << 1;
        QTest::newRow("shuffle") << 133.333 << Style::Shuffle << 0;
        QTest::newRow("waltz") << 156.0 << Style::Waltz << 1;
    }

    static void detectsTempoAndDownbeat()
    {
        QFETCH(double, bpm);
        QFETCH(Style, style);
        QFETCH(int, pickup);
        const BeatTimes beats = steadyBeats(1.2345, static_cast<int>(bpm / 2), bpm);
        const auto candidates = detected(*DrumMachine().play(beats, style, pickup).sound());
        const TempoCandidate best = candidates.front();
        QVERIFY2(std::abs(best.bpm - bpm) < 0.002, qPrintable(QString::number(best.bpm)));
        const int bar = style == Style::Waltz ? 3 : 4;
        const double downbeat = timeOfBeat(beats, pickup > 0 ? pickup - bar : 0);
        QVERIFY2(std::abs(best.offset.value + downbeat) < 0.001, qPrintable(QString::number(best.offset.value)));
        QVERIFY(best.confidence > 0.7);
        QVERIFY(std::ranges::is_sorted(candidates, std::greater(), &TempoCandidate::confidence));
    }

    static void listensOnlyToTheRange()
    {
        const auto sound = DrumMachine()
                               .play(steadyBeats(0, 32, 120), Style::Rock)
                               .play(steadyBeats(17, 32, 165), Style::Rock)
                               .sound();
        QCOMPARE(detected(*sound, {Seconds(-5), Seconds(16)}).front().bpm, 120);
        const TempoCandidate later = detected(*sound, {Seconds(16.5), Seconds(99)}).front();
        QCOMPARE(later.bpm, 165);
        QVERIFY(std::abs(later.offset.value + 17) < 0.001);
        QCOMPARE(detected(*sound, {Seconds(50), Seconds(60)}).front().confidence, 0);
    }

    static void hasNoConfidenceWithoutABeat()
    {
        std::vector<std::shared_ptr<Sound>> sounds{
            std::make_shared<Sound>(),
            soundOf(noise(10, 9000), 44'100),
            soundOf(noise(600, 9000), 20),
            soundOf(noise(200'000, 9000), 22'050),
            soundOf(std::vector<StereoSample>(100'000), 22'050),
        };
        for (const unsigned seconds : {1, 2, 3, 5, 8, 20}) {
            sounds.push_back(babble(seconds, seconds));
        }
        for (const auto& sound : sounds) {
            const TempoCandidate best = detected(*sound).front();
            QVERIFY(best.bpm > 0 && std::isfinite(best.offset.value));
            QVERIFY(best.confidence >= 0 && best.confidence < lowConfidence);
            const FollowedTempo tempo = followed(*sound);
            QCOMPARE(tempo.bpms.size(), 1U);
            QVERIFY(tempo.confidence < lowConfidence);
            QCOMPARE(measured(*sound, steadyBeats(0, 40, 120), [](double) { return 0; }).verdict, Verdict::Unknown);
        }
    }

    static void aSteadySongHasOneBpmThroughBreaksAndSloppyPlaying()
    {
        BeatTimes beats = steadyBeats(0.5, 96, 150);
        std::minstd_rand random(beats.size());
        for (double& beat : beats) {
            beat += std::uniform_real_distribution(-0.006, 0.006)(random);
        }
        beats[20] += 0.025;
        const auto sound = DrumMachine()
                               .play({beats.begin(), beats.begin() + 41}, Style::Rock)
                               .play({beats.begin() + 60, beats.end()}, Style::Dance)
                               .sound();
        QCOMPARE(bpmsOf(followed(*sound)), "0=150");
        QCOMPARE(bpmsOf(followed(*sound, 76)), "0=75");
    }

    static void findsSuddenChangesOnTheirBeats()
    {
        constexpr std::array bpms{120.0, 150.0, 152.5, 100.0};
        const BeatTimes beats = beatsAt(0.3, 128, [&](int beat) { return bpms[static_cast<std::size_t>(beat / 32)]; });
        const FollowedTempo tempo = followed(*DrumMachine().play(beats, Style::Rock).sound());
        QCOMPARE(bpmsOf(tempo), "0=120,32=150,64=152.5,96=100");
        QVERIFY(worstError(tempo, beats) < 0.001);
        QVERIFY(tempo.confidence > 0.7);
    }

    static void followsRampsAndDriftWithFewChanges()
    {
        double wandering = 120;
        std::minstd_rand random(static_cast<unsigned>(wandering));
        const auto wander = [&](int) { return wandering += std::uniform_real_distribution(-0.5, 0.5)(random); };
        for (const BeatTimes& beats : {beatsAt(0.3, 96, [](int beat) { return 120 + 0.3 * beat; }),
                                       beatsAt(0.3, 96, [](int beat) { return 160 - 2.0 * std::max(beat - 80, 0); }),
                                       beatsAt(0.3, 96, wander)}) {
            const FollowedTempo tempo = followed(*DrumMachine().play(beats, Style::Dance).sound());
            QVERIFY2(worstError(tempo, beats) <= 0.010, qPrintable(bpmsOf(tempo)));
            QVERIFY2(tempo.bpms.size() <= 10, qPrintable(bpmsOf(tempo)));
        }
    }

    static void aCurveGetsNoMoreCornersThanItNeeds()
    {
        // A straight line stays within 8 ms of this parabola for 20 beats, and no longer.
        std::vector<BeatTarget> targets;
        for (int beat = 0; beat <= 100; ++beat) {
            targets.push_back({0.5 * beat + 0.000155 * beat * beat, 0.008});
        }
        QCOMPARE(fewestCorners(targets).size(), 6U);
    }

    static void tellsNullFromItgFromDrift()
    {
        const BeatTimes beats = steadyBeats(0.5, 128, 170);
        const auto sound = DrumMachine().play(beats, Style::Dance).sound();
        for (const auto& [bias, verdict] :
             {std::pair{0.0, Verdict::Null}, {0.009, Verdict::Itg}, {-0.04, Verdict::Offset}}) {
            const SyncMeasure measure = measured(*sound, beats, [lead = bias](double) { return lead; });
            QCOMPARE(measure.verdict, verdict);
            QVERIFY(std::abs(measure.bias.value - bias) < 0.001);
            QVERIFY(measure.confidence > 0.7);
        }

        const SyncMeasure drifting = measured(*sound, beats, [&](double time) { return 0.03 * time / beats.back(); });
        QCOMPARE(drifting.verdict, Verdict::Drifting);
        QVERIFY(std::abs(drifting.drift.value - 0.03) < 0.002);
        QVERIFY(std::ranges::is_sorted(drifting.parts, {}, &SyncMeasure::Part::bias));
        QCOMPARE(measured(*sound, beats, [](double time) { return time > 31 ? 0.03 : 0; }).verdict, Verdict::Drifting);
        QCOMPARE(measured(*sound, {}, [](double) { return 0; }).verdict, Verdict::Unknown);
    }

    static void stopsWhenCancelled()
    {
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, detectTempo(*babble(1, 1), wholeSound, progress));
    }
};

QTEST_APPLESS_MAIN(TempoTest)
#include "tempo_test.moc"
