#include "editor/shell/dock_host.h"

#include "editor/shell/dock_arrangement.h"
#include "editor/shell/editor_kind.h"
#include "editor/shell/splitter_memory.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QScopedValueRollback>
#include <QStackedWidget>
#include <QTabBar>

namespace footwork {
namespace {

class PanelStack : public QStackedWidget {
public:
    QSize sizeHint() const override { return QSize(21, 30) * fontMetrics().height(); }
    QSize minimumSizeHint() const override { return QSize(10, 3) * fontMetrics().height(); }

protected:
    /// Keys that a floating dock has no use for go no further, so it hands Esc to the main window.
    void keyPressEvent(QKeyEvent* event) override
    {
        if (QWidget* main = window()->parentWidget(); main && event->key() == Qt::Key_Escape) {
            main->activateWindow();
            main->setFocus();
        } else {
            QStackedWidget::keyPressEvent(event);
        }
    }
};

QStackedWidget& stackOf(const QDockWidget* dock)
{
    return *static_cast<QStackedWidget*>(dock->widget());
}

} // namespace

DockHost::DockHost(QMainWindow& window, Settings& settings) : m_window(window), m_settings(settings)
{
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.installEventFilter(this);
}

void DockHost::add(const Editor& editor, const std::vector<Panel>& panels)
{
    for (const Panel& panel : panels) {
        if (!m_docks.contains(panel.id)) {
            m_docks.insert(panel.id, create(panel));
        }
        if (panel.widget->accessibleName().isEmpty()) {
            panel.widget->setAccessibleName(panel.title);
        }
        stackOf(m_docks[panel.id]).addWidget(panel.widget);
        m_panels[&editor].push_back(panel);
    }
}

void DockHost::remove(const Editor& editor)
{
    m_loans.remove(&editor);
    for (const Panel& panel : m_panels.take(&editor)) {
        delete panel.widget;
    }
}

void DockHost::showPanelsOf(const Editor* editor)
{
    closeLoan();
    const auto opening = qScopeGuard([this] { openLoan(); });
    m_editor = editor;
    const std::vector<Panel> panels = m_panels.value(editor);
    for (const Panel& panel : panels) {
        stackOf(m_docks[panel.id]).setCurrentWidget(panel.widget);
    }
    // A theme's metrics have more panels than its scripts, and a layout fits only the panels that it was made of.
    const QByteArray key = editor ? QString("layout/%1%2").arg(kindOf(*editor)).arg(panels.size()).toUtf8() : "";
    if (key == m_layoutKey) {
        m_shown = panels;
        return;
    }
    storeLayout();
    const QScopedValueRollback arranging(m_isArranging, true);
    clear();
    m_shown = panels;
    m_layoutKey = key;
    if (editor && (!m_window.isVisible() || !restoreLayout())) {
        clear();
        arrangeAsAtFirst(m_window, m_shown);
    }
    settle();
}

void DockHost::reveal(const QString& id, bool takesKeyboard)
{
    if (QDockWidget* dock = m_docks.value(id); docks().contains(dock)) {
        dock->show();
        dock->raise();
        if (takesKeyboard) {
            dock->activateWindow();
            stackOf(dock).currentWidget()->setFocus();
        }
    }
}

void DockHost::toggle(const QString& id)
{
    if (QDockWidget* dock = m_docks.value(id); dock && dock->isVisible() && !isParked(*dock)) {
        dock->close();
    } else {
        reveal(id, false);
    }
}

void DockHost::lend(const QString& id, const Editor& editor)
{
    m_loans[&editor] = id;
}

void DockHost::setTitle(const QString& id, const QString& title)
{
    if (QDockWidget* dock = m_docks.value(id)) {
        dock->setWindowTitle(title);
    }
}

void DockHost::resetLayout()
{
    const QScopedValueRollback arranging(m_isArranging, true);
    clear();
    arrangeAsAtFirst(m_window, m_shown);
    settle();
    resetSizesIn(*m_editor, m_settings);
    m_window.setFocus();
}

QList<QDockWidget*> DockHost::docks() const
{
    QList<QDockWidget*> inUse;
    for (const Panel& panel : m_shown) {
        inUse += m_docks[panel.id];
    }
    return inUse;
}

bool DockHost::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Close) {
        storeLayout();
    } else if (event->type() == QEvent::Show && !event->spontaneous() && !m_layoutKey.isEmpty()) {
        // Restored any earlier, docks lose their sizes.
        const auto opening = qScopeGuard([this] { openLoan(); });
        const QScopedValueRollback arranging(m_isArranging, true);
        clear();
        if (!restoreLayout()) {
            clear();
            arrangeAsAtFirst(m_window, m_shown);
        }
        settle();
        // A window manager keeps a floating dock in front only of a window that it has seen already.
        for (QDockWidget* dock : docks()) {
            if (dock->isFloating() && dock->isVisible()) {
                dock->hide();
                QMetaObject::invokeMethod(dock, &QWidget::show, Qt::QueuedConnection);
            }
        }
    } else if (event->type() == QEvent::ChildPolished) {
        // The window makes a bar for each group of tabbed docks. Those have no title to be dragged out by.
        if (auto* bar = qobject_cast<QTabBar*>(static_cast<QChildEvent*>(event)->child())) {
            bar->setFocusPolicy(Qt::NoFocus);
            connect(bar, &QTabBar::tabBarDoubleClicked, this, [this, bar](int tab) { floatTab(bar->tabText(tab)); });
        }
    }
    return false;
}

