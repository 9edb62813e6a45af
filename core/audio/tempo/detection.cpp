#include "core/audio/tempo/detection.h"

#include "core/audio/tempo/steady.h"

namespace footwork {

std::vector<TempoCandidate> detectTempo(const Sound& sound, Range<Seconds> range, Progress& progress)
{
    const std::vector<SteadyTempo> tempos = steadyTempos(listenTo(sound, range, progress), progress);
    std::vector<TempoCandidate> candidates;
    double ceiling = 1;
    for (const SteadyTempo& tempo : tempos) {
        // A gentle fall, since half or double the tempo still stays in sync.
        ceiling = std::min(ceiling, tempo.confidence * std::pow(tempo.chance / tempos.front().chance, 0.15));
        candidates.push_back({tempo.grid.bpm(), tempo.grid.offset(), ceiling});
    }
    return candidates.empty() ? std::vector<TempoCandidate>(1) : candidates;
}

} // namespace footwork
