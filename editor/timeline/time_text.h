#pragma once

#include "core/units.h"

#include <QString>

#include <cmath>

namespace footwork {

/// Such as `1:05.250`.
inline QString timeText(Seconds time, int decimals = 3)
{
    const double scale = std::pow(10.0, decimals);
    const double seconds = std::round(std::abs(time.value) * scale) / scale;
    return QString("%1%2:%3")
        .arg(time.value < 0 && seconds > 0 ? "-" : "")
        .arg(std::floor(seconds / 60), 0, 'f', 0)
        .arg(std::fmod(seconds, 60), decimals + 3, 'f', decimals, '0');
}

} // namespace footwork
