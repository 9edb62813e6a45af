#pragma once

#include "core/chart/formats/msd.h"
#include "core/text/diagnostic.h"

// Slips of the hand in the tags of an imported file, which the game passes over in silence.
namespace footwork {

/// For a number, or a list of `position=value`, in the log's text.
void checkDecimalComma(std::string_view numbers, ProblemLog& log);

/// Spaces in its name, and decimal commas if it is one of `numberTags`.
void checkImportedTag(const MsdTag& tag, std::initializer_list<std::string_view> numberTags, ProblemLog& log);

} // namespace footwork
