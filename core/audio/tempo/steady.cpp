#include "core/audio/tempo/steady.h"

#include "core/audio/tempo/downbeat.h"
#include "core/audio/tempo/ranking.h"

#include <ranges>

namespace footwork {
namespace {

constexpr int mostTempos = 5;
/// Between 134 and 89.333 BPM, the first is what someone typed into a sequencer.
constexpr double oddsOfSimpleBpm = 6;

} // namespace

SteadyTempo steadyTempoNear(const Rhythm& rhythm, double period)
{
    const Grid fitted = fitGrid(rhythm.hits, period);
    const BeatTimes beats = fitted.beatsAround(rhythm.hits);
    const Grid grid = alignedWith(rhythm.hits, {timeOfBeat(beats, firstDownbeat(rhythm, beats)), fitted.period});
    return {grid, gridConfidence(rhythm.hits, grid)};
}

std::vector<SteadyTempo> steadyTempos(const Rhythm& rhythm, const Progress& progress)
{
    const std::vector<Pulse> pulses = rankPulses(rhythm.hits);
    std::vector<SteadyTempo> tempos;
    for (const Pulse& pulse : pulses | std::views::take(mostTempos)) {
        progress.throwIfCancelled();
        SteadyTempo tempo = steadyTempoNear(rhythm, pulse.period);
        tempo.chance = pulse.chance * (std::fmod(tempo.grid.bpm(), 0.5) == 0 ? oddsOfSimpleBpm : 1);
        tempos.push_back(tempo);
    }
    std::ranges::sort(tempos, std::greater(), &SteadyTempo::chance);
    return tempos;
}

} // namespace footwork
