#include "core/audio/tempo/detection.h"

#include "core/audio/tempo/grid.h"
#include "core/audio/tempo/intervals.h"

namespace footwork {

std::vector<TempoCandidate> detectTempo(const Sound& sound, Range<Seconds> range, Progress& progress)
{
    const std::vector<Hit> hits = findHits(sound, range, progress);
    const Intervals intervals(hits, 6, 0.02);
    const auto score = [&](int step) {
        const double bpm = slowestDetectedBpm * std::pow(1.001, step);
        return intervals.salience(60 / bpm, 6) * std::exp(-std::pow(std::log2(bpm / 150), 2));
    };
    std::vector<int> peaks;
    for (int step = 0; slowestDetectedBpm * std::pow(1.001, step - 1) < fastestDetectedBpm; ++step) {
        if (score(step) > std::max({score(step - 1), score(step + 1), 0.0})) {
            peaks.push_back(step);
        }
    }
    std::ranges::sort(peaks, std::greater(), score);
    std::vector<TempoCandidate> candidates;
    for (const int step : peaks | std::views::take(5)) {
        const Grid grid = fitGrid(hits, 60 / (slowestDetectedBpm * std::pow(1.001, step)));
        const double first = grid.timeAt(std::floor(grid.beatAt(hits.front().time + 0.03)));
        candidates.push_back({simplestNear(grid.bpm(), 1e-9), Seconds(-first),
                              gridSupport(hits, grid) * score(step) / score(peaks.front())});
    }
    std::ranges::stable_sort(candidates, std::greater(), &TempoCandidate::confidence);
    return candidates.empty() ? std::vector<TempoCandidate>(1) : candidates;
}

} // namespace footwork
