#pragma once

#include "core/theme/dialect.h"

#include <QStringList>

#include <string>

namespace footwork::theme {

struct Translation {
    std::string text;
    /// A sentence for each thing that is left out, or that the other game does differently.
    QStringList losses;
};

/// Rewrites a command string for another game, and plays both to see whether they agree.
Translation translateCommands(const std::string& text, Dialect from, Dialect to);

} // namespace footwork::theme
