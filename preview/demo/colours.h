#pragma once

#include "core/demo/simulation/view.h"

#include <QColor>

/// A level looks the same in both schemes, as a game's screen does.
namespace footwork::demo::colours {

constexpr QRgb air = 0x12151c;
constexpr QRgb tile = 0x3c4557;
constexpr QRgb steel = 0x9aa6bb;
constexpr QRgb ninja = 0xf4f6fa;
constexpr QRgb gold = 0xf2c14e;
constexpr QRgb danger = 0xf0564f;
constexpr QRgb spark = 0x5fd4f4;
constexpr QRgb exit = 0x4fd18b;
constexpr QRgb lock = 0xb48cf2;
constexpr QRgb trap = 0xf29650;
constexpr QRgb path = 0x5ea8ff;

constexpr QRgb of(Event::Type type)
{
    switch (type) {
    case Event::Type::Gold:
        return gold;
    case Event::Type::ExitSwitch:
    case Event::Type::Finish:
        return exit;
    case Event::Type::DoorSwitch:
        return lock;
    case Event::Type::Death:
        return danger;
    case Event::Type::Explosion:
        return trap;
    default:
        return steel;
    }
}

inline QColor faded(QColor colour, float opacity)
{
    colour.setAlphaF(colour.alphaF() * opacity);
    return colour;
}

} // namespace footwork::demo::colours
