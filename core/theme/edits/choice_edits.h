#pragma once

#include "core/theme/choices.h"

namespace footwork::theme {

// Each gives the theme's own metrics.ini after the change, in which an inherited value is overridden. Each throws a
// Failure for what the game would not read back.

/// Starts a list that works, unless the one that is written suits the form.
std::string withChoiceForm(const Theme& theme, std::string_view group, ChoiceForm form);
/// For reordering and removing, and for changing a choice that is no more than its name.
std::string withChoiceList(const Theme& theme, std::string_view group, const std::vector<std::string>& names);
/// One that is valid and not yet listed, at the index.
std::string withNewChoice(const Theme& theme, std::string_view group, std::size_t index);
/// A named choice takes its commands with it, unless the new name has some, and stays the default if it was.
std::string withChoiceRenamed(const Theme& theme, std::string_view group, std::size_t index, const std::string& name);
std::string withChoiceCommands(const Theme& theme, std::string_view group, std::string_view name,
                               std::string_view commands);

} // namespace footwork::theme
