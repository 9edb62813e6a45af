#include "core/audio/tempo/sync_measure.h"

#include "core/audio/tempo/hits.h"

#include <numeric>

namespace footwork {
namespace {

using Part = SyncMeasure::Part;

constexpr std::size_t stepsPerPart = 32;
constexpr std::size_t mostParts = 16;

Part measurePart(Hits hits, std::span<const Seconds> steps)
{
    std::vector<Hit> delays;
    for (const Seconds step : steps) {
        for (const Hit& hit :
             hitsBetween(hits, (step - largestMeasuredBias).value, (step + largestMeasuredBias).value)) {
            delays.push_back({hit.time - step.value, hit.strength});
        }
    }
    std::ranges::sort(delays, {}, &Hit::time);
    std::pair<double, double> best;
    for (int tenths = -1000; tenths <= 1000; ++tenths) {
        const double bias = tenths * 1e-4;
        double sum = 0;
        for (const Hit& delay : hitsBetween(delays, bias - 0.005, bias + 0.005)) {
            sum += delay.strength * closeness(delay.time - bias, 0.005) * closeness(bias, 0.2);
        }
        best = sum > best.first ? std::pair(sum, bias) : best;
    }
    const double share = static_cast<double>(hitsBetween(delays, best.second - 0.005, best.second + 0.005).size()) /
                         static_cast<double>(steps.size() + 4);
    return {{steps.front(), steps.back()}, Seconds(best.second), std::clamp(2 * share - 0.4, 0.0, 1.0)};
}

SyncMeasure::Verdict verdictOn(const SyncMeasure& measure)
{
    using enum SyncMeasure::Verdict;
    if (measure.confidence < lowConfidence) {
        return Unknown;
    }
    if (std::abs(measure.drift.value) > 0.008) {
        return Drifting;
    }
    if (std::abs(measure.bias.value) <= 0.003) {
        return Null;
    }
    return std::abs((measure.bias - itgBias).value) <= 0.003 ? Itg : Offset;
}

} // namespace

SyncMeasure measureSync(const Sound& sound, std::span<const Seconds> steps, Progress& progress)
{
    std::vector<Seconds> times(steps.begin(), steps.end());
    std::ranges::sort(times);
    if (times.empty()) {
        return {};
    }
    const std::vector<Hit> hits = findHits(sound, {times.front() - Seconds(1), times.back() + Seconds(1)}, progress);
    const std::size_t count = std::clamp<std::size_t>(times.size() / stepsPerPart, 1, mostParts);
    SyncMeasure measure;
    for (std::size_t part = 0; part < count; ++part) {
        const Part measured =
            measurePart(hits, std::span(times).subspan(part * times.size() / count, times.size() / count));
        measure.parts.push_back(measured);
        measure.confidence += measured.confidence / static_cast<double>(count);
    }
    const std::size_t half = (times.size() + 1) / 2;
    const Seconds early = measurePart(hits, std::span(times).first(half)).bias;
    const Seconds late = measurePart(hits, std::span(times).last(half)).bias;
    measure.bias = (early + late) * 0.5;
    measure.drift = (late - early) * 2;
    measure.verdict = verdictOn(measure);
    return measure;
}

} // namespace footwork
