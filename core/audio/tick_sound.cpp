#include "core/audio/tick_sound.h"

#include "core/audio/sound.h"

#include <numbers>

namespace footwork {
namespace {

/// One mode of a struck object.
struct Partial {
    double hertz;
    double level;
    Seconds decay;
};

using Timbre = std::array<Partial, 3>;

/// By kind: a bright clave that cuts through music, a low wood block, and a block a fifth higher that rings longer.
constexpr std::array<Timbre, 3> timbres{{
    {{{2350, 0.36, Seconds(0.007)}, {3710, 0.18, Seconds(0.004)}, {6100, 0.10, Seconds(0.002)}}},
    {{{784, 0.34, Seconds(0.010)}, {1850, 0.12, Seconds(0.005)}, {3300, 0.06, Seconds(0.002)}}},
    {{{1175, 0.38, Seconds(0.018)}, {2770, 0.12, Seconds(0.008)}, {4950, 0.06, Seconds(0.002)}}},
}};

constexpr Seconds length(0.06);

} // namespace

std::vector<float> synthesizeTick(Tick::Kind kind, int sampleRate)
{
    std::vector<float> samples;
    const AudioFrame frames = nearestFrame(length, sampleRate);
    // From 1, because a sine is silent at 0.
    for (AudioFrame frame(1); frame <= frames; ++frame.value) {
        const double time = timeOfFrame(frame, sampleRate).value;
        double value = 0;
        for (const Partial& partial : timbres.at(static_cast<std::size_t>(kind))) {
            value += partial.level * std::exp(-time / partial.decay.value) *
                     std::sin(2 * std::numbers::pi * partial.hertz * time);
        }
        samples.push_back(static_cast<float>(value * (1 - time / length.value)));
    }
    return samples;
}

} // namespace footwork
