#include "editor/shell/panel_actions.h"

#include "core/text/text.h"
#include "editor/shell/actions.h"
#include "editor/shell/dock_arrangement.h"
#include "editor/shell/main_window.h"

#include <QDockWidget>
#include <QPointer>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>

namespace footwork {
namespace {

bool hasKeyboardWithin(const QWidget* area)
{
    return area->isAncestorOf(QApplication::focusWidget());
}

QWidget* firstControlIn(const QWidget& area)
{
    const QList<QWidget*> parts = area.findChildren<QWidget*>();
    const auto found = std::ranges::find_if(parts, [](const QWidget* part) {
        return (part->focusPolicy() & Qt::TabFocus) != 0 && part->isVisible() && part->isEnabled();
    });
    return found == parts.end() ? nullptr : *found;
}

void giveKeyboardTo(QWidget& area)
{
    QWidget* target = &area;
    if (auto* dock = qobject_cast<QDockWidget*>(&area)) {
        dock->raise();
        target = static_cast<QStackedWidget*>(dock->widget())->currentWidget();
    }
    target->activateWindow();
    target->setFocus(Qt::TabFocusReason);
    if (QWidget* first = firstControlIn(*target);
        first && target->window()->focusWidget() == target && target->focusPolicy() == Qt::NoFocus) {
        first->setFocus(Qt::TabFocusReason);
    }
}

/// `displaced` is the tab that was in front before the keyboard came through. It comes back when that leaves its group.
void stepPanel(const MainWindow& window, const DockHost& host, int steps, QPointer<QDockWidget>& displaced)
{
    Editor& editor = *window.currentEditor();
    QList<QWidget*> stops = QList<QWidget*>{&editor} + editor.chrome().areas;
    if (firstControlIn(editor.notices())) {
        stops += &editor.notices();
    }
    std::ranges::copy_if(host.docks(), std::back_inserter(stops), &QWidget::isVisible);
    stops += window.statusBar();
    stops += window.findChild<QToolBar*>(QString(), Qt::FindDirectChildrenOnly);
    // From the back, as the areas and notices are within the editor.
    qsizetype here = stops.size() - 1;
    while (here > 0 && !hasKeyboardWithin(stops[here])) {
        --here;
    }
    QWidget* next = stops[(here + steps + stops.size()) % stops.size()];
    auto* dock = qobject_cast<QDockWidget*>(next);
    const QList<QDockWidget*> group = dock ? window.tabifiedDockWidgets(dock) << dock : QList<QDockWidget*>();
    if (!group.contains(displaced.data()) || here == 0) {
        if (displaced && here != 0) {
            displaced->raise();
        }
        const auto front =
            std::ranges::find_if(group, [](auto* each) { return each->isVisible() && !isParked(*each); });
        displaced = front == group.end() ? nullptr : *front;
    }
    giveKeyboardTo(*next);
}

void floatPanel(const MainWindow& window, const DockHost& host)
{
    const QList<QDockWidget*> docks = host.docks();
    if (const auto dock = std::ranges::find_if(docks, hasKeyboardWithin); dock != docks.end()) {
        toggleFloating(**dock);
        giveKeyboardTo(**dock);
    } else {
        window.currentEditor()->notices().mention("panel",
                                                  Text::tr("Go to a panel first, or double-click its tab or title."));
    }
}

} // namespace

QList<QAction*> makePanelActions(MainWindow& window, const DockHost& host)
{
    const auto displaced = std::make_shared<QPointer<QDockWidget>>();
    return {makeAction(&window, {"view.nextPanel", Text::tr("Go to the &Next Panel"), "Ctrl+F6"},
                       [&, displaced] { stepPanel(window, host, 1, *displaced); }),
            makeAction(&window, {"view.previousPanel", Text::tr("Go to the &Previous Panel"), "Ctrl+Shift+F6"},
                       [&, displaced] { stepPanel(window, host, -1, *displaced); }),
            makeAction(&window, {"view.floatPanel", Text::tr("&Float or Dock This Panel")},
                       [&] { floatPanel(window, host); })};
}

bool isBehindATab(const QWidget* widget)
{
    for (; widget; widget = widget->parentWidget()) {
        if (const auto* dock = qobject_cast<const QDockWidget*>(widget)) {
            return isParked(*dock);
        }
    }
    return false;
}

} // namespace footwork
