#pragma once

#include "core/theme/elements.h"

namespace footwork::theme {

/// A name that an element's graphic or font may have.
struct FileGuess {
    QString element;
    std::optional<int> frame; ///< The one that the game's code would pick from a sheet.
    QString group;            ///< If it is not the element's own.
};

/// The likeliest first. `chosen` is the choice that the player is on, from 0.
std::vector<FileGuess> fileGuessesFor(const Theme& theme, const Element& element, int chosen);

/// Whether the games show text for an element of this name.
bool isTextName(const QString& name);

/// How many of a screen's choices are on the first of its two pages. Empty if it has no pages.
std::optional<int> choicesOnFirstPage(const Theme& theme, std::string_view group);

} // namespace footwork::theme
