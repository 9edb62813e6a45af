#include "editor/shell/dock_arrangement.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QTabBar>

namespace footwork {
namespace {

constexpr std::array sides{Qt::LeftDockWidgetArea, Qt::RightDockWidgetArea};

/// A dock, or the first of several that share tabs, and the size that it would like.
struct Slot {
    QDockWidget* dock;
    QSize size;
    bool isOccasional;
};

QDockWidget* dockOf(const Panel& panel, const QMainWindow& window)
{
    return window.findChild<QDockWidget*>(panel.id, Qt::FindDirectChildrenOnly);
}

/// In lines of text. The docks at one side share its height in these proportions.
QSize firstSizeOf(const Panel& panel, bool isFirstInArea)
{
    if (panel.docking == Docking::Occasional) {
        return {21, 42};
    }
    switch (panel.area) {
    case Qt::BottomDockWidgetArea:
        return panel.widget->sizeHint() / panel.widget->fontMetrics().height();
    case Qt::LeftDockWidgetArea:
        return {15, isFirstInArea ? 22 : 16};
    default:
        return {21, isFirstInArea ? 16 : 21};
    }
}

std::vector<Slot> openIn(Qt::DockWidgetArea area, const QMainWindow& window, const std::vector<Panel>& panels)
{
    std::vector<Slot> open;
    for (const Panel& panel : panels) {
        QDockWidget* dock = dockOf(panel, window);
        const auto sharesTabs = [&](const Slot& slot) { return window.tabifiedDockWidgets(slot.dock).contains(dock); };
        if (!dock->isHidden() && !dock->isFloating() && window.dockWidgetArea(dock) == area &&
            std::ranges::none_of(open, sharesTabs)) {
            open.push_back({dock, firstSizeOf(panel, open.empty()) * window.fontMetrics().height(),
                            panel.docking == Docking::Occasional});
        }
    }
    return open;
}

/// All docks are named, or those left out would shrink a little more each time.
void shareHeight(QMainWindow& window, const std::vector<Slot>& side)
{
    int total = 0;
    for (const Slot& slot : side) {
        total += slot.size.height();
    }
    for (const Slot& slot : side) {
        window.resizeDocks({slot.dock}, {slot.size.height() * window.height() / total}, Qt::Vertical);
    }
}

/// In some languages the tabs need more than the panels under them.
int widthOfTabs(QDockWidget* front, const QMainWindow& window)
{
    QTabBar bar;
    for (const QDockWidget* dock : window.tabifiedDockWidgets(front) + QList{front}) {
        bar.addTab(dock->windowTitle());
    }
    return bar.sizeHint().width();
}

QSize shownSizeOf(QDockWidget* dock, const QMainWindow& window)
{
    const auto group = window.tabifiedDockWidgets(dock);
    const auto seen =
        std::ranges::find_if(group, [](const auto* each) { return !each->isHidden() && !isParked(*each); });
    return (seen == group.end() ? dock : *seen)->size();
}

} // namespace

void arrangeAsAtFirst(QMainWindow& window, const std::vector<Panel>& panels)
{
    QDockWidget* before = nullptr;
    QList<QDockWidget*> fronts;
    for (const Panel& panel : panels) {
        QDockWidget* dock = dockOf(panel, window);
        window.addDockWidget(panel.area, dock);
        if (panel.docking == Docking::Tabbed) {
            window.tabifyDockWidget(before, dock);
        } else {
            fronts += dock;
        }
        dock->setVisible(panel.docking != Docking::Occasional);
        before = dock;
    }
    std::ranges::for_each(fronts, &QWidget::raise);
    for (const Qt::DockWidgetArea side : sides) {
        const std::vector<Slot> open = openIn(side, window, panels);
        for (const Slot& slot : open) {
            window.resizeDocks({slot.dock}, {std::max(slot.size.width(), widthOfTabs(slot.dock, window))},
                               Qt::Horizontal);
        }
        shareHeight(window, open);
    }
    for (const Slot& slot : openIn(Qt::BottomDockWidgetArea, window, panels)) {
        window.resizeDocks({slot.dock}, {std::max(slot.size.height(), window.height() / 9)}, Qt::Vertical);
    }
}

void makeRoomFor(QDockWidget& occasional, QMainWindow& window, const std::vector<Panel>& panels)
{
    const Qt::DockWidgetArea area = window.dockWidgetArea(&occasional);
    if (area == Qt::BottomDockWidgetArea) {
        // Side by side, two are too narrow to read. As tabs they keep the height that the user gave the first.
        const std::vector<Slot> open = openIn(area, window, panels);
        const auto other = std::ranges::find_if(open, [&](const Slot& slot) { return slot.dock != &occasional; });
        const int height =
            other == open.end() ? 8 * window.fontMetrics().height() : shownSizeOf(other->dock, window).height();
        if (other != open.end() && other->isOccasional) {
            window.tabifyDockWidget(other->dock, &occasional);
            occasional.raise();
        }
        window.resizeDocks({&occasional}, {height}, Qt::Vertical);
        return;
    }
    // Qt keeps one width for a side, whichever docks are in it, and takes room from a side that is not named.
    for (const Qt::DockWidgetArea side : sides) {
        const std::vector<Slot> open = openIn(side, window, panels);
        int width = 0;
        for (const Slot& slot : open) {
            const bool isNew = slot.dock == &occasional;
            width = std::max(width, (isNew ? slot.size : shownSizeOf(slot.dock, window)).width());
            if (side == area && slot.isOccasional && !isNew) {
                slot.dock->hide();
            }
        }
        for (const Slot& slot : openIn(side, window, panels)) {
            window.resizeDocks({slot.dock}, {width}, Qt::Horizontal);
        }
    }
    shareHeight(window, openIn(area, window, panels));
}

bool isParked(const QDockWidget& dock)
{
    return !dock.isFloating() && dock.geometry().right() < 0;
}

void toggleFloating(QDockWidget& dock)
{
    dock.setFloating(!dock.isFloating());
    if (dock.isFloating()) {
        QRect frame({}, dock.size().expandedTo(dock.sizeHint()));
        frame.moveCenter(dock.parentWidget()->geometry().center());
        dock.setGeometry(frame);
    }
    dock.raise();
    dock.activateWindow();
}

} // namespace footwork
