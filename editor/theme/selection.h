#pragma once

#include "editor/theme/rehearsal.h"

namespace footwork::theme {

/// Which of the scene's actors is being worked on, and which are hidden or shown alone. Each is an index into the
/// rehearsal's scene, and is found again in every new recording.
class Selection : public QObject {
    Q_OBJECT

public:
    Selection(ThemeDocument& document, Focus& focus, Rehearsal& rehearsal, Settings& settings);

    std::optional<std::size_t> index() const { return m_index; }
    /// Null when there is none. So is the take.
    const SceneActor* actor() const;
    std::shared_ptr<const Take> take() const { return actor() ? actor()->take : nullptr; }
    QString label() const { return actor() ? actor()->name : QString(); }
    /// Whether it is just the actor at the cursor of a Lua file.
    bool followsCursor() const { return m_line.has_value(); }
    /// Whether this document is where the actor is written or overridden.
    bool isOwn(const SceneActor& actor) const;

    /// The metrics of this document that would change the actor. Null if there are none.
    const Element* elementOf(const SceneActor& actor) const;

    /// Takes the text there too.
    void select(std::optional<std::size_t> actor);
    /// Opens the file that defines the actor, if that is another.
    void goToDefinition();

    bool isHidden(std::size_t actor) const { return m_hidden.contains(m_keys.at(actor)); }
    bool isSolo(std::size_t actor) const { return m_solo.contains(m_keys.at(actor)); }
    bool hasAnyHidden() const { return !m_hidden.empty() || !m_solo.empty(); }
    void toggleHidden(std::size_t actor) { toggle(m_hidden, actor); }
    void toggleSolo(std::size_t actor) { toggle(m_solo, actor); }
    void showAll();
    /// Leaves out what is hidden, and what solos and the settings hide. Guesses are faint until selected.
    const SceneStyle& style() const { return m_style; }
    /// Leaves out all but the selected actor.
    SceneStyle styleAlone() const;

signals:
    /// Also sent for each new recording.
    void changed();

private:
    void followRecording();
    void followFocus();
    void followLine(int line);
    void take(std::optional<std::size_t> actor);
    void toggle(std::set<std::string>& keys, std::size_t actor);
    std::set<std::size_t> allBut(const std::vector<std::size_t>& kept) const;
    void restyle();

    ThemeDocument& m_document;
    Focus& m_focus;
    Rehearsal& m_rehearsal;
    Settings& m_settings;
    std::vector<std::string> m_keys;
    std::optional<std::size_t> m_index;
    std::string m_key;         ///< Outlasts a recording that lacks the actor.
    bool m_awaitsFocus = true; ///< The focus has moved to what the recording may not have yet.
    std::optional<int> m_line; ///< Of the cursor in a Lua file, while the selection follows it.
    std::set<std::string> m_hidden;
    std::set<std::string> m_solo;
    SceneStyle m_style;
};

} // namespace footwork::theme
