#pragma once

#include "core/theme/actors/tween_state.h"
#include "core/theme/dialect.h"

namespace footwork::theme {

/// An actor's one repeating effect. Times are in seconds.
struct Effect {
    enum class Kind {
        None,
        DiffuseBlink,
        DiffuseShift,
        DiffuseRamp,
        GlowBlink,
        GlowShift,
        GlowRamp,
        Rainbow,
        Wag,
        Bounce,
        Bob,
        Pulse,
        Spin,
        Vibrate,
    };
    /// The spans of a cycle, in their order. Before StepMania 5 the two ramps are equal, and the delay holds at full.
    struct Timing {
        double toHalf = 0.5;
        double atHalf = 0;
        double toFull = 0.5;
        double atFull = 0;
        double atZero = 0;

        double length() const { return toHalf + atHalf + toFull + atFull + atZero; }
    };

    Dialect dialect;
    Kind kind = Kind::None;
    Timing timing;
    double offset = 0;
    double clock = 0;
    double clockRate = 1; ///< More than 1 when the clock counts beats.
    Rgba colour1 = white;
    Rgba colour2 = white;
    Vector3 magnitude{0, 0, 10};

    /// Also overwrites the parameters that the effect uses.
    void start(Kind next);
    void setPeriod(double period);
    /// Only `spin` changes the state.
    void update(double seconds, TweenState& current);
    /// The state to draw. `vibrate` is scaled by `zoom`, and shakes alike for the same `seed`.
    TweenState applied(TweenState state, double zoom, unsigned seed) const;

private:
    /// From 0 to 1.
    double phase() const;
    Rgba colourAt(double phase) const;
};

} // namespace footwork::theme
