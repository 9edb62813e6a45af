#pragma once

#include "core/theme/theme.h"

namespace footwork::theme {

/// A theme of these metrics alone, with no folder.
inline Theme themeOf(const std::string& text, Dialect dialect)
{
    return Theme(std::make_shared<const MetricsFile>(text, dialect));
}

} // namespace footwork::theme
