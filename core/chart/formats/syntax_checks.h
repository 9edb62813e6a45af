#pragma once

#include "core/chart/formats/layout.h"

// Warnings about text that the game reads differently from how its author meant it.
namespace footwork {

/// `info` is null for a tag that is not in the table of known ones.
void checkTag(const SimfileTag& tag, const TagInfo* info, const Source& source, ProblemLog& log);

void checkNotesTag(const ChartLayout& chart, ProblemLog& log);

/// The encoding, the line endings, and whether it is a simfile at all.
void checkWholeFile(const Layout& layout, const Song& song, ProblemLog& log);

} // namespace footwork
