#include "core/audio/tempo/sync_measure.h"

#include "core/audio/tempo/statistics.h"

#include <optional>

namespace footwork {
namespace {

using Part = SyncMeasure::Part;
using Steps = std::span<const Seconds>;

constexpr std::size_t mostParts = 16;
/// Players feel no less, and the instruments of one song differ by about as much.
constexpr double tolerance = 0.0035;
constexpr double leastDrift = 0.010;

/// A bias that changes evenly.
struct Trend {
    double atZero = 0;
    double slope = 0;

    double at(Seconds time) const { return atZero + slope * time.value; }
};

Seconds middleOf(Range<Seconds> range)
{
    return (range.begin + range.end) * 0.5;
}

/// The hits within `reach` of where each step is expected, with their times counted from there.
std::vector<SoundHit> delaysOf(Hits hits, Steps steps, Trend expected, double reach)
{
    std::vector<SoundHit> delays;
    for (const Seconds step : steps) {
        const double due = step.value + expected.at(step);
        for (const SoundHit& hit : hitsBetween(hits, due - reach, due + reach)) {
            delays.push_back({hit.time - due, hit.strength});
        }
    }
    return delays;
}

/// Looks for the bias within `reach` of what is expected.
Part measurePart(Hits hits, Steps steps, Trend expected, double reach)
{
    constexpr double together = 0.006;
    const Range range{steps.front(), steps.back()};
    expected.atZero += commonestTime(delaysOf(hits, steps, expected, reach + together), reach);

    constexpr double surroundings = 0.25;
    const double around = totalStrength(delaysOf(hits, steps, expected, surroundings));
    const double met = totalStrength(delaysOf(hits, steps, expected, together));
    const double byChance = around * together / surroundings;
    const double luck = 3 * std::sqrt(byChance) + 1;
    // A step on a hit of middling strength counts as fully met.
    const double share = (met - byChance - luck) / (0.6 * static_cast<double>(steps.size()));
    return {range, Seconds(expected.at(middleOf(range))), std::sqrt(std::clamp(share, 0.0, 1.0))};
}

/// Medians, so that a part that locked onto another note does not tilt it.
Trend trendOf(const std::vector<Part>& parts)
{
    std::vector<double> slopes;
    for (auto first = parts.begin(); first != parts.end(); ++first) {
        for (const Part& second : std::span(first + 1, parts.end())) {
            slopes.push_back((second.bias - first->bias).value /
                             (middleOf(second.range) - middleOf(first->range)).value);
        }
    }
    const double slope = medianOf(slopes);
    std::vector<double> starts;
    starts.reserve(parts.size());
    for (const Part& part : parts) {
        starts.push_back(part.bias.value - slope * middleOf(part.range).value);
    }
    return {medianOf(starts), slope};
}

std::vector<Part> confidentOf(std::vector<Part> parts)
{
    std::erase_if(parts, [](const Part& part) { return part.confidence < lowConfidence; });
    return parts;
}

/// Each part keeps close to what is expected if the sound is there, and otherwise looks everywhere.
std::vector<Part> partsOf(Hits hits, Steps steps, std::optional<Trend> expected)
{
    const std::size_t count =
        std::clamp<std::size_t>(static_cast<std::size_t>(std::sqrt(steps.size() / 3)), 1, mostParts);
    std::vector<Part> parts;
    for (std::size_t part = 0; part < count; ++part) {
        const Steps own = shareOf(steps, part, count);
        const Part free = measurePart(hits, own, {}, largestMeasuredBias.value);
        const Part close = expected ? measurePart(hits, own, *expected, 0.025) : free;
        parts.push_back(close.confidence >= std::min(free.confidence, lowConfidence) ? close : free);
    }
    return parts;
}

/// A wrong stop or BPM change moves all that follows, however level the trend.
bool hasJump(const SyncMeasure& measure)
{
    const std::vector<Part> parts = confidentOf(measure.parts);
    return std::ranges::adjacent_find(parts, [&](const Part& first, const Part& second) {
               return std::abs((first.bias - measure.bias).value) > 1.5 * leastDrift &&
                      std::abs((second.bias - first.bias).value) < leastDrift / 2;
           }) != parts.end();
}

SyncMeasure::Verdict verdictOn(const SyncMeasure& measure)
{
    using enum SyncMeasure::Verdict;
    if (measure.confidence < lowConfidence) {
        return Unknown;
    }
    if (std::abs(measure.drift.value) > leastDrift || hasJump(measure)) {
        return Drifting;
    }
    if (std::abs(measure.bias.value) <= tolerance) {
        return Null;
    }
    return std::abs((measure.bias - itgBias).value) <= tolerance ? Itg : Offset;
}

SyncMeasure measureHits(Hits hits, Steps steps)
{
    const Trend trend = trendOf(confidentOf(partsOf(hits, steps, {})));
    const Part whole = measurePart(hits, steps, trend, 0.025);
    SyncMeasure measure{
        .bias = whole.bias, .drift = whole.range.length() * trend.slope, .parts = partsOf(hits, steps, trend)};
    for (const Part& part : measure.parts) {
        measure.confidence += part.confidence / static_cast<double>(measure.parts.size());
    }
    measure.confidence = std::max(measure.confidence, whole.confidence);
    measure.verdict = verdictOn(measure);
    return measure;
}

} // namespace

SyncMeasure measureSync(const Sound& sound, std::span<const Seconds> steps, Progress& progress)
{
    const Range audible{-largestMeasuredBias, sound.duration()};
    std::vector<Seconds> times;
    std::ranges::copy_if(steps, std::back_inserter(times), [&](Seconds time) { return audible.contains(time); });
    std::ranges::sort(times);
    times.erase(std::ranges::unique(times).begin(), times.end());
    if (times.empty()) {
        return {};
    }
    return measureHits(findHits(sound, {times.front() - Seconds(1), times.back() + Seconds(1)}, progress), times);
}

} // namespace footwork
