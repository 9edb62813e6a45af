#include "core/audio/band_peaks.h"
#include "core/audio/spectrogram.h"
#include "core/text/diagnostic.h"
#include "tests/core/audio/test_sounds.h"

#include <QTest>

#include <numbers>
#include <thread>

using namespace footwork;

namespace {

Range<AudioFrame> frames(std::int64_t begin, std::int64_t end)
{
    return {AudioFrame(begin), AudioFrame(end)};
}

/// Half a second of silence, and then half a second of a tone.
std::shared_ptr<Sound> lateTone(double hertz)
{
    std::vector<StereoSample> samples(48'000);
    for (int frame = 0; StereoSample& sample : std::span(samples).last(24'000)) {
        sample.fill(static_cast<std::int16_t>(10'000 * std::sin(2 * std::numbers::pi * hertz * frame++ / 48'000)));
    }
    return soundOf(samples, 48'000);
}

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    static void isSilentBeforeItStarts()
    {
        const Sound sound;
        QCOMPARE(sound.sampleRate(), 0);
        QCOMPARE(sound.duration().value, 0.0);
        QCOMPARE(sound.sample(AudioFrame(0), 0), 0.0F);
        QCOMPARE(sound.peaks(frames(-5, 5000))[0].high, 0);
    }

    static void holdsSamplesAndIsZeroOutside()
    {
        const auto sound = soundOf(std::vector<StereoSample>(4000, {16384, -32768}), 8000);
        QCOMPARE(sound->duration().value, 0.5);
        QCOMPARE(sound->sample(AudioFrame(3999), 0), 0.5F);
        QCOMPARE(sound->sample(AudioFrame(0), 1), -1.0F);
        QCOMPARE(sound->sample(AudioFrame(-1), 0), 0.0F);
        QCOMPARE(sound->sample(AudioFrame(4000), 0), 0.0F);
        QCOMPARE(sound->peaks(frames(-900, 0))[0].high, 0);
        QCOMPARE(sound->peaks(frames(4000, 9000))[1].low, 0);
        QCOMPARE(sound->peaks(frames(7, 7))[0].high, 0);
        QCOMPARE(sound->peaks(frames(-9000, 9000))[1].low, -32768);
    }

    static void shortPeaksAreExact()
    {
        const auto samples = noise(70'000, 30'000);
        const auto sound = soundOf(samples, 44'100);
        for (int length = 1; length < 256; ++length) {
            const int begin = 65'536 - length / 2; // Across two blocks.
            for (const std::size_t channel : {0U, 1U}) {
                const auto [low, high] = std::ranges::minmax(std::span(samples).subspan(begin, length), {},
                                                             [&](StereoSample sample) { return sample.at(channel); });
                const Sound::Peak peak = sound->peaks(frames(begin, begin + length)).at(channel);
                QCOMPARE(peak.low, low.at(channel));
                QCOMPARE(peak.high, high.at(channel));
            }
        }
    }

    static void longPeaksMissNothingAndReachLittleFurther()
    {
        constexpr std::int64_t size = 3'000'017;
        for (const std::int64_t spike : {std::int64_t{0}, std::int64_t{1'234'567}, size - 40, size - 1}) {
            std::vector<StereoSample> samples(size);
            samples.at(spike) = {900, -700};
            const auto sound = soundOf(samples, 44'100);
            for (std::int64_t length = 1; length < 2 * size; length += length / 3 + 1) {
                const auto peaksFrom = [&](std::int64_t begin) { return sound->peaks(frames(begin, begin + length)); };
                QCOMPARE(peaksFrom(spike)[0].high, 900);
                QCOMPARE(peaksFrom(spike - length + 1)[1].low, -700);
                QCOMPARE(peaksFrom(spike + 1 + length / 8)[0].high, 0);
                QCOMPARE(peaksFrom(spike - length - length / 8)[1].low, 0);
            }
        }
    }

    static void canBeReadWhileItGrows()
    {
        constexpr int pieces = 2000;
        constexpr int pieceSize = 1001;
        Sound sound;
        const std::jthread writer([&] {
            sound.start(44'100);
            for (std::int16_t piece = 1; piece <= pieces; ++piece) {
                sound.append(std::vector<StereoSample>(pieceSize, {piece, piece}));
            }
        });
        for (std::int64_t seen = 0; seen < std::int64_t{pieces} * pieceSize;) {
            seen = sound.frames().value;
            const Sound::Peak peak = sound.peaks(frames(0, seen))[0];
            QCOMPARE(peak.low, seen > 0 ? 1 : 0);
            QVERIFY(peak.high >= seen / pieceSize && peak.high <= pieces);
        }
    }

    static void eachBandHoldsItsOwnTones()
    {
        const auto peaksOf = [](double hertz, Band band) {
            return bandPeaks(*lateTone(hertz), band, AudioFrame(0), AudioFrame(1000), 50, Progress());
        };
        for (const auto& [hertz, band, other] :
             {std::tuple(60, Band::Low, Band::High), {9000, Band::High, Band::Low}}) {
            QVERIFY(peaksOf(hertz, band)[32][0].high > 9000 && peaksOf(hertz, other)[32][0].high < 50);
            QVERIFY(peaksOf(hertz, band)[24][1].high > 9000 && peaksOf(hertz, band)[22][1].high < 50);
        }
    }

    static void aToneShowsInItsBandFromItsStart()
    {
        for (const double hertz : {200.0, 800.0, 6400.0}) {
            const auto spectra = spectraOf(*lateTone(hertz), AudioFrame(24'000 - 96), AudioFrame(96), 50);
            QCOMPARE(std::ranges::max(spectra[0]), 0);
            QVERIFY(std::ranges::max(spectra[2]) > 100);
            const std::uint8_t top = std::ranges::max(spectra.back());
            const auto band = static_cast<std::size_t>(160 * std::log(hertz / 40) / std::log(400));
            QVERIFY(spectra.back().at(band) > top - 10 && spectra.back().at(band - 35) < top - 50);
        }
    }

    static void refusesMoreThanSixHours()
    {
        const auto sound = soundOf(std::vector<StereoSample>(216'000), 10);
        QCOMPARE(sound->duration().value, 6 * 3600.0);
        QVERIFY_THROWS_EXCEPTION(Failure, sound->append(std::vector<StereoSample>(1)));
        QCOMPARE(sound->frames().value, 216'000);
    }

    static void refusesImpossibleRates()
    {
        QVERIFY_THROWS_EXCEPTION(Failure, Sound().start(0));
        QVERIFY_THROWS_EXCEPTION(Failure, Sound().start(Sound::highestSampleRate + 1));
    }
};

QTEST_GUILESS_MAIN(SoundTest)
#include "sound_test.moc"
