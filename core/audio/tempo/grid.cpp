#include "core/audio/tempo/grid.h"

#include <numeric>

namespace footwork {
namespace {

constexpr double foldBinSeconds = 0.005;

struct Fold {
    double sharpness = 0;
    Grid grid;
};

/// Lays all beats over one another.
Fold fold(Hits hits, const Grid& grid, std::size_t size)
{
    std::vector<double> bins(size + 3);
    for (const Hit& hit : hits) {
        const double beat = grid.beatAt(hit.time);
        bins[static_cast<std::size_t>((beat - std::floor(beat)) * static_cast<double>(size)) % size] += hit.strength;
    }
    std::copy_n(bins.begin(), 3, bins.end() - 3);
    double sharpness = 0;
    std::pair<double, std::size_t> peak;
    for (std::size_t bin = 0; bin < size; ++bin) {
        const double sum = bins[bin] + 2 * (bins[bin + 1] + bins[bin + 2]) + bins[bin + 3];
        sharpness += sum * sum;
        peak = std::max(peak, {sum, bin + 2});
    }
    return {sharpness, {grid.timeAt(static_cast<double>(peak.second) / static_cast<double>(size)), grid.period}};
}

/// One step of a weighted regression on the hits within `reach` of a 16th.
Grid pulledTowards(Hits hits, const Grid& grid, double reach)
{
    double weights = 1e-9;
    double x = 0;
    double xx = 1e-3;
    double y = 0;
    double xy = 0;
    for (const Hit& hit : hits) {
        const double lateness = grid.lateness(hit.time, 4);
        const double weight = hit.strength * closeness(lateness, reach);
        const double beat = grid.beatAt(hit.time);
        weights += weight;
        x += weight * beat;
        xx += weight * beat * beat;
        y += weight * lateness;
        xy += weight * beat * lateness;
    }
    const double slope = (xy - x * y / weights) / (xx - x * x / weights);
    return {grid.origin + (y - slope * x) / weights, grid.period + slope};
}

} // namespace

Grid fitGrid(Hits hits, double period)
{
    const double length = hits.back().time - hits.front().time + period;
    const double middle = std::midpoint(hits.front().time, hits.back().time);
    const double step = 2 * foldBinSeconds / length;
    const int steps = static_cast<int>(0.005 / step);
    Fold best;
    for (int i = -steps; i <= steps; ++i) {
        const Fold tried =
            fold(hits, {middle, period * (1 + i * step)}, static_cast<std::size_t>(period / foldBinSeconds));
        best = tried.sharpness > best.sharpness ? tried : best;
    }
    Grid grid = best.grid;
    for (const double reach : {0.02, 0.015, 0.01, 0.01, 0.007, 0.007, 0.005, 0.005, 0.005}) {
        grid = pulledTowards(hits, grid, reach);
    }
    grid.period = 60 / simplestNear(grid.bpm(), grid.bpm() * 0.004 / length);
    return grid;
}

double simplestNear(double value, double tolerance)
{
    for (const double parts : {1.0, 2.0, 10.0, 100.0, 1e3, 1e4, 1e5}) {
        if (const double rounded = std::round(value * parts) / parts; std::abs(rounded - value) <= tolerance) {
            return rounded;
        }
    }
    return std::round(value * 1e6) / 1e6;
}

double gridSupport(Hits hits, const Grid& grid)
{
    constexpr double reach = 0.015;
    constexpr double luck = 4.5; // standard deviations
    double best = 0;
    for (const int lines : {1, 2, 3, 4, 6}) {
        double near = 0;
        double total = 1e-9;
        double squares = 0;
        for (const Hit& hit : hits) {
            near += std::abs(grid.lateness(hit.time, lines)) < reach ? hit.strength : 0;
            total += hit.strength;
            squares += hit.strength * hit.strength;
        }
        const double chance = std::min(2 * reach * lines / grid.period, 0.99);
        const double lucky = chance + luck * std::sqrt(chance * (1 - chance) * squares) / total;
        best = std::max(best, (near / total - lucky) / (1 - chance));
    }
    return best;
}

} // namespace footwork
