#pragma once

#include "core/text/diagnostic.h"
#include "core/theme/choice_words.h"
#include "core/theme/theme.h"

namespace footwork::theme {

/// How a ScreenSelect lists its choices. The first four are the values of `ChoicesType`; the last is `ChoiceNames`.
enum class ChoiceForm { Styles, Difficulties, Modes, Games, Named };

struct Choice {
    std::string name; ///< As the list spells it.
    /// Of a named choice: its game commands, without Lua's quotes. What a script would add is "…".
    std::string commands;
    bool isScripted = false; ///< The commands are not one plain string.
    QString title;
    QString meaning;
    std::vector<Diagnostic> problems;
};

/// What a screen offers the player.
struct Choices {
    ChoiceForm form = ChoiceForm::Named;
    std::vector<Choice> list;
    bool isScripted = false; ///< A script makes the list, so it is not known.
    /// Those of the list as a whole, and then each choice's. Each is placed where its value is written.
    std::vector<Diagnostic> problems;

    /// Whether the theme says what is in the list.
    bool isEditable() const { return !isScripted && form != ChoiceForm::Styles && form != ChoiceForm::Games; }
    std::vector<std::string> names() const;
};

/// Empty for a group with neither form. The `game` matters to a list of styles only.
std::optional<Choices> choicesOf(const Theme& theme, std::string_view group, std::string_view game = "dance");

} // namespace footwork::theme
