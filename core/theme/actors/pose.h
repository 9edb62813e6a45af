#pragma once

#include "core/theme/actors/tween_state.h"
#include "core/theme/dialect.h"

#include <QPointF>
#include <QSizeF>

#include <memory>
#include <optional>
#include <string>

namespace footwork::theme {

struct Art;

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

/// How an actor takes part in masking, which the games do with the depth buffer.
struct MaskLook {
    enum class Test { Off, Outside, Inside };
    Test test = Test::Off; ///< Where it shows, of the masks drawn before it.
    bool writes = false;   ///< Makes it a mask.
    bool clears = false;   ///< Forgets the masks before it is drawn.
};

/// A frame's perspective.
struct Lens {
    double degrees = 0;                    ///< Across the screen; 0 for none.
    std::optional<QPointF> vanishingPoint; ///< Else the screen's centre.
};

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

    friend bool operator==(const TextLook&, const TextLook&) = default;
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
    MaskLook mask;
    std::optional<Lens> lens;           ///< Without one, that of the frame around it holds.
    bool ordersByDepth = false;         ///< A frame draws its children by their z, and not by their draw order.
    std::optional<std::size_t> proxyOf; ///< The actor of its scene that it draws again.
    SpriteLook sprite;
    TextLook text;
    std::shared_ptr<const Art> art; ///< In a scene, what it shows. Null for a frame.

    /// Takes the size of its words, squeezed by `maxwidth` and `maxheight`.
    void fitText(QSizeF words);
};

/// Where the frames around an actor put it on the screen.
struct Surroundings {
    std::array<Vector3, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    Vector3 origin{};
    Vector3 eye{}; ///< There is no perspective while its z is 0.

    /// Before perspective.
    Vector3 map(const Vector3& point) const;
    Vector3 project(const Vector3& point) const;
    /// The change of x and y that moves an actor so far on the screen. Empty if its frame is seen edge on.
    std::optional<QPointF> distanceInside(QPointF onScreen) const;
};

/// All that it takes to draw an actor at one moment.
struct Pose {
    Dialect dialect = Dialect::Sm5;
    TweenState state; ///< After the effect and the base alpha.
    Look look;        ///< Not visible while hibernating.
    Surroundings around;

    /// The surroundings of its children.
    Surroundings inside(QSizeF screen) const;
    /// Where the point (u, v) of the actor, each in 0..1, is on the screen.
    Vector3 place(double u, double v) const;
    /// Likewise for a point in units from the actor's own place.
    Vector3 place(const Vector3& point) const { return around.project(inFrame(point)); }
    /// Left, top, right and bottom of what cropping leaves, in 0..1. Empty if that is nothing.
    std::optional<std::array<double, 4>> uncropped() const;
    /// Of the cropped quad: upper left, upper right, lower left, lower right.
    std::optional<std::array<Vector3, 4>> corners() const;

private:
    /// From units about the actor's pivot to those of its frame.
    Vector3 inFrame(Vector3 point) const;
    QPointF pivot() const;
};

} // namespace footwork::theme
