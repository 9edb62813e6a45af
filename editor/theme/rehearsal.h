#pragma once

#include "core/theme/scene/makers.h"
#include "editor/shell/worker.h"
#include "editor/theme/focus.h"
#include "editor/theme/playhead.h"
#include "editor/theme/theme_memory.h"
#include "preview/theme/scene_art.h"

namespace footwork::theme {

/// A scene, and the text that it was made from.
struct Recording {
    std::shared_ptr<const Theme> text;
    std::string group; ///< Of a screen.
    std::vector<std::string> commands;
    int choice;
    SceneArt art;

    const Scene& scene() const { return art.scene(); }
};

/// The scene of the screen in focus, or of the whole file. It is recorded on a worker, and keeps up with the text.
class Rehearsal : public QObject {
    Q_OBJECT

public:
    Rehearsal(ThemeDocument& document, Focus& focus, Playhead& playhead, Settings& settings, ThemeMemory& memory);

    /// Null until there is one with an actor.
    const std::shared_ptr<const Recording>& recording() const { return m_recording; }
    /// Whether the recording is behind the text, and about to catch up.
    bool isBusy() const { return m_worker.isBusy(); }
    /// Why the recording is still that of an earlier text; empty when it is not.
    const QString& holdReason() const { return m_holdReason; }
    /// What the recordings were made from, the latest included even if it is not shown.
    QStringList files() const;
    QSizeF screen() const { return m_screen; }
    /// All that it takes to record the scene again.
    Production production() const;
    ScreenOptions screenOptions() const;

    /// The one whose line the focus is on, or was on last in this group. Null if there is none.
    const Element* element() const { return m_element ? &*m_element : nullptr; }
    /// Takes the focus to an element, and leaves the playhead where it is.
    void focusOn(const Element& element);

    const std::vector<std::string>& commands() const { return m_commands; }
    void play(std::vector<std::string> commands);
    const GameState& game() const { return m_game; }
    void setGame(const GameState& game);
    /// The one that the player is on, from 0.
    void setChoice(int index);
    /// For when a file, or what the user wants shown, has changed.
    void refresh() { record(false); }

signals:
    void changed();

private:
    void followFocus();
    void followText(ThemeDocument::Cause cause);
    void followSettings();
    std::optional<Element> findElement() const;
    QSizeF wantedScreen() const;
    /// After a change to what scenes are made from.
    void record(bool mayHold);
    /// After a change to which one is wanted.
    void recall();
    void startWorker();
    void show(std::shared_ptr<const Recording> made);
    /// A fault that the shown scene lacks, and that is the mark of a half-typed line. Empty if there is none.
    QString newFault(const Scene& made) const;

    ThemeDocument& m_document;
    Focus& m_focus;
    Playhead& m_playhead;
    Settings& m_settings;
    ThemeMemory& m_memory;
    std::string m_group;
    std::optional<Element> m_element;
    std::vector<std::string> m_commands{"On"};
    GameState m_game;
    int m_choice = 0;
    QSizeF m_screen{640, 480};
    bool m_hasAnimations = true;

    std::shared_ptr<const Recording> m_recording;
    std::deque<std::shared_ptr<const Recording>> m_recent; ///< Those that still hold, the latest first.
    QString m_holdReason;
    bool m_followsFocus = true;
    // What is to be done when the worker delivers.
    bool m_mayHold = false;
    bool m_replays = true;
    bool m_isBehindDrag = false;
    Worker m_worker;
};

} // namespace footwork::theme
