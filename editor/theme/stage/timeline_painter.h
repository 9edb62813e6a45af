#pragma once

#include "editor/theme/stage/plots.h"
#include "editor/timeline/axis.h"

#include <QPainter>
#include <QPalette>

namespace footwork::theme {

/// Where the parts of the tween timeline are.
struct TimelineLayout {
    TimelineLayout(const QRectF& whole, double lineHeight, Range<Seconds> shown);

    QRectF ruler;
    QRectF blocks;
    QRectF legend;
    QRectF plots;
    Axis axis;

    QRectF blockOf(const Step& step) const;
};

/// The ruler, the steps and the plots: all that stays as the playhead moves.
void paintTake(QPainter& painter, const QPalette& palette, const TimelineLayout& layout, const Take& take,
               const std::vector<Plot>& plots);

/// The playhead, and the plotted values there.
void paintMoment(QPainter& painter, const QPalette& palette, const TimelineLayout& layout, const Take& take,
                 const std::vector<Plot>& plots, Seconds time);

} // namespace footwork::theme
