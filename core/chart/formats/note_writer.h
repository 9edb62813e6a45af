#pragma once

#include "core/chart/format.h"
#include "core/chart/note.h"
#include "core/chart/steps_type.h"

#include <string>

namespace footwork {

/// Note data that reads as `wanted`, made from `noteData`, which reads as `written`, by changing as little as it can:
/// a character where the measure has a line for it, and otherwise the spacing of that measure.
std::string writeNotes(std::string_view noteData, const NoteGrid& written, const NoteGrid& wanted,
                       const StepsType& type, Format format, std::string_view lineEnding);

} // namespace footwork
