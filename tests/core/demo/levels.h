#pragma once

#include "core/demo/input.h"
#include "core/demo/level.h"

#include <QRandomGenerator>

#include <string>

namespace footwork::demo {

/// An empty room. A ninja rests on its floor at y = 566.
inline std::string room(const std::string& objects)
{
    return std::string(713, '0') + '|' + objects;
}

inline Level levelOf(const std::string& text)
{
    return readLevel(text).level.value_or(Level());
}

/// Any bits, each value held for a while.
inline Inputs randomInputs(QRandomGenerator& random, int frames)
{
    Inputs inputs(static_cast<std::size_t>(frames));
    Input held;
    for (Input& input : inputs) {
        if (random.bounded(8) == 0) {
            held.bits = static_cast<std::uint8_t>(random.bounded(16));
        }
        input = held;
    }
    return inputs;
}

} // namespace footwork::demo
