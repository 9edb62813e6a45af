#include "core/audio/tempo/grid.h"

#include "core/audio/tempo/statistics.h"

namespace footwork {
namespace {

constexpr double foldBinSeconds = 0.005;
constexpr double searchedShare = 0.005;

struct Fold {
    double sharpness = 0;
    Grid grid;
};

/// Lays all beats over one another.
Fold fold(Hits hits, const Grid& grid, std::size_t size)
{
    std::vector<double> bins(size + 3);
    for (const SoundHit& hit : hits) {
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

/// The search costs the song's length times the number of hits, so it gets only the strongest.
std::vector<SoundHit> strongestOf(Hits hits, std::size_t count)
{
    std::vector<SoundHit> strongest(std::min(count, hits.size()));
    std::ranges::partial_sort_copy(hits, strongest, std::greater(), &SoundHit::strength, &SoundHit::strength);
    return strongest;
}

Grid sharpestFold(Hits hits, double period, double length)
{
    const std::vector<SoundHit> strongest = strongestOf(hits, 2000);
    const double middle = hits.front().time + length / 2;
    const double step = 3 * foldBinSeconds / length;
    const int steps = static_cast<int>(searchedShare / step);
    const auto size = static_cast<std::size_t>(period / foldBinSeconds);
    Fold best = fold(strongest, {middle, period}, size);
    for (int i = -steps; i <= steps; ++i) {
        const Fold tried = fold(strongest, {middle, period * (1 + i * step)}, size);
        best = tried.sharpness > best.sharpness ? tried : best;
    }
    return best.grid;
}

/// The lateness of the hits within `reach` of a line, against their beat.
Regression latenessOf(Hits hits, const Grid& grid, int lines, double reach)
{
    Regression lateness;
    for (const SoundHit& hit : hits) {
        const double late = grid.lateness(hit.time, lines);
        lateness.add(grid.beatAt(hit.time), late, hit.strength * hit.strength * closeness(late, reach));
    }
    return lateness;
}

/// By how many seconds the grid may be wrong at its ends, judging by how much the parts of the song disagree.
double doubtOf(Hits hits, const Grid& grid)
{
    constexpr std::size_t parts = 8;
    double squares = 0;
    for (std::size_t part = 0; part < parts; ++part) {
        squares += std::pow(latenessOf(shareOf(hits, part, parts), grid, 4, 0.025).mean(), 2);
    }
    return std::min(0.0005 + 4 * std::sqrt(squares / parts), 0.008);
}

} // namespace

BeatTimes Grid::beatsAround(Hits hits) const
{
    BeatTimes beats;
    const auto last = static_cast<int>(std::ceil(beatAt(hits.back().time))) + 1;
    for (int beat = static_cast<int>(std::floor(beatAt(hits.front().time))) - 1; beat <= last; ++beat) {
        beats.push_back(timeAt(beat));
    }
    return beats;
}

Grid fitGrid(Hits hits, double period)
{
    const double length = hits.back().time - hits.front().time + period;
    Grid grid = sharpestFold(hits, period, length);
    for (const double reach : {0.025, 0.02, 0.015, 0.012, 0.01, 0.008, 0.008, 0.008, 0.008, 0.008}) {
        const Regression lateness = latenessOf(hits, grid, 4, reach);
        grid = {grid.origin + lateness.at(0), grid.period + lateness.slope()};
    }
    grid.period = 60 / simplestNear(grid.bpm(), grid.bpm() * doubtOf(hits, grid) / (length / 2));
    return grid;
}

Grid alignedWith(Hits hits, Grid grid)
{
    std::vector<SoundHit> delays;
    for (const SoundHit& hit : hits) {
        delays.push_back({grid.lateness(hit.time, 1), hit.strength});
    }
    grid.origin += commonestTime(std::move(delays), 0.03);
    return grid;
}

double simplestNear(double value, double tolerance)
{
    for (const double parts : {1.0, 2.0, 10.0, 100.0, 1e3, 1e4, 1e5}) {
        const double rounded = std::round(value * parts) / parts;
        if (std::abs(rounded - value) <= tolerance * std::max(1 / parts, 0.15)) {
            return rounded;
        }
    }
    return std::round(value * 1e6) / 1e6;
}

double shareOnGrid(Hits hits, const Grid& grid, double luck, double reach)
{
    const double total = totalStrength(hits) + 1e-9;
    double best = 0;
    for (const int lines : {1, 2, 3, 4, 6}) {
        double near = 0;
        double squares = 0;
        for (const SoundHit& hit : hits) {
            near += std::abs(grid.lateness(hit.time, lines)) < reach ? hit.strength : 0;
            squares += hit.strength * hit.strength;
        }
        const double chance = std::min(2 * reach * lines / grid.period, 0.99);
        // Any grid can be laid through two hits.
        const double lucky = chance * total + luck * (std::sqrt(chance * (1 - chance) * squares) + 0.5);
        best = std::max(best, (near - lucky) / total / (1 - chance));
    }
    return best;
}

double gridConfidence(Hits hits, const Grid& grid)
{
    // The grid was the best of thousands. Even so, a tenth of the hits beyond luck is a beat.
    return std::sqrt(shareOnGrid(hits, grid, 4.5));
}

} // namespace footwork
