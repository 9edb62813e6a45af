#pragma once

#include "editor/shell/editor.h"

class QMenu;

namespace footwork {

class DockHost;
class KeyMap;
class MainWindow;

/// The menu bar: the shell's own actions, with the current editor's among them.
class WindowMenus : public QObject {
    Q_OBJECT

public:
    WindowMenus(MainWindow& window, Settings& settings, DockHost& docks);

    /// The ways to open or begin a document.
    const QList<QAction*>& startActions() const { return m_start; }

    /// `editor` is null on the start page.
    void show(const Editor* editor, const QList<QAction*>& transportActions);

private:
    void makeStartActions();
    void followRecentFiles(const Settings& settings);
    void makeFileActions();

    MainWindow& m_window;
    const DockHost& m_docks;
    KeyMap* m_keys;
    QMenu* m_file;
    QMenu* m_edit;
    QMenu* m_view;
    QMenu* m_playback;
    QMenu* m_help;
    QMenu* m_panels;
    QMenu* m_recent;
    QList<QAction*> m_start;
    /// The same for the File menu, where most are in submenus.
    QList<QAction*> m_opening;
    QList<QAction*> m_saving;
    QList<QAction*> m_closing;
    QList<QAction*> m_history;
    QList<QAction*> m_appearance;
    QList<QAction*> m_panelCommands;
    QAction* m_resetLayout = nullptr;
    QAction* m_quit = nullptr;
    QAction* m_editKeys = nullptr;
};

} // namespace footwork
