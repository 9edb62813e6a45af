#include "core/audio/tempo/changes.h"

#include "core/audio/tempo/detection.h"
#include "core/audio/tempo/grid.h"

namespace footwork {

FollowedTempo followTempo(const Sound& sound, Range<Seconds> range, std::optional<double> roughBpm, Progress& progress)
{
    const TempoCandidate steady = detectTempo(sound, range, progress).front();
    const std::vector<Hit> hits = findHits(sound, range, progress);
    const double octave = std::exp2(std::round(std::log2(roughBpm.value_or(steady.bpm) / steady.bpm)));
    FollowedTempo tempo{steady.offset, {{Beat(), steady.bpm * octave}}, steady.confidence};
    Grid grid{-steady.offset.value, 60 / tempo.bpms.front().bpm};
    // Each bar whose closing beat is clearly off gets the tempo that reaches it.
    for (int beat = 0; !hits.empty() && grid.timeAt(beat + 4) < hits.back().time; beat += 4) {
        const double due = grid.timeAt(beat + 4);
        const Hits near = hitsBetween(hits, due - 0.04, due + 0.04);
        const Hit hit = near.empty() ? Hit() : std::ranges::max(near, {}, &Hit::strength);
        if (hit.strength > 0.5 && std::abs(hit.time - due) > 0.01) {
            const double period = (hit.time - grid.timeAt(beat)) / 4;
            grid = {grid.timeAt(beat) - beat * period, period};
            std::erase_if(tempo.bpms, [&](const BpmChange& change) { return change.beat == Beat(beat); });
            tempo.bpms.push_back({Beat(beat), grid.bpm()});
        }
    }
    return tempo;
}

} // namespace footwork
