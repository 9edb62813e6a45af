#pragma once

#include "core/theme/commands/command_table.h"

// The parts of the command table, and what they are written with.
namespace footwork::theme {

using Rows = std::vector<CommandSpec>;

inline Parameter flagParameter()
{
    return {"on", Parameter::Kind::Flag};
}

inline Parameter colourParameter()
{
    return {"colour", Parameter::Kind::Colour};
}

inline Parameter wordParameter(const char* name, std::string_view prefix, std::vector<std::string_view> words)
{
    return {name, Parameter::Kind::Word, {}, false, std::move(words), prefix};
}

inline Parameter optionalParameter(const char* name, Parameter::Kind kind = Parameter::Kind::Number)
{
    return {name, kind, {}, true};
}

/// The letter of an axis.
inline std::string axisName(std::size_t axis)
{
    return std::array{"x", "y", "z"}.at(axis);
}

/// For a command whose work cannot be seen on one actor.
inline void showsNothing(Call& /*call*/) {}

Rows tweenRows();
Rows queueRows();
Rows placementRows();
Rows colourRows();
Rows effectRows();
Rows drawingRows();
Rows spriteRows();
Rows textRows();
Rows readingRows();

} // namespace footwork::theme
