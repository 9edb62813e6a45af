#pragma once

#include "core/theme/actors/geometry.h"

namespace footwork::theme {

/// The properties of an actor that tweens change gradually.
struct TweenState {
    Vector3 position{};
    Vector3 zoom{1, 1, 1};
    Vector3 rotation{}; ///< Degrees.
    Quaternion turn{0, 0, 0, 1};
    std::array<double, 2> skew{};
    std::array<double, 4> crop{}; ///< Left, top, right and bottom, as fractions of the size.
    std::array<double, 4> fade{}; ///< Likewise.
    /// Upper left, upper right, lower left, lower right.
    std::array<Rgba, 4> diffuse{white, white, white, white};
    Rgba glow{1, 1, 1, 0};
    Rgba fadeColour{1, 1, 1, 0}; ///< What a faded edge ends in; only 3.9 can change it.
    bool glowBrightens = false;  ///< 3.9's other glow mode, which adds the picture to itself.
    double aux = 0;

    friend bool operator==(const TweenState&, const TweenState&) = default;
};

inline TweenState mix(const TweenState& from, const TweenState& to, double amount)
{
    return {mix(from.position, to.position, amount),
            mix(from.zoom, to.zoom, amount),
            mix(from.rotation, to.rotation, amount),
            slerp(from.turn, to.turn, amount),
            mix(from.skew, to.skew, amount),
            mix(from.crop, to.crop, amount),
            mix(from.fade, to.fade, amount),
            mix(from.diffuse, to.diffuse, amount),
            mix(from.glow, to.glow, amount),
            mix(from.fadeColour, to.fadeColour, amount),
            from.glowBrightens,
            mix(from.aux, to.aux, amount)};
}

} // namespace footwork::theme
