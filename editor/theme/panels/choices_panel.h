#pragma once

#include "editor/shell/value_field.h"
#include "editor/theme/theme_state.h"

class QFormLayout;
class QLabel;
class QTreeWidget;

namespace footwork::theme {

/// The form for a ScreenSelect's choices.
class ChoicesPanel : public QWidget {
    Q_OBJECT

public:
    explicit ChoicesPanel(ThemeState& state);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeButtons();
    void makeFields();
    ValueField* addField(QFormLayout& form, const QString& label, ValueField* field,
                         std::function<void(const QString&)> commit);
    void move(int distance);
    void rename(const QString& name);
    void refresh();
    void refreshList();
    void refreshFields();
    QString advice() const;

    ThemeState& m_state;
    ChoiceList& m_choices;
    QFormLayout* m_head;
    QFormLayout* m_fields;
    QTreeWidget* m_list;
    QLabel* m_advice;
    ValueField* m_form = nullptr;
    ValueField* m_game = nullptr;
    ValueField* m_name = nullptr;
    ValueField* m_commands = nullptr;
    ValueField* m_level = nullptr;
    std::array<ValueField*, 3> m_triple{};
};

} // namespace footwork::theme
