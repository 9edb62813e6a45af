#include "core/audio/tempo/beat_curve.h"

#include "core/audio/tempo/statistics.h"

#include <numeric>

namespace footwork {
namespace {

/// By how many seconds one beat is commonly longer than the last.
constexpr double usualBend = 0.0005;
constexpr double shortestBeat = 0.04;

/// Least squares over unknowns in a row, where each equation has at most three neighbours.
class BandedSystem {
public:
    explicit BandedSystem(std::size_t size) : m_rows(size + 2), m_values(size + 2) {}

    /// The unknowns from `first` on, times `factors`, should add up to `value`.
    void add(std::size_t first, std::array<double, 3> factors, double value, double weight)
    {
        for (std::size_t i = 0; i < 3; ++i) {
            m_values[first + i] += weight * factors[i] * value;
            for (std::size_t j = i; j < 3; ++j) {
                m_rows[first + i][j - i] += weight * factors[i] * factors[j];
            }
        }
    }

    std::vector<double> solve() &&
    {
        const std::size_t size = m_rows.size() - 2;
        for (std::size_t row = 0; row < size; ++row) {
            for (std::size_t i = 1; i < 3; ++i) {
                const double factor = m_rows[row][i] / m_rows[row][0];
                m_values[row + i] -= factor * m_values[row];
                for (std::size_t j = i; j < 3; ++j) {
                    m_rows[row + i][j - i] -= factor * m_rows[row][j];
                }
            }
        }
        for (std::size_t row = size; row-- > 0;) {
            const auto& [own, next, afterNext] = m_rows[row];
            m_values[row] = (m_values[row] - next * m_values[row + 1] - afterNext * m_values[row + 2]) / own;
        }
        m_values.resize(size);
        return std::move(m_values);
    }

private:
    std::vector<std::array<double, 3>> m_rows; ///< The normal equations, from the diagonal rightwards.
    std::vector<double> m_values;
};

/// A hit, taken to lie on the nearest 16th.
struct Sighting {
    std::size_t beat;
    double fraction;
    double lateness;
    double weight;
};

std::vector<Sighting> sightingsOf(Hits hits, const BeatTimes& beats, double reach)
{
    // Off-beats are more often swung or sloppy.
    constexpr std::array trusts{1.0, 0.2, 0.4, 0.2};
    std::vector<Sighting> sightings;
    for (const SoundHit& hit : hitsBetween(hits, beats.front(), beats.back())) {
        const auto sixteenth = static_cast<std::size_t>(std::lround(4 * beatAtTime(beats, hit.time)));
        const double lateness = hit.time - timeOfBeat(beats, static_cast<double>(sixteenth) / 4);
        sightings.push_back({sixteenth / 4, static_cast<double>(sixteenth % 4) / 4, lateness,
                             hit.strength * trusts[sixteenth % 4] * closeness(lateness, reach)});
    }
    return sightings;
}

/// From how much the time between attacks changes from beat to beat, which is far more than any tempo does.
double scatterOf(Hits hits, const BeatTimes& beats)
{
    std::vector<double> kinks;
    std::vector<double> run;
    for (const double beat : beats) {
        const Hits near = hitsBetween(hits, beat - 0.03, beat + 0.03);
        if (near.empty()) {
            run.clear();
            continue;
        }
        run.push_back(std::ranges::max(near, {}, &SoundHit::strength).time);
        // Two beats apart, since a kick and a snare may each have a delay of their own.
        if (run.size() >= 4) {
            const auto last = std::span(run).last(4);
            kinks.push_back(std::abs(last[3] - last[2] - last[1] + last[0]));
        }
    }
    constexpr double medianKinkPerDeviation = 1.35;
    return kinks.size() < 4 ? 0.01 : std::max(medianOf(kinks) / medianKinkPerDeviation, 0.0007);
}

/// One round of reweighted least squares. Hits beyond `reach` do not pull, and a large bend resists less the larger it
/// is.
void pull(BeatCurve& curve, Hits hits, double reach, double jitter)
{
    BeatTimes& times = curve.times;
    BandedSystem moves(times.size());
    for (const Sighting& seen : sightingsOf(hits, times, reach)) {
        moves.add(seen.beat, {1 - seen.fraction, seen.fraction, 0}, seen.lateness,
                  seen.weight / (curve.scatter * curve.scatter));
    }
    for (std::size_t beat = 0; beat < times.size(); ++beat) {
        moves.add(beat, {1, 0, 0}, 0, 1); // keeps the system solvable
        if (beat + 2 < times.size()) {
            const double bend = times[beat] - 2 * times[beat + 1] + times[beat + 2];
            const double excess = std::max(std::abs(bend) - jitter, 0.0);
            const double variance = usualBend * usualBend + excess * excess / 2 + jitter * jitter / 30;
            moves.add(beat, {1, -2, 1}, -bend, 1 / variance);
        }
    }
    std::ranges::transform(times, std::move(moves).solve(), times.begin(),
                           [&](double time, double move) { return time + std::clamp(move, -reach, reach); });
    // However wild the hits, beats stay in order.
    for (std::size_t beat = 1; beat < times.size(); ++beat) {
        times[beat] = std::max(times[beat], times[beat - 1] + shortestBeat);
    }
}

/// A beat is certain when hits agree with it, or with beats close by on both sides.
std::vector<double> certaintiesOf(Hits hits, const BeatTimes& beats)
{
    std::vector<double> agreements(beats.size());
    for (const Sighting& seen : sightingsOf(hits, beats, 0.012)) {
        agreements[seen.beat] += seen.weight;
    }
    constexpr std::size_t reach = 4;
    std::vector<double> certainties;
    for (std::size_t beat = 0; beat < beats.size(); ++beat) {
        const auto before = std::span(agreements).first(beat + 1).last(std::min(beat, reach) + 1);
        const auto after = std::span(agreements).subspan(beat, std::min(reach + 1, beats.size() - beat));
        const double sumBefore = std::accumulate(before.begin(), before.end(), 0.0);
        const double sumAfter = std::accumulate(after.begin(), after.end(), 0.0);
        const double mean = (sumBefore + sumAfter) / (2 * reach + 2);
        certainties.push_back(std::min({mean / 0.35, 4 * sumBefore, 4 * sumAfter, 1.0}));
    }
    return certainties;
}

} // namespace

BeatCurve fitBeatCurve(Hits hits, BeatTimes rough)
{
    const double scatter = scatterOf(hits, rough);
    BeatCurve curve{std::move(rough), {}, scatter};
    const double closest = std::clamp(5 * scatter, 0.008, 0.03);
    // The rough beats jitter by a frame, which must not pass for changes of tempo.
    for (const double jitter : {0.02, 0.01, 0.005, 0.002, 0.001, 0.0, 0.0, 0.0}) {
        pull(curve, hits, closest + jitter, jitter);
    }
    curve.certainties = certaintiesOf(hits, curve.times);
    return curve;
}

} // namespace footwork
