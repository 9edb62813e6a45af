#pragma once

#include <QColor>

#include <cmath>

namespace footwork {

/// `amount` of the way from one colour to the other.
inline QColor mixed(const QColor& from, const QColor& to, float amount)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), amount), std::lerp(from.greenF(), to.greenF(), amount),
                            std::lerp(from.blueF(), to.blueF(), amount));
}

inline QColor withAlpha(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

} // namespace footwork
