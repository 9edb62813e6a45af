#pragma once

#include "editor/shell/dock_host.h"
#include "editor/shell/workspace.h"

#include <QMainWindow>
#include <QUndoGroup>

class QStackedWidget;

namespace footwork {

class DocumentTabs;
class PanelButtons;
class Safekeeping;
class StatusReadout;
class TransportBar;
class WindowMenus;

/// Documents in tabs, with the current one's docks, menus and transport.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Settings& settings, const QString& dataFolder, Workspaces workspaces);
    ~MainWindow() override;

    /// Opens the file in a new tab, or goes to the tab that has it. Says why when it cannot.
    void open(const QString& path);
    /// In a new tab. Null when no workspace takes the contents.
    Editor* openUnsaved(const QString& path, const Contents& contents);
    /// Opens what was open last time, and all unsaved work that was left. With a file open, it only offers that work.
    void resume();
    void chooseAndOpen();
    void start(const Starter& starter);
    /// False when the user keeps it open.
    bool closeEditor(Editor* editor);
    /// Closes it without asking, and gives up its unsaved work.
    void discardEditor(Editor* editor);
    void showVersions();
    void stepTab(int steps);

    /// Null on the start page.
    Editor* currentEditor() const;
    /// In the order of their tabs.
    QList<Editor*> editors() const;
    const Workspaces& workspaces() const { return m_workspaces; }
    QUndoGroup& histories() { return m_histories; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool isNext) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Shows its unsaved work, and asks what to do with that. True when it may be closed.
    bool askToClose(Editor* editor);
    std::unique_ptr<Editor> load(const QString& path, const QByteArray& encoding);
    void add(std::unique_ptr<Editor> owned, int index);
    void remove(Editor* editor);
    void reopen(Editor* editor, const QByteArray& encoding);
    void showCurrent();
    void showNames();

    Settings& m_settings;
    Workspaces m_workspaces;
    std::unique_ptr<Safekeeping> m_safekeeping;
    QUndoGroup m_histories;
    DockHost m_docks;
    QStackedWidget* m_pages;
    DocumentTabs* m_tabs;
    TransportBar* m_transportBar;
    StatusReadout* m_readout;
    PanelButtons* m_panelButtons;
    WindowMenus* m_menus;
};

} // namespace footwork
