#pragma once

#include <QDialog>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace footwork {

/// Finds any menu item by a few letters of its name, shows its keys, and runs it.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    /// Deletes itself when it closes.
    CommandPalette(const QList<QAction*>& menus, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addCommands(const QList<QAction*>& actions, const QString& path);
    void filter(const QString& search);
    /// Returns the best, or null.
    QTreeWidgetItem* showMatches(const QString& search, int role);
    void runCurrent();

    QLineEdit* m_search;
    QTreeWidget* m_list;
    QTreeWidgetItem* m_noMatch = nullptr; ///< The last row.
};

} // namespace footwork
