#include "editor/shell/main_window.h"

#include "core/text/bounds.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/document_tabs.h"
#include "editor/shell/file_drops.h"
#include "editor/shell/keeping/last_window.h"
#include "editor/shell/keeping/safekeeping.h"
#include "editor/shell/panel_actions.h"
#include "editor/shell/panel_buttons.h"
#include "editor/shell/problems_view.h"
#include "editor/shell/saving.h"
#include "editor/shell/start_page.h"
#include "editor/shell/status_readout.h"
#include "editor/shell/transport_bar.h"
#include "editor/shell/widgets.h"
#include "editor/shell/window_menus.h"

#include <QCloseEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QUndoView>

namespace footwork {
namespace {

std::vector<Panel> sharedPanels(Editor& editor)
{
    auto* history = new KeepingCurrentInView<QUndoView>(&editor.document().history());
    history->setEmptyLabel(MainWindow::tr("As opened"));
    history->setFrameShape(QFrame::NoFrame);
    history->setFocusPolicy(Qt::TabFocus);
    history->setUniformItemSizes(true);
    // A folder is opened to be checked.
    const bool areOpen = QFileInfo(editor.document().path()).isDir();
    return {{problemsPanelId, PanelButtons::tr("Problems"), Qt::BottomDockWidgetArea, new ProblemsView(editor),
             areOpen ? Docking::Own : Docking::Occasional},
            {historyPanelId, PanelButtons::tr("History"), Qt::BottomDockWidgetArea, history,
             areOpen ? Docking::Tabbed : Docking::Occasional}};
}

} // namespace

MainWindow::MainWindow(Settings& settings, const QString& dataFolder, Workspaces workspaces)
    : m_settings(settings),
      m_workspaces(std::move(workspaces)),
      m_safekeeping(std::make_unique<Safekeeping>(*this, dataFolder)),
      m_docks(*this, settings),
      m_pages(new QStackedWidget),
      m_tabs(new DocumentTabs),
      m_transportBar(new TransportBar(settings)),
      m_readout(new StatusReadout),
      m_panelButtons(new PanelButtons(m_docks)),
      m_menus(new WindowMenus(*this, settings, m_docks))
{
    auto* startPage = new StartPage(m_menus->startActions(), settings);
    connect(startPage, &StartPage::fileChosen, this, &MainWindow::open);
    connect(m_tabs, &QTabWidget::currentChanged, this, &MainWindow::showCurrent);
    connect(m_tabs, &QTabWidget::tabCloseRequested, this, [this](int index) { closeEditor(m_tabs->editorAt(index)); });
    m_pages->addWidget(startPage);
    m_pages->addWidget(m_tabs);
    setCentralWidget(m_pages);
    addToolBar(m_transportBar);
    statusBar()->addWidget(m_readout, 1);
    statusBar()->addPermanentWidget(m_panelButtons);
    statusBar()->setSizeGripEnabled(false);
    takeAllFileDrops(*this);
    // A click on anything that does not want the keyboard gives it to the editor, which also ends any typing.
    setFocusPolicy(Qt::ClickFocus);
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(0, 32)));
    placeAsRemembered(*this, settings);
    showCurrent();
}

MainWindow::~MainWindow()
{
    while (Editor* editor = currentEditor()) {
        remove(editor);
    }
}

void MainWindow::open(const QString& path)
{
    if (m_tabs->showTabOf(path)) {
        return;
    }
    // A folder may lead to a file, and a file to a folder, which may be open already.
    if (std::unique_ptr<Editor> editor = load(path, {});
        editor && (editor->document().isNew() || !m_tabs->showTabOf(editor->document().path()))) {
        Editor& added = *editor;
        add(std::move(editor), m_tabs->count());
        // Pasted and blank levels come by a file that is gone by now, and are never the same document twice.
        if (QFileInfo::exists(path)) {
            m_safekeeping->recover(added);
        }
    }
}

