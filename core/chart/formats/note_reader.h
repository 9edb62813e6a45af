#pragma once

#include "core/chart/format.h"
#include "core/chart/note.h"
#include "core/chart/steps_type.h"
#include "core/text/diagnostic.h"

namespace footwork {

/// The notes that the game finds in a chart's note data, which lies in the log's text.
NoteGrid readNotes(std::string_view noteData, const StepsType& type, Format format, ProblemLog& log);

} // namespace footwork
