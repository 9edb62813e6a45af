#pragma once

#include "core/chart/play/rules.h"
#include "preview/colour_mixing.h"

#include <QPalette>

namespace footwork {

/// The colours that players know from In The Groove, darkened on a light ground.
inline QColor colourOf(Grade grade, const QPalette& palette)
{
    constexpr std::array<QRgb, gradeCount> colours{0x35cdea, 0xedb23c, 0x6fcf62, 0xb879f5, 0xd08c62,
                                                   0xf4564f, 0x6fcf62, 0xf4564f, 0xf4564f};
    const QColor colour(colours.at(static_cast<std::size_t>(grade)));
    return palette.base().color().lightness() > 128 ? mixed(colour, Qt::black, 0.3F) : colour;
}

} // namespace footwork