Editor* MainWindow::openUnsaved(const QString& path, const Contents& contents)
{
    try {
        for (const auto& workspace : m_workspaces) {
            if (std::unique_ptr<Editor> editor = workspace->openUnsaved(path, contents)) {
                add(std::move(editor), m_tabs->count());
                return currentEditor();
            }
        }
    } catch (const Failure& failure) {
        showFailure(this, tr("%1 did not open.").arg(QFileInfo(path).fileName()), failure.diagnostic());
    }
    return nullptr;
}

void MainWindow::resume()
{
    if (currentEditor()) {
        m_safekeeping->offerAll();
        return;
    }
    reopenRememberedFiles(*this, m_settings);
    m_safekeeping->recoverAll();
}

void MainWindow::chooseAndOpen()
{
    QStringList filters;
    for (const auto& workspace : m_workspaces) {
        filters += workspace->nameFilters();
    }
    const QString near = currentEditor() ? currentEditor()->document().path() : m_settings.recentFiles().value(0);
    for (const QString& path :
         QFileDialog::getOpenFileNames(this, tr("Open"), QFileInfo(near).path(), filters.join(";;"))) {
        open(path);
    }
}

void MainWindow::start(const Starter& starter)
{
    try {
        if (const QString path = starter.chooseFile(this); !path.isEmpty()) {
            open(path);
        }
    } catch (const Failure& failure) {
        showFailure(this, tr("That did not open."), failure.diagnostic());
    }
}

bool MainWindow::closeEditor(Editor* editor)
{
    if (!askToClose(editor)) {
        return false;
    }
    discardEditor(editor);
    return true;
}

void MainWindow::discardEditor(Editor* editor)
{
    Safekeeping::giveUp(*editor);
    remove(editor);
    rememberFiles(*this, m_settings);
}

void MainWindow::showVersions()
{
    m_safekeeping->showVersions(*currentEditor());
}

void MainWindow::stepTab(int steps)
{
    m_tabs->step(steps);
}

Editor* MainWindow::currentEditor() const
{
    return m_tabs->editorAt(m_tabs->currentIndex());
}

QList<Editor*> MainWindow::editors() const
{
    return m_tabs->editors();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    // No tab closes until all may, so that cancelling at the last loses nothing.
    for (Editor* editor : editors()) {
        if (!askToClose(editor)) {
            event->ignore();
            return;
        }
    }
    rememberWindow(*this, m_settings);
    for (Editor* editor : editors()) {
        Safekeeping::giveUp(*editor);
    }
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && currentEditor()) {
        currentEditor()->setFocus();
    } else if (event->modifiers() == Qt::ShiftModifier && (event->key() == Qt::Key_F5 || event->key() == Qt::Key_F6)) {
        // In a chart these go from song to song, and never get here.
        stepTab(event->key() == Qt::Key_F5 ? -1 : 1);
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

bool MainWindow::focusNextPrevChild(bool isNext)
{
    bool hasMoved = QMainWindow::focusNextPrevChild(isNext);
    while (hasMoved && isBehindATab(focusWidget()) && currentEditor() && currentEditor()->isVisible()) {
        hasMoved = QMainWindow::focusNextPrevChild(isNext);
    }
    return hasMoved;
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile));
}

void MainWindow::dropEvent(QDropEvent* event)
{
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile()) {
            open(url.toLocalFile());
        }
    }
}

bool MainWindow::askToClose(Editor* editor)
{
    if (editor->document().isModified()) {
        m_tabs->setCurrentWidget(editor);
    }
    return mayClose(editor->document(), this);
}

