#pragma once

#include <QDialog>

class QLineEdit;
class QTreeWidget;

namespace footwork {

class KeyMap;

/// The keys in force for the current document, by menu. It can stay open beside the window.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    ShortcutSheet(const KeyMap& keys, QAction& editKeys, QWidget* parent);

private:
    void fill();

    const KeyMap& m_keys;
    QLineEdit* m_search;
    QTreeWidget* m_list;
};

} // namespace footwork
