#pragma once

#include "core/chart/backgrounds/change.h"

#include <QPointF>

// The BackgroundEffects and BackgroundTransitions that come with StepMania 5. Names ignore letter case only in effects.
namespace footwork {

/// One sprite of an effect.
struct EffectPart {
    enum class Source { FirstFile, SecondFile, SongBackground };
    enum class Fit {
        Cover,
        Centre, ///< At its own size.
        Corner, ///< At its own size, with its middle on the screen's upper left corner.
        UpperLeftQuarter,
        UpperRightQuarter,
        LowerLeftQuarter,
        LowerRightQuarter,
    };

    Source source = Source::FirstFile;
    Fit fit = Fit::Cover;
    std::size_t tintIndex = 0;
    bool isAdded = false;
    bool flashes = false; ///< Fades out over its first second.
    bool isTurned = false;
    std::optional<Tint> fixedTint;
};

struct BackgroundEffect {
    QString name;
    std::vector<EffectPart> parts;
    bool rewinds = false;
    bool endsLooping = false;
};

std::span<const BackgroundEffect> backgroundEffects();
/// StretchNormal for no name, and Centered for an unknown one.
const BackgroundEffect& effectNamed(const QString& name);

/// How the background that is leaving looks. The new one lies still beneath it.
struct Departure {
    double opacity = 1;
    QPointF shift;                ///< In screens.
    std::array<double, 4> crop{}; ///< Left, top, right and bottom.
    std::array<double, 4> fade{};
};

QStringList transitionNames();
/// Empty once the transition is over, and for an unknown one.
std::optional<Departure> departureOf(const QString& transition, Seconds elapsed);

} // namespace footwork
