#pragma once

#include "core/theme/actors/tween_state.h"
#include "core/theme/dialect.h"

#include <QPointF>
#include <QSizeF>

#include <string>

namespace footwork::theme {

enum class BlendMode {
    Normal,
    Add,
    NoEffect,
    Subtract,
    Modulate,
    CopySrc,
    AlphaMask,
    AlphaKnockOut,
    AlphaMultiply,
    WeightedMultiply,
    InvertDest,
};

enum class CullMode { None, Back, Front };

/// What only a sprite heeds.
struct SpriteLook {
    bool isAnimating = true;
    int firstFrame = 0;       ///< The frame that `animationTime` counts from.
    double animationTime = 0; ///< Seconds.
    /// Left, top, right and bottom in texture sizes, in place of the frame's own.
    std::optional<std::array<double, 4>> textureRect;
    QPointF textureVelocity; ///< Texture sizes a second.
    QPointF textureShift;    ///< How far the texture has scrolled.
    bool wrapsTexture = false;
};

/// What only text heeds. A width or height of 0 is no limit.
struct TextLook {
    std::optional<std::string> text; ///< From `settext`, in the bytes of the theme.
    double maxWidth = 0;
    double maxHeight = 0;
    double wrapWidth = 0;
    double extraLineSpacing = 0;
    bool isUppercase = false;
    Rgba strokeColour{0, 0, 0, 0};
};

/// The properties of an actor that change at once.
struct Look {
    QSizeF size; ///< Unzoomed.
    QPointF align{0.5, 0.5};
    bool isVisible = true;
    QPointF shadow; ///< In screen units.
    Rgba shadowColour{0, 0, 0, 0.5};
    BlendMode blend = BlendMode::Normal;
    CullMode cull = CullMode::None;
    Vector3 baseZoom{1, 1, 1};
    Vector3 baseRotation{};
    double baseAlpha = 1;
    int drawOrder = 0;
    SpriteLook sprite;
    TextLook text;
};

/// All that it takes to draw an actor at one moment.
struct Pose {
    Dialect dialect = Dialect::Sm5;
    TweenState state; ///< After the effect and the base alpha.
    Look look;        ///< Not visible while hibernating.

    /// Where the point (u, v) of the actor, each in 0..1, is on the screen.
    Vector3 place(double u, double v) const;
    /// Left, top, right and bottom of what cropping leaves, in 0..1. Empty if that is nothing.
    std::optional<std::array<double, 4>> uncropped() const;
    /// Of the cropped quad: upper left, upper right, lower left, lower right.
    std::optional<std::array<Vector3, 4>> corners() const;
};

} // namespace footwork::theme
