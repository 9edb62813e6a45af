#include "editor/shell/dock_host.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QScopedValueRollback>
#include <QStackedWidget>

namespace footwork {
namespace {

/// In lines of text. The docks at one side share its height in these proportions.
QSize firstSizeOf(const Panel& panel, bool isFirstInArea)
{
    if (panel.docking == Docking::Occasional) {
        return {21, 42};
    }
    switch (panel.area) {
    case Qt::BottomDockWidgetArea:
        return {20, 7};
    case Qt::LeftDockWidgetArea:
        return {15, isFirstInArea ? 22 : 16};
    default:
        return {21, isFirstInArea ? 16 : 21};
    }
}

class PanelStack : public QStackedWidget {
public:
    explicit PanelStack(QSize lines) : m_lines(lines) {}

    QSize sizeHint() const override { return m_lines * fontMetrics().height(); }
    QSize minimumSizeHint() const override { return {fontMetrics().height() * 10, fontMetrics().height() * 3}; }

private:
    QSize m_lines;
};

constexpr std::array sides{Qt::LeftDockWidgetArea, Qt::RightDockWidgetArea};

} // namespace

DockHost::DockHost(QMainWindow& window) : m_window(window)
{
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

void DockHost::add(const Editor& editor, const std::vector<Panel>& panels)
{
    Qt::DockWidgetAreas filled;
    for (const Panel& panel : panels) {
        Dock* found = find(panel.id);
        Dock& dock = found ? *found : create(panel, !filled.testFlag(panel.area));
        filled |= panel.area;
        dock.stack->addWidget(panel.widget);
        dock.panels.insert(&editor, panel.widget);
    }
}

void DockHost::remove(const Editor& editor)
{
    for (Dock& dock : m_docks) {
        delete dock.panels.take(&editor);
    }
}

void DockHost::showPanelsOf(const Editor* editor)
{
    const QScopedValueRollback switching(m_isSwitching, true);
    noteWidths();
    Qt::DockWidgetAreas changed;
    for (Dock& dock : m_docks) {
        QWidget* panel = dock.panels.value(editor);
        if (panel) {
            dock.stack->setCurrentWidget(panel);
        }
        if (dock.isInUse != (panel != nullptr)) {
            dock.wasClosed = dock.isInUse ? dock.widget->isHidden() : dock.wasClosed;
            dock.isInUse = panel != nullptr;
            dock.widget->setVisible(dock.isInUse && !dock.wasClosed);
            changed |= m_window.dockWidgetArea(dock.widget);
        }
    }
    if (changed) {
        restoreWidths();
    }
    for (const Qt::DockWidgetArea side : sides) {
        if (changed.testFlag(side)) {
            shareHeight(side);
        }
    }
}

void DockHost::reveal(const QString& id, bool takesKeyboard)
{
    if (const Dock* dock = find(id)) {
        dock->widget->show();
        dock->widget->raise();
        if (takesKeyboard) {
            dock->stack->currentWidget()->setFocus();
        }
    }
}

void DockHost::setTitle(const QString& id, const QString& title)
{
    if (const Dock* dock = find(id)) {
        dock->widget->setWindowTitle(title);
    }
}

QList<QAction*> DockHost::toggleActions() const
{
    QList<QAction*> actions;
    for (const Dock& dock : m_docks) {
        if (dock.isInUse) {
            actions.push_back(dock.widget->toggleViewAction());
        }
    }
    return actions;
}

DockHost::Dock* DockHost::find(const QString& id)
{
    const auto found = std::ranges::find(m_docks, id, [](const Dock& dock) { return dock.widget->objectName(); });
    return found == m_docks.end() ? nullptr : &*found;
}

DockHost::Dock& DockHost::create(const Panel& panel, bool isFirstInArea)
{
    auto* widget = new QDockWidget(panel.title);
    auto* stack = new PanelStack(firstSizeOf(panel, isFirstInArea));
    widget->setObjectName(panel.id);
    widget->toggleViewAction()->setObjectName("panel." + panel.id);
    widget->setWidget(stack);
    widget->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    m_window.addDockWidget(panel.area, widget);
    QDockWidget* front = widget;
    if (panel.docking == Docking::Tabbed) {
        QDockWidget* before = m_docks.back().widget;
        m_window.tabifyDockWidget(before, widget);
        front = m_docks.back().front;
        front->raise();
        // The tab is title enough.
        for (QDockWidget* tabbed : {before, widget}) {
            if (!tabbed->titleBarWidget()) {
                auto* noTitle = new QWidget;
                noTitle->setFixedHeight(0);
                tabbed->setTitleBarWidget(noTitle);
            }
        }
    }
    const bool isOccasional = panel.docking == Docking::Occasional;
    if (isOccasional) {
        widget->hide();
        QObject::connect(widget->toggleViewAction(), &QAction::toggled, widget, [this, widget](bool isShown) {
            if (isShown && !m_isSwitching) {
                makeRoomFor(*find(widget->objectName()));
            }
        });
    }
    return m_docks.emplace_back(
        Dock{widget, front, stack, {}, stack->sizeHint().width(), false, isOccasional, isOccasional});
}

void DockHost::makeRoomFor(Dock& occasional)
{
    const Qt::DockWidgetArea area = m_window.dockWidgetArea(occasional.widget);
    noteWidths();
    for (Dock* dock : openIn(area)) {
        if (dock->isOccasional && dock != &occasional) {
            dock->widget->hide();
        }
    }
    occasional.width = std::max(occasional.width, occasional.stack->sizeHint().width());
    restoreWidths();
    shareHeight(area);
}

std::vector<DockHost::Dock*> DockHost::openIn(Qt::DockWidgetArea area)
{
    std::vector<Dock*> open;
    for (Dock& dock : m_docks) {
        if (!dock.widget->isHidden() && m_window.dockWidgetArea(dock.widget) == area) {
            open.push_back(&dock);
        }
    }
    return open;
}

void DockHost::noteWidths()
{
    for (const Qt::DockWidgetArea side : sides) {
        const std::vector<Dock*> open = openIn(side);
        // A dock behind another's tab is parked outside the window, at whatever size it last had.
        const auto seen =
            std::ranges::find_if(open, [](const Dock* dock) { return !dock->widget->visibleRegion().isEmpty(); });
        for (Dock* dock : open) {
            dock->width = seen == open.end() ? dock->width : (*seen)->widget->width();
        }
    }
}

/// Qt keeps one width for a side, whichever docks are in it, and takes room from a side that is not named.
void DockHost::restoreWidths()
{
    for (const Qt::DockWidgetArea side : sides) {
        if (const std::vector<Dock*> open = openIn(side); !open.empty()) {
            const Dock* widest = std::ranges::max(open, {}, &Dock::width);
            m_window.resizeDocks({widest->widget}, {widest->width}, Qt::Horizontal);
        }
    }
}

/// All docks are named, or those left out would shrink a little more each time.
void DockHost::shareHeight(Qt::DockWidgetArea area)
{
    QList<QDockWidget*> rows;
    QList<int> heights;
    int total = 0;
    for (const Dock* dock : openIn(area)) {
        const auto sharesTabs = [&](QDockWidget* row) {
            return m_window.tabifiedDockWidgets(row).contains(dock->widget);
        };
        if (std::ranges::none_of(rows, sharesTabs)) {
            rows += dock->widget;
            heights += dock->stack->sizeHint().height();
            total += heights.back();
        }
    }
    const int room = m_window.height() - m_window.centralWidget()->y();
    for (int& height : heights) {
        height = height * room / total;
    }
    m_window.resizeDocks(rows, heights, Qt::Vertical);
}

} // namespace footwork
