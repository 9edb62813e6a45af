#pragma once

#include <QMap>
#include <QStringList>

#include <array>

namespace footwork::theme {

/// What scripts are told about the game. Words are the game's own, without their enumeration's prefix.
struct GameState {
    struct Player {
        bool hasJoined = true;
        QString name = "Player";
        QString difficulty = "Medium"; ///< One of `difficultyNames`.
        int meter = 7;
        double score = 0.9; ///< From 0 to 1.

        friend bool operator==(const Player&, const Player&) = default;
    };
    struct Song {
        QString title = "First Steps";
        QString subtitle;
        QString artist = "Footwork";
        QString group = "Samples";
        QString folder; ///< Scripts may load the files in it.
        QString banner; ///< Paths, or empty for none.
        QString background;
        double bpm = 120;
        double seconds = 120;

        friend bool operator==(const Song&, const Song&) = default;
    };

    std::array<Player, 2> players{Player{}, Player{false}};
    QString style = "single";     ///< One of `styleNames`.
    QString playMode = "Regular"; ///< One of `playModeNames`.
    Song song;
    /// What `PREFSMAN` gives in place of the game's defaults. `true`, `false` and numbers are read as such.
    QMap<QString, QString> preferences;
    /// The screen that a Lua file belongs to. If empty, the file's name says.
    QString screenName;

    friend bool operator==(const GameState&, const GameState&) = default;
};

inline QStringList styleNames()
{
    return {"single", "versus", "double", "couple", "solo", "routine"};
}

inline QStringList playModeNames()
{
    return {"Regular", "Nonstop", "Oni", "Endless", "Battle", "Rave"};
}

inline QStringList difficultyNames()
{
    return {"Beginner", "Easy", "Medium", "Hard", "Challenge", "Edit"};
}

} // namespace footwork::theme
