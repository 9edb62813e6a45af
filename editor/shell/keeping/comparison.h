#pragma once

#include "editor/shell/document.h"

namespace footwork {

/// The lines that differ, for reading: under each change's place, the old after a minus and the new after a plus.
QStringList describeLineChanges(const Contents& before, const Contents& after);

} // namespace footwork
