#include "editor/shell/dock_host.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QStackedWidget>

namespace footwork {
namespace {

/// The size that a dock asks for at first.
class PanelStack : public QStackedWidget {
public:
    PanelStack(const footwork::Panel& panel, bool isFirstInArea) : m_lines(21, 18)
    {
        if (panel.area == Qt::BottomDockWidgetArea) {
            m_lines = {20, 7};
        } else if (panel.area == Qt::LeftDockWidgetArea && panel.docking != Docking::Occasional) {
            m_lines = {15, isFirstInArea ? 22 : 16};
        }
    }

    QSize sizeHint() const override { return m_lines * fontMetrics().height(); }
    QSize minimumSizeHint() const override { return {fontMetrics().height() * 10, fontMetrics().height() * 3}; }

private:
    QSize m_lines;
};

} // namespace

DockHost::DockHost(QMainWindow& window) : m_window(window)
{
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

void DockHost::add(const Editor& editor, const std::vector<Panel>& panels)
{
    for (const Panel& panel : panels) {
        Dock* found = find(panel.id);
        Dock& dock = found ? *found : create(panel);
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
    for (Dock& dock : m_docks) {
        QWidget* panel = dock.panels.value(editor);
        if (panel) {
            dock.stack->setCurrentWidget(panel);
        }
        if (dock.isInUse != (panel != nullptr)) {
            dock.wasClosed = dock.isInUse ? dock.widget->isHidden() : dock.wasClosed;
            dock.isInUse = panel != nullptr;
            dock.widget->setVisible(dock.isInUse && !dock.wasClosed);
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

DockHost::Dock& DockHost::create(const Panel& panel)
{
    auto* widget = new QDockWidget(panel.title);
    const auto isInArea = [&](const Dock& dock) { return m_window.dockWidgetArea(dock.widget) == panel.area; };
    auto* stack = new PanelStack(panel, std::ranges::none_of(m_docks, isInArea));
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
            if (isShown) {
                makeRoomFor(*widget);
            }
        });
    }
    return m_docks.emplace_back(Dock{widget, front, stack, {}, false, isOccasional, isOccasional});
}

void DockHost::makeRoomFor(QDockWidget& occasional)
{
    const Qt::DockWidgetArea area = m_window.dockWidgetArea(&occasional);
    // The docks on the other sides are named too, or the room would be taken from them.
    QList<QDockWidget*> resized{&occasional};
    QList<int> widths{occasional.widget()->sizeHint().width()};
    for (const Dock& dock : m_docks) {
        const Qt::DockWidgetArea own = m_window.dockWidgetArea(dock.widget);
        if (own == area && dock.isOccasional && dock.widget != &occasional) {
            dock.widget->hide();
        } else if (own != area && own != Qt::BottomDockWidgetArea && !dock.widget->visibleRegion().isEmpty()) {
            resized += dock.widget;
            widths += dock.widget->width();
        }
    }
    m_window.resizeDocks(resized, widths, Qt::Horizontal);
    m_window.resizeDocks({&occasional}, {m_window.height() * 3 / 5}, Qt::Vertical);
}

} // namespace footwork
