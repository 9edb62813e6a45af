#include "core/audio/tempo/tracker.h"

#include "core/audio/tempo/ranking.h"
#include "core/audio/tempo/statistics.h"

namespace footwork {
namespace {

// Time is cut into frames. A state is a beat at a frame together with the length of the beat before it, and the Viterbi
// algorithm finds the chain of states that gains most from the hits and pays least for changes of length.
constexpr int framesPerSteadyBeat = 56;
constexpr int shortest = 30;
constexpr int longest = 104;
constexpr int lengthCount = longest - shortest + 1;
constexpr int framesPerPassage = 6 * framesPerSteadyBeat;

// Gains and costs are measured against a beat on a hit of full strength, which gains 1.
constexpr float eighthGain = 0.5F;
constexpr float sixteenthGain = 0.25F;
constexpr double pulseGain = 0.5;     ///< For a length at which the passage repeats.
constexpr double steadyGain = 0.5;    ///< For a beat on the steady grid.
constexpr float leastBendCost = 0.1F; ///< For a change of one frame.
constexpr float bendCost = 0.3F;      ///< For each frame more.
constexpr float jumpCost = 4;         ///< The most that any change costs.
constexpr double strayCost = 0.15;    ///< For each doubling or halving of the steady tempo.

using Scores = std::array<float, lengthCount>;

int bestOf(const Scores& scores)
{
    return static_cast<int>(std::ranges::max_element(scores) - scores.begin());
}

/// How much each frame sounds like a beat: 0 on average, so that a guess gains nothing.
std::vector<float> accentsOf(Hits hits, const Grid& frames, int count)
{
    const double reach = std::max(0.03, 2.5 * frames.period);
    const double beat = frames.period * framesPerSteadyBeat;
    std::vector<float> accents(static_cast<std::size_t>(count));
    const auto spread = [&](double time, double width, double height) {
        const auto last = std::min(static_cast<int>(frames.beatAt(time + width)), count - 1);
        for (int frame = std::max(static_cast<int>(frames.beatAt(time - width)), 0); frame <= last; ++frame) {
            accents[static_cast<std::size_t>(frame)] +=
                static_cast<float>(height * closeness(frames.timeAt(frame) - time, width));
        }
    };
    for (const SoundHit& hit : hits) {
        // Cymbals are as much at home on the off-beats.
        const double height = std::max(hit.strength - 0.5 * hit.rises.back(), 0.0);
        spread(hit.time, reach, height);
        spread(hit.time, 2 * beat, -height * reach / (2 * beat));
    }
    return accents;
}

/// What a beat of each length gains from how the music around it repeats, less a little for straying from the steady
/// tempo. Both are in proportion to its length, so that neither favours more beats or fewer.
Scores preferencesAt(Hits hits, const Grid& frames, int frame)
{
    const double time = frames.timeAt(frame);
    // Beside a sudden change either tempo may be the right one.
    const std::vector<Pulse> before = pulsesOf(hitsBetween(hits, time - 8, time));
    const std::vector<Pulse> after = pulsesOf(hitsBetween(hits, time, time + 8));
    const auto supportAt = [&](double period) {
        constexpr double reach = 0.15;
        return std::max(supportFor(period, before, reach), supportFor(period, after, reach));
    };
    Scores preferences;
    for (int length = shortest; length <= longest; ++length) {
        const double period = length * frames.period;
        const double support = supportAt(period) + 0.5 * (supportAt(2 * period) + supportAt(period / 2));
        const double ratio = static_cast<double>(length) / framesPerSteadyBeat;
        preferences[length - shortest] =
            static_cast<float>(ratio * (pulseGain * std::sqrt(support) - strayCost * std::abs(std::log2(ratio))));
    }
    return preferences;
}

/// From 0 to 1. Through a break the steady beat goes on, but not against hits that lie elsewhere.
double denialOf(const Grid& steady, Hits passage)
{
    return std::min(totalStrength(passage) / 3, 1.0) * std::max(1 - 4 * shareOnGrid(passage, steady, 0, 0.022), 0.0);
}

class Trellis {
public:
    explicit Trellis(std::vector<float> accents) : m_accents(std::move(accents)), m_origins(m_accents.size())
    {
        for (int length = shortest; length <= longest; ++length) {
            const double ratio = static_cast<double>(length) / framesPerSteadyBeat;
            m_scales[length - shortest] = static_cast<float>(std::pow(ratio, 0.3));
        }
    }

