#pragma once

#include "core/chart/note.h"
#include "core/chart/steps_type.h"

namespace footwork {

enum class Rearrangement {
    Mirror,    ///< Left for right, across all pads.
    Flip,      ///< Up for down.
    HalfTurn,  ///< Both of those.
    TurnLeft,  ///< Each pad a quarter turn: up becomes left.
    TurnRight, ///< Up becomes right.
    ShiftLeft, ///< By one column, wrapping round.
    ShiftRight,
    SwapSides, ///< One pad's notes for the other's.
};

/// For each column, the one that its notes go to. No two go to the same one.
using ColumnMap = std::vector<std::size_t>;

/// Whether the columns are those of two pads or cabinet sides, half each.
bool hasTwoSides(const StepsType& type);

/// Nothing when it would move no column of the type. A panel stays put if the pad lacks one that it would turn onto.
std::optional<ColumnMap> columnMapFor(const StepsType& type, Rearrangement how);

NoteGrid remapped(NoteGrid notes, const ColumnMap& map);

} // namespace footwork
