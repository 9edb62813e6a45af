#pragma once

#include "core/theme/choices.h"
#include "editor/theme/focus.h"

namespace footwork::theme {

/// The choices of the group in focus, and the one that the player would be on.
class ChoiceList : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<std::string(const Theme& theme, std::string_view group)>;

    ChoiceList(ThemeDocument& document, Focus& focus);

    /// Null for a group that has none.
    const Choices* choices() const { return m_choices ? &*m_choices : nullptr; }
    int count() const { return m_choices ? static_cast<int>(m_choices->list.size()) : 0; }
    int index() const { return m_index; }
    /// Null while the list is empty.
    const Choice* current() const;
    /// Whether the preview has the list, and gives it the arrow keys.
    bool isShown() const { return m_isFormOpen && count() > 0; }
    const std::string& game() const { return m_game; }

    void setIndex(int index);
    void setGame(std::string game);
    void setFormOpen(bool isOpen);
    /// Makes one step in the history, and then goes to the choice at `index`.
    void change(const QString& label, const Edit& edit, int index);

signals:
    void changed();
    void refused(const QString& why);

private:
    void read();

    ThemeDocument& m_document;
    Focus& m_focus;
    std::string m_group;
    std::string m_game = "dance";
    std::optional<Choices> m_choices;
    int m_index = 0;
    bool m_isFormOpen = false;
};

} // namespace footwork::theme
