#pragma once

#include "editor/theme/stage/plots.h"
#include "editor/theme/stage/timeline_layout.h"

#include <QPainter>

namespace footwork::theme {

struct TimelinePainter {
    QPainter& painter;
    const QPalette& palette;
    const TimelineLayout& layout;
    const Scene& scene;
    const Selection& selection;
    const std::vector<Plot>& plots; ///< Of the selected actor.

    /// The ruler and the tracks in view: all that stays as the playhead moves.
    void paintTracks() const;
    /// The playhead, and the plotted values there.
    void paintMoment(Seconds time) const;

private:
    void paintRuler() const;
    void paintName(const Track& track) const;
    void paintStep(const QRectF& block, const Step& step) const;
    void paintPlots(const Track& track, const Take& take) const;
};

} // namespace footwork::theme