    /// Frames come in order, from `longest` on. A beat at this one gains `bonus`.
    void advance(int frame, float bonus, const Scores& preferences)
    {
        const auto accent = [&](int framesAgo) { return m_accents[static_cast<std::size_t>(frame - framesAgo)]; };
        Scores arrivals;
        for (int length = shortest; length <= longest; ++length) {
            const int index = length - shortest;
            const int quarter = (length + 2) / 4;
            const float gain = accent(0) + bonus + eighthGain * accent(length / 2) +
                               sixteenthGain * (accent(quarter) + accent(length - quarter));
            arrivals[index] = departuresAt(frame - length)[index] + m_scales[index] * gain + preferences[index];
        }
        depart(frame, arrivals);
    }

    /// The frames of the best chain's beats.
    std::vector<int> bestChain()
    {
        const auto count = static_cast<int>(m_accents.size());
        int frame = count - 1;
        int index = 0;
        for (int other = count - longest; other < count; ++other) {
            const int best = bestOf(departuresAt(other));
            if (departuresAt(other)[best] > departuresAt(frame)[index]) {
                frame = other;
                index = best;
            }
        }
        std::vector<int> chain{frame};
        while (frame >= longest) {
            index = m_origins[static_cast<std::size_t>(frame)][index];
            frame -= index + shortest;
            chain.push_back(frame);
        }
        std::ranges::reverse(chain);
        return chain;
    }

private:
    Scores& departuresAt(int frame) { return m_departures[static_cast<std::size_t>(frame) % m_departures.size()]; }

    /// For each length of the next beat, the best length of the last.
    void depart(int frame, const Scores& arrivals)
    {
        Scores& scores = departuresAt(frame);
        auto& origins = m_origins[static_cast<std::size_t>(frame)];
        const auto offer = [&](int next, int last, float cost) {
            if (arrivals[last] - cost > scores[next]) {
                scores[next] = arrivals[last] - cost;
                origins[next] = static_cast<std::uint8_t>(last);
            }
        };
        const int best = bestOf(arrivals);
        scores.fill(arrivals[best] - jumpCost);
        origins.fill(static_cast<std::uint8_t>(best));
        // The cost is a straight line, so a sweep each way need remember only the best length behind it.
        for (const int step : {1, -1}) {
            int last = step > 0 ? 0 : lengthCount - 1;
            for (int next = last + step; next >= 0 && next < lengthCount; next += step) {
                const float bend = bendCost * static_cast<float>(std::abs(next - last));
                offer(next, last, bend - bendCost + leastBendCost);
                last = arrivals[next] > arrivals[last] - bend ? next : last;
            }
        }
        for (int same = 0; same < lengthCount; ++same) {
            offer(same, same, 0);
        }
    }

    std::vector<float> m_accents;
    std::vector<std::array<std::uint8_t, lengthCount>> m_origins;
    std::vector<Scores> m_departures = std::vector<Scores>(128); ///< Of the last frames only.
    Scores m_scales{}; ///< A long beat gains more from a hit, or the most beats would always win.
};

} // namespace

BeatTimes trackBeats(Hits hits, const Grid& steady, double trust, const Progress& progress)
{
    // Frames lie on the steady beats, so that keeping to those costs nothing.
    const Grid frames{steady.timeAt(std::floor(steady.beatAt(hits.front().time)) - 3),
                      steady.period / framesPerSteadyBeat};
    const int count = static_cast<int>(frames.beatAt(hits.back().time)) + longest + 4;
    Trellis trellis(accentsOf(hits, frames, count));
    for (int first = longest; first < count; first += framesPerPassage) {
        progress.throwIfCancelled();
        const Scores preferences = preferencesAt(hits, frames, first + framesPerPassage / 2);
        const Hits own = hitsBetween(hits, frames.timeAt(first), frames.timeAt(first + framesPerPassage));
        const auto bonus = static_cast<float>(steadyGain * trust * (1 - denialOf(steady, own)));
        for (int frame = first; frame < std::min(first + framesPerPassage, count); ++frame) {
            trellis.advance(frame, frame % framesPerSteadyBeat == 0 ? bonus : 0, preferences);
        }
    }
    BeatTimes beats;
    for (const int frame : trellis.bestChain()) {
        beats.push_back(frames.timeAt(frame));
    }
    return beats;
}

} // namespace footwork
