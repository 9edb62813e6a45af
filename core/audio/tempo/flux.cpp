#include "core/audio/tempo/flux.h"

#include "core/audio/fft.h"
#include "core/audio/mono.h"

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
    const double roughSize = MonoWindow::rateNear(sound, analysedRate) * windowSeconds;
    Fft fft(std::bit_floor(static_cast<std::size_t>(1.5 * roughSize)));
    // The first frames only fill the bands' past, and the next few let a peak at the very start be seen as one.
    constexpr std::size_t unusedFrames = 4;
    const Seconds start = range.begin - Seconds(2 * windowSeconds);
    MonoWindow window(sound, start, analysedRate, fft.size(), static_cast<std::ptrdiff_t>(fft.size() / hopsPerWindow));
    std::vector<Band> bands = bandsOf(fft.size(), window.hertzOfBin(1));

    Flux flux{start + window.hop() * unusedFrames, window.hop()};
    // A window that hung over the end of the sound would hear the cut as a click.
    const Seconds last = std::min(range.end, sound.duration() - window.hop() * (hopsPerWindow / 2.0));
    const double count = (last - start).value / flux.hop.value;
    for (std::size_t index = 0; static_cast<double>(index) < count; ++index) {
        progress.report(share * static_cast<double>(index) / count);
        const std::span<const float> powers = fft.powers(window.next());
        Flux::Frame frame;
        for (Band& band : bands) {
            band.addTo(frame, powers);
        }
        if (index >= unusedFrames) {
            flux.frames.push_back(frame);
        }
    }
    return flux;
}

} // namespace footwork
