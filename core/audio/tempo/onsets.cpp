#include "core/audio/tempo/onsets.h"

#include "core/audio/mono.h"
#include "core/audio/tempo/hits.h"

#include <functional>
#include <numeric>
#include <utility>

namespace footwork {
namespace {

/// Below this the samples themselves would pass for a beat.
constexpr int lowestSampleRate = 2000;
constexpr double fluxShare = 0.7;
constexpr double hitsShare = 0.9;

/// The frames within `reach` seconds of one.
std::span<const Flux::Frame> around(const Flux& flux, std::size_t index, double reach)
{
    const auto frames = static_cast<std::size_t>(std::lround(reach / flux.hop.value));
    const std::size_t first = index - std::min(index, frames);
    return std::span(flux.frames).subspan(first, std::min(index + frames + 1, flux.frames.size()) - first);
}

/// How far a frame stands out of those around it. Not above 0 unless it is a peak.
double prominence(const Flux& flux, std::size_t index)
{
    const Flux::Frame& frame = flux.frames[index];
    if (&*std::ranges::max_element(around(flux, index, 0.025), {}, &Flux::Frame::rise) != &frame) {
        return 0;
    }
    const auto near = around(flux, index, 0.1);
    const double sum =
        std::transform_reduce(near.begin(), near.end(), 0.0, std::plus(), std::mem_fn(&Flux::Frame::rise));
    constexpr double leastShareOfLevel = 0.015;
    constexpr double dither = 0.03;
    return frame.rise - sum / static_cast<double>(near.size()) - leastShareOfLevel * frame.level - dither;
}

/// Where, close to a peak of the flux, the differences between samples grow most suddenly.
double attackNear(const Sound& sound, Seconds peak)
{
    const int rate = sound.sampleRate();
    const auto frames = [&](double seconds) {
        return std::max<std::size_t>(1, static_cast<std::size_t>(seconds * rate));
    };
    const std::size_t wide = frames(0.008);
    const std::size_t narrow = frames(0.0015);
    const AudioFrame first = nearestFrame(peak - Seconds(0.020), rate);
    std::vector<float> sums(frames(0.026) + 2 * wide);
    readMono(sound, first, 1, sums);
    float sum = 0;
    float previous = sums.front();
    for (float& sample : sums) {
        sum += std::abs(sample - std::exchange(previous, sample));
        sample = sum;
    }

    const float floor = 0.1F * sum / static_cast<float>(sums.size()) + 1e-9F;
    const auto growth = [&](std::size_t at, std::size_t width) {
        const float before = (sums[at] - sums[at - width]) / static_cast<float>(width);
        const float after = (sums[at + width] - sums[at]) / static_cast<float>(width);
        return (after - before) / std::sqrt(after + 3 * before + floor);
    };
    std::pair<float, std::size_t> best{0, sums.size() / 2};
    for (std::size_t at = wide; at + wide < sums.size(); at += frames(0.0001)) {
        best = std::max(best, {growth(at, wide) + 0.5F * growth(at, narrow), at});
    }
    return timeOfFrame(first + AudioFrame(static_cast<std::int64_t>(best.second) + 1), rate).value;
}

double strongestOf(Hits hits)
{
    return std::ranges::max(hits, {}, &SoundHit::strength).strength;
}

/// So that a quiet passage counts almost as much as a loud one.
std::vector<SoundHit> levelled(const std::vector<SoundHit>& hits)
{
    std::vector<SoundHit> result = hits;
    const double floor = hits.empty() ? 0 : 0.15 * strongestOf(hits);
    for (SoundHit& hit : result) {
        const double scale = 1 / std::max(strongestOf(hitsBetween(hits, hit.time - 2.5, hit.time + 2.5)), floor);
        hit.strength *= scale;
        std::ranges::for_each(hit.rises, [&](float& rise) { rise *= static_cast<float>(scale); });
    }
    std::erase_if(result, [](const SoundHit& hit) { return hit.strength < 0.03; });
    return result;
}

} // namespace

std::vector<SoundHit> findHits(const Sound& sound, Range<Seconds> range, Progress& progress)
{
    range = decodedPart(sound, range);
    if (range.empty() || sound.sampleRate() < lowestSampleRate) {
        return {};
    }
    const Flux flux = measureFlux(sound, range, progress, fluxShare);
    std::vector<SoundHit> hits;
    for (std::size_t index = 0; index < flux.frames.size(); ++index) {
        if (const double strength = prominence(flux, index); strength > 0) {
            hits.push_back(
                {(flux.start + flux.hop * static_cast<double>(index)).value, strength, flux.frames[index].rises});
        }
    }
    hits = levelled(hits);
    for (SoundHit& hit : hits) {
        hit.time = attackNear(sound, Seconds(hit.time));
        progress.report(std::lerp(fluxShare, hitsShare, (hit.time - range.begin.value) / range.length().value));
    }
    std::erase_if(hits, [&](const SoundHit& hit) { return hit.time < range.begin.value - 0.002; });
    std::ranges::sort(hits, {}, &SoundHit::time);
    return hits;
}

std::vector<Onset> findOnsets(const Sound& sound, Range<Seconds> range, Progress& progress)
{
    std::vector<Onset> onsets;
    for (const SoundHit& hit : findHits(sound, range, progress)) {
        onsets.push_back({Seconds(hit.time), hit.strength});
    }
    return onsets;
}

} // namespace footwork