std::unique_ptr<Editor> MainWindow::load(const QString& path, const QByteArray& encoding)
{
    try {
        QStringList kinds;
        for (const auto& workspace : m_workspaces) {
            if (workspace->canOpen(path)) {
                return workspace->open(path, encoding);
            }
            kinds += workspace->nameFilters();
        }
        throw Failure("unknown-format", tr("Footwork opens these kinds of file:") + '\n' + kinds.join('\n'), path);
    } catch (const Failure& failure) {
        showFailure(this, tr("%1 did not open.").arg(QFileInfo(path).fileName()), failure.diagnostic());
    } catch (const std::bad_alloc&) {
        showFailure(this, tr("%1 did not open.").arg(QFileInfo(path).fileName()), outOfMemory(path).diagnostic());
    }
    return nullptr;
}

void MainWindow::add(std::unique_ptr<Editor> owned, int index)
{
    Editor* editor = owned.get();
    Document& document = editor->document();
    m_docks.add(*editor, editor->chrome().panels);
    m_docks.add(*editor, sharedPanels(*editor));
    m_panelButtons->meet(*editor);
    m_histories.addStack(&document.history());
    m_safekeeping->guard(*editor);

    const auto remember = [this, &document] {
        if (!document.isNew()) {
            m_settings.addRecentFile(document.path());
            rememberFiles(*this, m_settings);
        }
    };
    connect(&document, &Document::saved, this, remember);
    connect(&document, &Document::saved, this, &MainWindow::showNames);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &MainWindow::showNames);
    connect(editor, &Editor::panelWanted, this,
            [this](const QString& id, bool takesKeyboard) { m_docks.reveal(id, takesKeyboard); });
    connect(
        editor, &Editor::reopenWanted, editor, [this, editor](const QByteArray& encoding) { reopen(editor, encoding); },
        Qt::QueuedConnection);
    connect(editor, &Editor::openWanted, this, [this](const QString& path, int line) {
        open(path);
        if (m_tabs->showTabOf(path)) {
            currentEditor()->showLine(line);
        }
    });
    connect(editor, &Editor::statusChanged, this, [this, editor] {
        if (editor == currentEditor()) {
            m_readout->setTexts(editor->status());
        }
    });
    m_tabs->setCurrentIndex(m_tabs->insertTab(index, owned.release(), {}));
    remember();
}

void MainWindow::remove(Editor* editor)
{
    const std::unique_ptr<Editor> owned(editor);
    Safekeeping::unguard(*editor);
    m_tabs->removeTab(m_tabs->indexOf(editor));
    editor->document().history().disconnect(this);
    m_docks.remove(*editor);
    showNames();
}

void MainWindow::reopen(Editor* editor, const QByteArray& encoding)
{
    if (!mayClose(editor->document(), this)) {
        return;
    }
    if (std::unique_ptr<Editor> reopened = load(editor->document().path(), encoding)) {
        add(std::move(reopened), m_tabs->indexOf(editor));
        discardEditor(editor);
    }
}

void MainWindow::showCurrent()
{
    Editor* editor = currentEditor();
    m_pages->setCurrentIndex(editor ? 1 : 0);
    m_histories.setActiveStack(editor ? &editor->document().history() : nullptr);
    m_docks.showPanelsOf(editor);
    m_panelButtons->follow(editor);
    m_transportBar->attach(editor ? &editor->transport() : nullptr,
                           editor ? editor->chrome().toolBarActions : QList<QAction*>());
    m_transportBar->showSoundControls(editor && editor->chrome().hasSound);
    m_menus->show(editor, m_transportBar->menuActions());
    m_readout->setTexts(editor ? editor->status() : QStringList());
    showNames();
    setFocusProxy(editor ? editor : m_pages->currentWidget());
    setFocus();
}

void MainWindow::showNames()
{
    m_tabs->showNames();
    if (!currentEditor()) {
        setWindowModified(false);
        setWindowTitle("Footwork");
        return;
    }
    const Document& document = currentEditor()->document();
    setWindowTitle(document.name().replace("[*]", "[*][*]") + "[*] - Footwork");
    setWindowModified(document.isModified());
}

} // namespace footwork
