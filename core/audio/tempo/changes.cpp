#include "core/audio/tempo/changes.h"

#include "core/audio/tempo/beat_curve.h"
#include "core/audio/tempo/corners.h"
#include "core/audio/tempo/detection.h"
#include "core/audio/tempo/downbeat.h"
#include "core/audio/tempo/steady.h"
#include "core/audio/tempo/tracker.h"

namespace footwork {
namespace {

/// The rest of the 10 ms is for rounding the BPMs, and for the error of the curve itself.
constexpr double fittedError = 0.008;

SteadyTempo startingTempo(const Rhythm& rhythm, const std::vector<SteadyTempo>& tempos, std::optional<double> roughBpm)
{
    if (!roughBpm) {
        return tempos.front();
    }
    const double bpm = std::clamp(*roughBpm, slowestDetectedBpm / 2, fastestDetectedBpm * 2);
    const auto match = std::ranges::find_if(
        tempos, [&](const SteadyTempo& tempo) { return std::abs(tempo.grid.bpm() / bpm - 1) < 0.04; });
    return match == tempos.end() ? steadyTempoNear(rhythm, 60 / bpm) : *match;
}

/// The tracker may have followed the off-beats.
BeatTimes movedOntoBeats(const Rhythm& rhythm, const BeatTimes& tracked)
{
    const double downbeat = firstDownbeat(rhythm, tracked);
    BeatTimes beats;
    beats.reserve(tracked.size());
    for (std::size_t beat = 0; beat < tracked.size(); ++beat) {
        beats.push_back(timeOfBeat(tracked, static_cast<double>(beat) + downbeat - std::ceil(downbeat)));
    }
    return beats;
}

/// The hits as they would be if the tempo were steady.
std::vector<SoundHit> straightened(Hits hits, const BeatTimes& beats, double period)
{
    std::vector<SoundHit> result(hits.begin(), hits.end());
    for (SoundHit& hit : result) {
        hit.time = beatAtTime(beats, hit.time) * period;
    }
    return result;
}

/// Whether the beats that leave the steady ones altogether fit their hits better than luck would.
bool departsFrom(const Grid& steady, const BeatTimes& beats, Hits hits)
{
    std::vector<SoundHit> disputed;
    std::ranges::copy_if(hits, std::back_inserter(disputed), [&](const SoundHit& hit) {
        return std::abs(steady.lateness(timeOfBeat(beats, std::round(beatAtTime(beats, hit.time))), 1)) > 0.03;
    });
    const double share = shareOnGrid(straightened(disputed, beats, steady.period), {0, steady.period}, 2);
    return share > shareOnGrid(disputed, steady, 0) + 0.15;
}

/// Players stray from a click, and instruments differ in how soon they speak. Neither is a change of tempo.
bool keepsTo(const Grid& steady, const BeatCurve& curve)
{
    double exact = 0;
    double close = 0;
    double total = 0;
    for (std::size_t beat = 0; beat < curve.times.size(); ++beat) {
        const double certainty = curve.certainties[beat];
        const double error = std::abs(steady.lateness(curve.times[beat], 1)) - curve.scatter;
        exact += error < 0.002 ? certainty : 0;
        close += error < fittedError ? certainty : 0;
        total += certainty;
    }
    return exact >= 0.6 * total || close >= 0.97 * total;
}

/// Each BPM is as simple as it can be, and aims from where the rounded ones before it really lead.
FollowedTempo tempoThrough(std::span<const Corner> corners, double downbeat)
{
    const auto beatOf = [&](const Corner& corner) { return static_cast<double>(corner.beat) - downbeat; };
    while (corners.size() > 2 && beatOf(corners[1]) <= 0) {
        corners = corners.subspan(1);
    }
    const double firstPeriod = (corners[1].time - corners[0].time) / (beatOf(corners[1]) - beatOf(corners[0]));
    FollowedTempo tempo{Grid{corners[0].time - beatOf(corners[0]) * firstPeriod}.offset()};
    double time = -tempo.offset.value;
    double beat = 0;
    for (const Corner& corner : corners.subspan(1)) {
        const double beats = beatOf(corner) - beat;
        const double exact = 60 * beats / (corner.time - time);
        const double bpm = simplestNear(exact, exact * 0.0015 / (corner.time - time));
        if (tempo.bpms.empty() || tempo.bpms.back().bpm != bpm) {
            tempo.bpms.push_back({Beat(beat), bpm});
        }
        time += 60 * beats / bpm;
        beat += beats;
    }
    return tempo;
}

std::vector<BeatTarget> targetsOf(const BeatCurve& curve)
{
    const double error = fittedError - std::min(curve.scatter / 2, 0.002);
    std::vector<BeatTarget> targets;
    targets.reserve(curve.times.size());
    for (std::size_t beat = 0; beat < curve.times.size(); ++beat) {
        // Where the sound says little about a beat, missing it is no reason for a change.
        targets.push_back({curve.times[beat], error / std::max(curve.certainties[beat], 0.02)});
    }
    return targets;
}

} // namespace

FollowedTempo followTempo(const Sound& sound, Range<Seconds> range, std::optional<double> roughBpm, Progress& progress)
{
    const Rhythm rhythm = listenTo(sound, range, progress);
    const std::vector<SteadyTempo> tempos = steadyTempos(rhythm, progress);
    if (tempos.empty()) {
        return {{}, {BpmChange()}};
    }
    const SteadyTempo steady = startingTempo(rhythm, tempos, roughBpm);
    const Grid& grid = steady.grid;
    const BeatTimes tracked = trackBeats(rhythm.hits, grid, steady.confidence * steady.confidence, progress);
    const BeatCurve curve = fitBeatCurve(rhythm.hits, movedOntoBeats(rhythm, tracked));
    const double confidence = gridConfidence(straightened(rhythm.hits, curve.times, grid.period), {0, grid.period});
    if (confidence < lowConfidence || (keepsTo(grid, curve) && !departsFrom(grid, curve.times, rhythm.hits))) {
        return {grid.offset(), {{Beat(), grid.bpm()}}, steady.confidence};
    }
    FollowedTempo tempo = tempoThrough(fewestCorners(targetsOf(curve)), std::round(firstDownbeat(rhythm, curve.times)));
    tempo.confidence = confidence;
    return tempo;
}

} // namespace footwork
