#include "editor/shell/window_menus.h"

#include "editor/shell/actions.h"
#include "editor/shell/help/help_actions.h"
#include "editor/shell/keeping/last_window.h"
#include "editor/shell/keys/control_keys.h"
#include "editor/shell/keys/key_editor.h"
#include "editor/shell/language_menu.h"
#include "editor/shell/main_window.h"
#include "editor/shell/panel_actions.h"
#include "editor/shell/saving.h"

#include <QDir>
#include <QDockWidget>
#include <QMenuBar>

namespace footwork {
namespace {

/// Fills the menu with the groups, a line between each two.
void fill(QMenu* menu, std::initializer_list<QList<QAction*>> groups)
{
    menu->clear();
    for (const QList<QAction*>& group : groups) {
        menu->addActions(group);
        menu->addSeparator();
    }
}

} // namespace

WindowMenus::WindowMenus(MainWindow& window, Settings& settings, DockHost& docks)
    : QObject(&window),
      m_window(window),
      m_docks(docks),
      m_keys(new KeyMap(settings, this)),
      m_file(new QMenu(tr("&File"), &window)),
      m_edit(new QMenu(tr("&Edit"), &window)),
      m_view(new QMenu(tr("&View"), &window)),
      m_playback(new QMenu(tr("&Playback"), &window)),
      m_help(new QMenu(tr("&Help"), &window)),
      m_panels(new QMenu(tr("&Panels"), &window)),
      m_recent(new QMenu(tr("Open &Recent"), &window))
{
    reserveControlKeys(*this);
    makeStartActions();
    followRecentFiles(settings);
    makeFileActions();
    m_history = {window.histories().createUndoAction(this, tr("&Undo")),
                 window.histories().createRedoAction(this, tr("&Redo"))};
    m_history[0]->setObjectName("edit.undo");
    m_history[1]->setObjectName("edit.redo");
    m_history[0]->setShortcuts(QKeySequence::listFromString("Ctrl+Z"));
    m_history[1]->setShortcuts(QKeySequence::listFromString("Ctrl+Y; Ctrl+Shift+Z"));
    m_editKeys = makeAction(this, {"edit.keys", tr("Change Keys…")},
                            [this, &settings] { (new KeyEditor(*m_keys, settings, &m_window))->open(); });
    m_appearance = {
        makeToggle(this, {"view.light", tr("&Light Scheme")}, settings, settings::lightScheme),
        makeLanguageMenu(window, settings)->menuAction(),
        makeToggle(this, {"view.reopenFiles", tr("Reopen Files at Start")}, settings, settings::reopensFiles)};
    m_panelCommands = makePanelActions(window, docks);
    m_resetLayout = makeAction(this, {"view.resetLayout", tr("&Reset Layout")}, [&docks] { docks.resetLayout(); });
    m_help->addActions(makeHelpActions(window, *m_keys, *m_editKeys));
}

void WindowMenus::show(const Editor* editor, const QList<QAction*>& transportActions)
{
    const Chrome chrome = editor ? editor->chrome() : Chrome();
    for (QAction* action : m_saving + m_closing) {
        action->setEnabled(editor != nullptr);
    }
    // A folder is saved file by file.
    for (QAction* action : m_saving.sliced(1)) {
        action->setEnabled(editor != nullptr && !QFileInfo(m_window.currentEditor()->document().path()).isDir());
    }
    for (QAction* action : m_panelCommands + QList{m_panels->menuAction(), m_resetLayout}) {
        action->setVisible(editor != nullptr);
    }
    QList<QAction*> toggles;
    std::ranges::transform(m_docks.docks(), std::back_inserter(toggles), &QDockWidget::toggleViewAction);
    fill(m_panels, {toggles, m_panelCommands});
    fill(m_file, {m_opening, m_saving, chrome.fileActions, m_closing, {m_quit}});
    fill(m_edit, {m_history, chrome.editActions, {m_editKeys}});
    fill(m_view, {chrome.viewActions, {m_panels->menuAction(), m_resetLayout}, m_appearance});
    fill(m_playback, {transportActions, chrome.playbackActions});

    QMenuBar* bar = m_window.menuBar();
    bar->clear();
    for (QMenu* menu : editor ? QList{m_file, m_edit, m_view} + chrome.menus + QList{m_playback, m_help}
                              : QList{m_file, m_view, m_help}) {
        bar->addMenu(menu);
    }
    m_keys->adopt(*bar, editor);
}

void WindowMenus::makeStartActions()
{
    MainWindow& window = m_window;
    m_start += makeAction(this, {"file.open", tr("&Open…"), "Ctrl+O", "folder"}, [&window] { window.chooseAndOpen(); });
    m_start.back()->setStatusTip(tr("Saving changes only the bytes that you edit."));
    QMap<Starter::Kind, QList<QAction*>> byKind{{Starter::Kind::Open, m_start}};
    for (const auto& workspace : window.workspaces()) {
        for (const Starter& starter : workspace->starters()) {
            m_start += makeAction(this, {starter.id, starter.title, starter.keys, starter.icon},
                                  [&window, starter] { window.start(starter); });
            m_start.back()->setStatusTip(starter.description);
            byKind[starter.kind] += m_start.back();
        }
    }
    const auto submenu = [&](const QString& title, Starter::Kind kind) {
        auto* menu = new QMenu(title, &window);
        menu->addActions(byKind.value(kind));
        return menu->menuAction();
    };
    m_opening << submenu(tr("&New"), Starter::Kind::New) << byKind.value(Starter::Kind::Open) << m_recent->menuAction()
              << submenu(tr("Sa&mples"), Starter::Kind::Sample);
}

void WindowMenus::followRecentFiles(const Settings& settings)
{
    MainWindow& window = m_window;
    m_recent->menuAction()->setEnabled(!settings.recentFiles().isEmpty());
    connect(&settings, &Settings::changed, this,
            [this, &settings] { m_recent->menuAction()->setEnabled(!settings.recentFiles().isEmpty()); });
    connect(m_recent, &QMenu::aboutToShow, this, [this, &window, &settings] {
        m_recent->clear();
        for (const QString& path : settings.recentFiles()) {
            m_recent->addAction(withoutMnemonic(QDir::toNativeSeparators(path)), &window,
                                [&window, path] { window.open(path); });
        }
    });
}

void WindowMenus::makeFileActions()
{
    MainWindow& window = m_window;
    m_saving = {
        makeAction(this, {"file.save", tr("&Save"), "Ctrl+S"},
                   [&window] { save(window.currentEditor()->document(), &window); }),
        makeAction(this, {"file.saveAs", tr("Save &As…"), "Ctrl+Shift+S"},
                   [&window] { saveAs(window.currentEditor()->document(), &window); }),
        makeAction(this, {"file.versions", tr("Earlier &Versions…")}, [&window] { window.showVersions(); }),
    };
    m_closing = {
        makeAction(this, {"file.nextTab", tr("Next &Tab"), "Ctrl+Tab"}, [&window] { window.stepTab(1); }),
        makeAction(this, {"file.previousTab", tr("&Previous Tab"), "Ctrl+Shift+Tab"},
                   [&window] { window.stepTab(-1); }),
        makeAction(this, {"file.close", tr("&Close"), "Ctrl+W"},
                   [&window] { window.closeEditor(window.currentEditor()); }),
    };
    m_quit = makeAction(this, {"file.quit", tr("&Quit"), "Ctrl+Q"}, [&window] { window.close(); });
}

} // namespace footwork
