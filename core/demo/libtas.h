#pragma once

#include "core/demo/input.h"

#include <string>
#include <string_view>

namespace footwork::demo {

/// Reads a libTAS movie (.ltm), or the text of its `inputs` member. Frame 0 is the line after the first Space.
/// A movie does not mark the end of the run. Throws a Failure.
Inputs readLibtas(std::string_view bytes);

/// The text of a movie's `inputs` member, starting with the Space that starts the level.
/// Throws a Failure that names the first frame that no keyboard could play.
std::string writeLibtas(std::span<const Input> inputs);

} // namespace footwork::demo
