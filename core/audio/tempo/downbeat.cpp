#include "core/audio/tempo/downbeat.h"

#include <numeric>

namespace footwork {
namespace {

/// Enough for 16ths and triplets.
constexpr std::size_t placesPerBeat = 12;
/// Whole bars of both three and four beats.
constexpr std::size_t beatsPerCycle = 12;
constexpr double hitReach = 0.035;

enum Cue : std::uint8_t {
    Kick,
    SnareBody,
    SnareCrack,
    Cymbal,
    Accent,
    Chord,
    LongChord,
    Swell,
    Section,
    Entry,
    CueCount
};
using Cues = std::array<double, CueCount>;

/// What each cue says for beat 1, for beats 2 and 4, and for beat 3. Fitted as docs/tempo-detection.md describes.
constexpr std::array<Cues, 3> weights{{
    {1.7, 0.0, -0.1, -0.6, -0.3, 1.7, 2.7, -0.1, 2.4, 3.1},
    {-0.7, 0.8, 0.8, 1.7, 0.7, 0.3, 1.6, 0.4, 0.0, 0.2},
    {-0.9, 0.5, 0.0, 0.2, -0.2, -0.2, -1.8, 0.6, 0.7, -0.8},
}};

const SoundHit& firstClearHit(Hits hits)
{
    const auto clear = std::ranges::find_if(hits, [](const SoundHit& hit) { return hit.strength > 0.2; });
    return clear == hits.end() ? hits.front() : *clear;
}

/// The change from silence to `music`, and back, would outweigh all others and is left out.
Cues cuesAt(const Rhythm& rhythm, Range<double> music, double time, double period)
{
    Cues cues{};
    for (const SoundHit& hit : hitsBetween(rhythm.hits, time - hitReach, time + hitReach)) {
        const double share = closeness(hit.time - time, hitReach);
        for (std::size_t band = 0; band < hit.rises.size(); ++band) {
            cues[Kick + band] += share * hit.rises[band];
        }
        cues[Accent] += share * hit.strength;
    }
    // A change counts only as far as something is struck there.
    const double struck = std::sqrt(cues[Accent]);
    if (struck > 0) {
        const auto changeOver = [&](double beats) {
            const double reach = beats * period;
            const bool isInside = music.contains(time - reach) && music.contains(time + reach);
            return isInside ? rhythm.harmony.changeAt(time, reach) : Harmony::Change();
        };
        const Harmony::Change brief = changeOver(1);
        cues[Chord] = struck * brief.chord * brief.chord;
        cues[Swell] = struck * brief.loudness * brief.loudness;
        cues[LongChord] = struck * std::pow(changeOver(2).chord, 2);
        cues[Section] = struck * std::pow(changeOver(4).loudness, 2);
    }
    return cues;
}

/// The cues at each place of a bar, summed over all bars.
using Pattern = std::vector<Cues>;

void add(Cues& sum, const Cues& cues)
{
    std::ranges::transform(sum, cues, sum.begin(), std::plus());
}

Pattern cycleOf(const Rhythm& rhythm, const BeatTimes& beats)
{
    Pattern cycle(beatsPerCycle * placesPerBeat);
    const double entry = firstClearHit(rhythm.hits).time;
    const Range music{entry - hitReach, rhythm.hits.back().time};
    for (std::size_t place = 0; place < (beats.size() - 1) * placesPerBeat; ++place) {
        const double time = timeOfBeat(beats, static_cast<double>(place) / placesPerBeat);
        Cues cues = cuesAt(rhythm, music, time, beats[place / placesPerBeat + 1] - beats[place / placesPerBeat]);
        cues[Entry] = rhythm.isFromStart ? closeness(time - entry, 2 * hitReach) : 0;
        add(cycle[place % cycle.size()], cues);
    }
    return cycle;
}

/// Each cue is scaled to reach 1 at its strongest place.
Pattern barOf(const Pattern& cycle, std::size_t beatsPerBar)
{
    Pattern bar(beatsPerBar * placesPerBeat);
    for (std::size_t place = 0; place < cycle.size(); ++place) {
        add(bar[place % bar.size()], cycle[place]);
    }
    for (std::size_t cue = 0; cue < CueCount; ++cue) {
        const double most = std::ranges::max(bar, {}, [&](const Cues& cues) { return cues[cue]; })[cue];
        std::ranges::for_each(bar, [&](Cues& cues) { cues[cue] /= most + 1e-9; });
    }
    return bar;
}

double scoreOf(const Pattern& bar, std::size_t downbeat)
{
    const auto on = [&](std::size_t beat, const Cues& role) {
        const Cues& cues = bar[(downbeat + beat * placesPerBeat) % bar.size()];
        return std::inner_product(cues.begin(), cues.end(), role.begin(), 0.0);
    };
    const std::size_t lastBeat = bar.size() / placesPerBeat - 1;
    const double middle = lastBeat == 3 ? on(2, weights[2]) : 0;
    return on(0, weights[0]) + (on(1, weights[1]) + on(lastBeat, weights[1])) / 2 + middle;
}

struct Metre {
    std::size_t beatsPerBar = 4;
    std::size_t downbeat = 0; ///< A place.
    double score = 0;
    double contrast = 0; ///< How far the downbeat's drums and chords differ from the other beats'.
};

Metre bestOf(const Pattern& cycle, std::size_t beatsPerBar)
{
    const Pattern bar = barOf(cycle, beatsPerBar);
    Metre best{beatsPerBar, 0, scoreOf(bar, 0)};
    for (std::size_t place = 1; place < bar.size(); ++place) {
        const double score = scoreOf(bar, place);
        best = score > best.score ? Metre{beatsPerBar, place, score} : best;
    }
    for (std::size_t beat = 1; beat < beatsPerBar; ++beat) {
        const Cues& other = bar[(best.downbeat + beat * placesPerBeat) % bar.size()];
        for (const Cue cue : {Kick, SnareCrack, Chord, LongChord}) {
            best.contrast += std::abs(bar[best.downbeat][cue] - other[cue]) / static_cast<double>(beatsPerBar - 1);
        }
    }
    return best;
}

} // namespace

double firstDownbeat(const Rhythm& rhythm, const BeatTimes& beats)
{
    const Pattern cycle = cycleOf(rhythm, beats);
    const Metre common = bestOf(cycle, 4);
    const Metre waltz = bestOf(cycle, 3);
    const Metre& metre = waltz.contrast > 1.5 * common.contrast + 0.2 ? waltz : common;

    const double downbeat = static_cast<double>(metre.downbeat) / placesPerBeat;
    const auto length = static_cast<double>(metre.beatsPerBar);
    const double entry = beatAtTime(beats, firstClearHit(rhythm.hits).time + 2 * hitReach);
    return downbeat + length * std::floor((entry - downbeat) / length);
}

} // namespace footwork
