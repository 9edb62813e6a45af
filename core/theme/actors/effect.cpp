#include "core/theme/actors/effect.h"

#include <QRandomGenerator>

#include <cmath>
#include <numbers>

namespace footwork::theme {
namespace {

using std::numbers::pi;
using enum Effect::Kind;

bool isDiffuse(Effect::Kind kind)
{
    return kind == DiffuseBlink || kind == DiffuseShift || kind == DiffuseRamp;
}

bool isGlow(Effect::Kind kind)
{
    return kind == GlowBlink || kind == GlowShift || kind == GlowRamp;
}

double swell(double phase)
{
    return (1 + std::cos(2 * pi * phase)) / 2;
}

void addScaled(Vector3& vector, const Vector3& addend, double factor)
{
    for (std::size_t i = 0; i < vector.size(); ++i) {
        vector[i] += addend[i] * factor;
    }
}

bool resetsClock(const Effect& effect, Effect::Kind next)
{
    if (next == None || next == Pulse || next == Spin || next == Vibrate) {
        return false;
    }
    const Effect::Timing& timing = effect.timing;
    const double period = effect.dialect == Dialect::Sm5 ? timing.length() : timing.toHalf + timing.toFull;
    return effect.kind != next || next == Bounce || (next == Bob && period != 2) ||
           (next == Rainbow && effect.dialect != Dialect::Sm5) || (next == Wag && effect.dialect == Dialect::Sm39);
}

} // namespace

void Effect::start(Kind next)
{
    const bool isSm5 = dialect == Dialect::Sm5;
    if (resetsClock(*this, next)) {
        clock = 0;
    }
    if (isDiffuse(next) || isGlow(next)) {
        if (isSm5 || kind != next) {
            setPeriod(1);
        }
    } else if (next != None && next != Spin && next != Vibrate) {
        setPeriod(2);
    }
    kind = next;
    switch (next) {
    case DiffuseBlink:
        colour1 = {0.5, 0.5, 0.5, isSm5 ? 0.5 : 1};
        colour2 = white;
        break;
    case DiffuseShift:
    case DiffuseRamp:
        colour1 = {0, 0, 0, 1};
        colour2 = white;
        break;
    case GlowBlink:
    case GlowShift:
    case GlowRamp:
        colour1 = {1, 1, 1, 0.2};
        colour2 = {1, 1, 1, 0.8};
        break;
    case Wag:
    case Bounce:
    case Bob:
        magnitude = isSm5 && next != Wag ? Vector3{0, 20, 0} : Vector3{0, 0, 20};
        break;
    case Pulse:
        magnitude = {0.5, 1, magnitude[2]};
        break;
    case Spin:
        magnitude = {0, 0, 180};
        break;
    case Vibrate:
        magnitude = {10, 10, 10};
        break;
    case None:
    case Rainbow:
        break;
    }
}

void Effect::setPeriod(double period)
{
    timing = {period / 2, 0, period / 2, dialect == Dialect::Sm5 ? 0 : timing.atFull, 0};
}

void Effect::update(double seconds, TweenState& current)
{
    if (dialect != Dialect::Sm39 || (kind != None && kind != Spin && kind != Vibrate)) {
        clock += seconds * clockRate;
        if (timing.length() > 0) {
            clock = std::fmod(clock, timing.length());
        }
    }
    if (kind == Spin) {
        addScaled(current.rotation, magnitude, seconds * clockRate);
        for (double& angle : current.rotation) {
            angle -= 360 * std::floor(angle / 360);
        }
    }
}

double Effect::phase() const
{
    if (timing.length() == 0) {
        return 0;
    }
    double time = std::fmod(clock + offset, timing.length());
    if (dialect != Dialect::Sm5) {
        return std::clamp(time / (timing.toHalf + timing.toFull), 0.0, 1.0);
    }
    if (time < timing.toHalf) {
        return timing.toHalf > 0 ? time / timing.toHalf / 2 : 0;
    }
    time -= timing.toHalf + timing.atHalf;
    if (time < timing.toFull) {
        return time < 0 ? 0.5 : 0.5 + time / timing.toFull / 2;
    }
    return time < timing.toFull + timing.atFull ? 1 : 0;
}

Rgba Effect::colourAt(double phase) const
{
    if (kind == DiffuseBlink || kind == GlowBlink) {
        return phase > 0.5 ? colour1 : colour2;
    }
    return mix(colour2, colour1, kind == DiffuseRamp || kind == GlowRamp ? phase : swell(phase));
}

TweenState Effect::applied(TweenState state, double zoom, unsigned seed) const
{
    const double p = phase();
    const double opacity = state.diffuse[0][alpha];
    if (isDiffuse(kind)) {
        Rgba colour = colourAt(p);
        colour[alpha] *= dialect == Dialect::Sm39 ? 1 : opacity;
        state.diffuse.fill(colour);
    } else if (isGlow(kind)) {
        state.glow = colourAt(p);
        state.glow[alpha] *= opacity;
    } else if (kind == Rainbow) {
        const double k = swell(p);
        state.diffuse.fill({swell(k), swell(k + 1.0 / 3), swell(k + 2.0 / 3), opacity});
    } else if (kind == Wag) {
        addScaled(state.rotation, magnitude, std::sin(2 * pi * p));
    } else if (kind == Bounce || kind == Bob) {
        addScaled(state.position, magnitude, std::sin((kind == Bob ? 2 : 1) * pi * p));
        for (double& coordinate : state.position) {
            coordinate = dialect == Dialect::Sm5 ? coordinate : std::round(coordinate);
        }
    } else if (kind == Pulse) {
        const double w = std::sin(pi * p);
        const Rgba stretch = dialect == Dialect::Sm39 ? white : mix(colour1, colour2, w);
        for (std::size_t i = 0; i < state.zoom.size(); ++i) {
            state.zoom[i] *= mix(magnitude[0], magnitude[1], w) * stretch[i];
        }
    } else if (kind == Vibrate) {
        QRandomGenerator random(seed);
        for (std::size_t i = 0; i < state.position.size(); ++i) {
            state.position[i] += magnitude[i] * (random.bounded(2.0) - 1) * zoom;
        }
    }
    return state;
}

} // namespace footwork::theme
