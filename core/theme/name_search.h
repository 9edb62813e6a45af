#pragma once

#include "core/text/encoding.h"
#include "core/theme/theme.h"

#include <QStringList>

namespace footwork::theme {

/// A group or a metric of a theme or its fallbacks. The views last as long as the theme does.
struct ListedName {
    std::string_view group;
    std::string_view metric; ///< Empty for the group itself.
    bool isOwn = false;      ///< Written in the theme's own file.
};

/// The theme's own first, each once.
std::vector<ListedName> groupsOf(const Theme& theme);

/// The groups and metrics that have every word, in their name or their group's. The likeliest come first.
/// When none is written so, it gives those that a group inherits.
std::vector<ListedName> searchNames(const Theme& theme, const Encoding& encoding, const QStringList& words,
                                    std::size_t most);

} // namespace footwork::theme
