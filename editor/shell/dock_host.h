#pragma once

#include "editor/shell/editor.h"

#include <QMap>

class QDockWidget;
class QMainWindow;

namespace footwork {

/// The window's docks. Each holds the panels of all open editors, and shows the current one's.
/// Each kind of document has a layout of its own, which is kept in the settings.
class DockHost : public QObject {
public:
    DockHost(QMainWindow& window, Settings& settings);

    /// Takes the panels' widgets, and deletes them in `remove`.
    void add(const Editor& editor, const std::vector<Panel>& panels);
    void remove(const Editor& editor);
    /// Lays the window out for the editor, which may be null.
    void showPanelsOf(const Editor* editor);
    void reveal(const QString& id, bool takesKeyboard);
    /// Closes the dock if it can be seen, and else reveals it.
    void toggle(const QString& id);
    /// Opens a closed dock whenever this editor is shown, until the user closes it. The stored layout never has it.
    void lend(const QString& id, const Editor& editor);
    void setTitle(const QString& id, const QString& title);
    void resetLayout();

    /// The current editor's, whether they are open or not.
    QList<QDockWidget*> docks() const;
    /// Null until an editor has brought such a panel.
    QDockWidget* dock(const QString& id) const { return m_docks.value(id); }

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QDockWidget* create(const Panel& panel);
    void openLoan();
    void closeLoan();
    void clear();
    void storeLayout();
    bool restoreLayout();
    void settle();
    void floatTab(const QString& title) const;
    void fitTitles() const;

    QMainWindow& m_window;
    Settings& m_settings;
    QMap<QString, QDockWidget*> m_docks;
    QMap<const Editor*, std::vector<Panel>> m_panels;
    std::vector<Panel> m_shown;
    const Editor* m_editor = nullptr;
    QMap<const Editor*, QString> m_loans;
    QDockWidget* m_lent = nullptr;
    QByteArray m_layoutKey;
    bool m_isArranging = false;
};

} // namespace footwork
