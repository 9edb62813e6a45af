#include "core/audio/spectrogram.h"

#include "core/audio/fft.h"
#include "core/audio/mono.h"

#include <numbers>

namespace footwork {
namespace {

constexpr std::size_t fftSize = 2048;
/// The window is cut off this soon after its middle. A symmetrical one would show an attack 15 ms before it sounds.
constexpr std::size_t fadeLength = 128;
constexpr Range<double> shownHertz{40, 16'000};
constexpr Range<float> shownDecibels{-68, -12};

struct BandOfBins {
    double begin, end; ///< In bins.
    float gain;        ///< In decibels. Music falls by about 3 an octave, which would leave its top dark.
};

std::vector<BandOfBins> bandsAt(int sampleRate)
{
    constexpr auto count = std::tuple_size_v<Spectrum>;
    const auto hertzAt = [](std::size_t edge) {
        return shownHertz.begin * std::pow(shownHertz.end / shownHertz.begin, static_cast<double>(edge) / count);
    };
    std::vector<BandOfBins> bands;
    bands.reserve(count);
    for (std::size_t band = 0; band < count; ++band) {
        bands.push_back({hertzAt(band) * fftSize / sampleRate, hertzAt(band + 1) * fftSize / sampleRate,
                         static_cast<float>(3 * std::log2(hertzAt(band) / 1000))});
    }
    return bands;
}

std::uint8_t loudnessIn(std::span<const float> powers, const BandOfBins& band)
{
    const auto first = static_cast<std::size_t>(band.begin);
    const auto last = static_cast<std::size_t>(band.end);
    if (last + 1 >= powers.size()) {
        return 0;
    }
    float power = std::lerp(powers[first], powers[first + 1], static_cast<float>(band.begin - std::floor(band.begin)));
    for (std::size_t bin = first + 1; bin <= last; ++bin) {
        power = std::max(power, powers[bin]);
    }
    const float decibels = 10 * std::log10(power + 1e-20F) + band.gain;
    return static_cast<std::uint8_t>(255 *
                                     std::clamp((decibels - shownDecibels.begin) / shownDecibels.length(), 0.0F, 1.0F));
}

} // namespace

std::vector<Spectrum> spectraOf(const Sound& sound, AudioFrame first, AudioFrame step, int count)
{
    const std::vector<BandOfBins> bands = bandsAt(sound.sampleRate());
    std::array<float, fadeLength> fade{};
    for (int index = 0; float& gain : fade) {
        gain = static_cast<float>(1 + std::cos(std::numbers::pi * ++index / fadeLength)) / 2;
    }
    Fft fft(fftSize);
    std::vector<float> samples(fftSize);
    const std::span heard = std::span(samples).first(fftSize / 2 + fadeLength);
    std::vector<Spectrum> spectra(static_cast<std::size_t>(count));
    for (AudioFrame moment = first; Spectrum& spectrum : spectra) {
        readMono(sound, moment - AudioFrame(fftSize / 2 + fadeLength / 2), 1, heard);
        std::ranges::transform(heard.last(fadeLength), fade, heard.last(fadeLength).begin(), std::multiplies());
        const std::span<const float> powers = fft.powers(samples);
        std::ranges::transform(bands, spectrum.begin(),
                               [&](const BandOfBins& band) { return loudnessIn(powers, band); });
        moment += step;
    }
    return spectra;
}

} // namespace footwork