QDockWidget* DockHost::create(const Panel& panel)
{
    auto* dock = new QDockWidget(panel.title, &m_window);
    dock->setObjectName(panel.id);
    dock->toggleViewAction()->setObjectName("panel." + panel.id);
    dock->setWidget(new PanelStack);
    dock->setAcceptDrops(true); // for when it floats
    dock->hide();
    const auto fitLater = [this] { QMetaObject::invokeMethod(this, &DockHost::fitTitles, Qt::QueuedConnection); };
    connect(dock, &QDockWidget::dockLocationChanged, this, fitLater);
    connect(dock, &QDockWidget::topLevelChanged, this, fitLater);
    connect(dock->toggleViewAction(), &QAction::toggled, this, fitLater);
    if (panel.docking == Docking::Occasional) {
        connect(dock->toggleViewAction(), &QAction::toggled, this, [this, dock](bool isShown) {
            if (isShown && !m_isArranging && m_window.isVisible() && !dock->isFloating()) {
                makeRoomFor(*dock, m_window, m_shown);
            } else if (dock == m_lent && dock->isHidden()) {
                m_lent = nullptr;
                m_loans.remove(m_editor);
            }
        });
    }
    return dock;
}

void DockHost::openLoan()
{
    const QString id = m_loans.value(m_editor);
    if (QDockWidget* dock = m_docks.value(id); dock && dock->isHidden() && m_window.isVisible()) {
        reveal(id, false);
        m_lent = dock;
        settle();
    }
}

void DockHost::closeLoan()
{
    if (QDockWidget* dock = std::exchange(m_lent, nullptr)) {
        dock->hide();
    }
}

void DockHost::clear()
{
    closeLoan();
    for (QDockWidget* dock : docks()) {
        dock->hide();
        dock->setFloating(false);
        m_window.removeDockWidget(dock);
    }
}

void DockHost::storeLayout()
{
    closeLoan();
    // Until the window is shown, its docks have no sizes.
    if (!m_layoutKey.isEmpty() && m_window.isVisible()) {
        m_settings.set({m_layoutKey.constData(), QString()}, QString(m_window.saveState().toBase64()));
    }
}

bool DockHost::restoreLayout()
{
    const QString state = m_settings.get(Setting{m_layoutKey.constData(), QString()});
    const QByteArray bare = m_window.saveState();
    if (!m_window.restoreState(QByteArray::fromBase64(state.toLatin1()))) {
        m_window.restoreState(bare); // after a damaged state, Qt lays nothing out until it has read a sound one
        return false;
    }
    return std::ranges::all_of(
        docks(), [this](QDockWidget* dock) { return m_window.dockWidgetArea(dock) != Qt::NoDockWidgetArea; });
}

void DockHost::settle()
{
    fitTitles();
    if (m_window.isVisible()) {
        m_window.layout()->activate();
    }
}

void DockHost::floatTab(const QString& title) const
{
    for (QDockWidget* dock : docks()) {
        if (dock->windowTitle() == title) {
            toggleFloating(*dock);
        }
    }
}

/// A tab is title enough.
void DockHost::fitTitles() const
{
    for (QDockWidget* dock : docks()) {
        const auto isBeside = [](const QDockWidget* other) { return !other->isHidden() && !other->isFloating(); };
        const bool hasTab = !dock->isFloating() && std::ranges::any_of(m_window.tabifiedDockWidgets(dock), isBeside);
        if (QWidget* noTitle = dock->titleBarWidget(); noTitle && !hasTab) {
            dock->setTitleBarWidget(nullptr);
            delete noTitle;
        } else if (!noTitle && hasTab) {
            dock->setTitleBarWidget(new QWidget);
            dock->titleBarWidget()->setFixedHeight(0);
        }
    }
}

} // namespace footwork
