#pragma once

#include "core/demo/input.h"

#include <QColor>

namespace footwork::demo {

inline QColor colourOf(Key key)
{
    if (key == Key::Left) {
        return 0x5ea8ff;
    }
    return key == Key::Right ? 0x45c4b0 : 0xe0a0f0;
}

} // namespace footwork::demo
