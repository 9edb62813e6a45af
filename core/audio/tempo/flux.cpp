#include "core/audio/tempo/flux.h"

#include "core/audio/fft.h"
#include "core/audio/tempo/mono.h"

#include <bit>
#include <numeric>

namespace footwork {
namespace {

constexpr double analysedRate = 22050;
constexpr double windowSeconds = 0.023;
constexpr std::size_t hopsPerWindow = 4;
/// In Hz, where each register but the last ends.
constexpr std::array registerTops{150.0, 1000.0, 4500.0};

/// Neighbouring bins, and how loud they were in the last few frames.
class Band {
public:
    Band(std::size_t firstBin, std::size_t bins, double hertzPerBin)
        : m_firstBin(firstBin),
          m_bins(bins),
          m_register(static_cast<std::size_t>(std::ranges::count_if(
              registerTops, [&](double top) { return static_cast<double>(firstBin) * hertzPerBin > top; })))
    {
    }

    void addTo(Flux::Frame& frame, std::span<const float> powers)
    {
        const auto own = powers.subspan(m_firstBin, m_bins);
        // The fourth root is close to loudness, and unlike a logarithm needs no threshold.
        const float level = std::sqrt(std::sqrt(std::accumulate(own.begin(), own.end(), 0.0F)));
        // Low notes flutter from frame to frame, so only what exceeds all of the last few counts.
        const float rise = std::max(level - std::max({m_past[1], m_past[2], m_past[3]}), 0.0F);
        m_past = {level, m_past[0], m_past[1], m_past[2]};
        frame.rises[m_register] += rise;
        frame.rise += rise;
        frame.level += level;
    }

private:
    std::size_t m_firstBin;
    std::size_t m_bins;
    std::size_t m_register;
    std::array<float, 4> m_past{};
};

/// Single bins at first, then about two semitones each.
std::vector<Band> bandsOf(std::size_t window, double hertzPerBin)
{
    std::vector<Band> bands;
    for (std::size_t bin = 1; bin < window / 2;) {
        const std::size_t bins = std::clamp<std::size_t>(bin / 8, 1, window / 2 - bin);
        bands.emplace_back(bin, bins, hertzPerBin);
        bin += bins;
    }
    return bands;
}

} // namespace

Flux measureFlux(const Sound& sound, Range<Seconds> range, Progress& progress, double share)
{
    const int step = std::max(1, static_cast<int>(std::lround(sound.sampleRate() / analysedRate)));
    const double rate = static_cast<double>(sound.sampleRate()) / step;
    Fft fft(std::bit_floor(std::max<std::size_t>(16, static_cast<std::size_t>(rate * windowSeconds * 1.5))));
    std::vector<Band> bands = bandsOf(fft.size(), rate / static_cast<double>(fft.size()));
    const auto hop = static_cast<std::ptrdiff_t>(fft.size() / hopsPerWindow);
    const AudioFrame hopFrames(hop * step);

    // The first frames only fill the window and the bands' past.
    constexpr std::int64_t leadIn = 12;
    AudioFrame next = nearestFrame(range.begin, sound.sampleRate()) - hopFrames * (leadIn + 3);
    Flux flux{timeOfFrame(next + hopFrames * (leadIn - 1), sound.sampleRate()),
              timeOfFrame(hopFrames, sound.sampleRate())};
    const auto count = static_cast<std::int64_t>((range.end - flux.start).value / flux.hop.value);
    flux.frames.reserve(static_cast<std::size_t>(count));

    std::vector<float> window(fft.size());
    for (std::int64_t index = -leadIn; index < count; ++index, next += hopFrames) {
        readMono(sound, next, step,
                 {std::ranges::copy(window | std::views::drop(hop), window.begin()).out, window.end()});
        const std::span<const float> powers = fft.powers(window);
        Flux::Frame frame;
        for (Band& band : bands) {
            band.addTo(frame, powers);
        }
        if (index >= 0) {
            flux.frames.push_back(frame);
            progress.report(share * static_cast<double>(index) / static_cast<double>(count));
        }
    }
    return flux;
}

} // namespace footwork
