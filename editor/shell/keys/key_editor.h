#pragma once

#include "editor/shell/keys/key_map.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace footwork {

/// Lists the window's commands with their keys and conflicts, and changes them at once.
class KeyEditor : public QDialog {
    Q_OBJECT

public:
    /// Deletes itself when it closes.
    KeyEditor(KeyMap& map, Settings& settings, QWidget* parent);

protected:
    bool event(QEvent* event) override;

private:
    enum class Capture { None, Replacing, Adding };

    QComboBox* makePresetList(Settings& settings);
    QLayout* makeButtons();
    const BoundCommand* current() const;
    void fill();
    void filter();
    void describeCurrent();
    void capture(Capture mode);
    void take(const QKeyEvent& event);
    void takeFromRivals();

    KeyMap& m_map;
    QLineEdit* m_search;
    QTreeWidget* m_list;
    QLabel* m_message;
    QPushButton* m_resolve;
    QList<QPushButton*> m_commandButtons;
    Capture m_capture = Capture::None;
};

} // namespace footwork
