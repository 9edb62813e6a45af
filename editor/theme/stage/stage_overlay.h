#pragma once

#include "editor/theme/stage/grips.h"

#include <QPainter>

namespace footwork::theme {

// The screen is dark in both schemes, so its colours do not follow the palette.
constexpr QColor backdrop(0x16, 0x19, 0x20);
constexpr int gridStep = 40; ///< Screen units.

/// Paints the editor's marks over the game's screen.
struct StageOverlay {
    QPainter& painter;
    QTransform toWidget;
    QSizeF screen;

    void paintGrid() const;
    /// `around` is that of the actor.
    void paintPath(const std::vector<TweenState>& frames, const Surroundings& around) const;
    void paintGrips(const Grips& grips) const;
    /// Says why the actor cannot be seen, if it cannot.
    void paintWhyUnseen(const Grips& grips) const;
    void paintGuides(const std::vector<QLineF>& guides) const;
};

} // namespace footwork::theme
