#pragma once

#include "core/theme/take.h"

#include <QPalette>

namespace footwork::theme {

/// A property that changes in the course of a take.
struct Plot {
    QString name;
    std::function<double(const TweenState&)> valueOf;
    int hue;
    Range<double> extent;

    QColor colour(const QPalette& palette) const;
};

std::vector<Plot> plotsOf(const Take& take);

} // namespace footwork::theme
