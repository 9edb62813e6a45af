#pragma once

#include "editor/pack/pack_document.h"

namespace footwork {

/// The chosen songs' problems, or else the whole pack's: the gravest first, and no more than can be read.
std::vector<Diagnostic> problemsToList(const PackDocument& document);

} // namespace footwork
