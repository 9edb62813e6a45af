#pragma once

#include "editor/theme/code/code_types.h"
#include "editor/theme/theme_document.h"

namespace footwork::theme {

/// Completion, help and swatches for the text of a document, which must outlast them.
CodeAssistant assistantFor(const ThemeDocument& document);

} // namespace footwork::theme
