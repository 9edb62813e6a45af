#pragma once

#include "core/theme/scene/game_state.h"

#include <functional>

namespace footwork::theme {

/// One value of the game's state, as text: for its form, and for storing it.
struct GameField {
    enum class Kind { Text, Flag, Choice };

    QString id; ///< Stable.
    QString heading;
    QString label;
    std::function<QString(const GameState&)> get;
    /// Text that makes no sense changes nothing.
    std::function<void(GameState&, const QString&)> set;
    Kind kind = Kind::Text;
    QStringList choices;
};

std::vector<GameField> gameFields();

} // namespace footwork::theme
