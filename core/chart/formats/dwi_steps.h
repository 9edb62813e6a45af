#pragma once

#include "core/chart/note.h"
#include "core/chart/steps_type.h"

namespace footwork {

/// The notes of a .dwi chart, from the steps of its left pad and, for double and couple, of its right.
NoteGrid readDwiSteps(std::string leftPad, std::string rightPad, const StepsType& type);

} // namespace footwork
