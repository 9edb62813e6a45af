#include "tests/docs/camera.h"

#include "editor/shell/appearance.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QPainter>
#include <QScrollArea>
#include <QTabBar>
#include <QTest>
#include <QThreadPool>

#include <cstdio>
#include <ctime>

namespace footwork {
namespace {

/// Dialogs and pop-ups.
QWidgetList windowsOver(const QWidget& main)
{
    QWidgetList windows = QApplication::topLevelWidgets();
    windows.removeIf([&](const QWidget* window) { return window == &main || !window->isVisible(); });
    return windows;
}

/// A dock behind another's tab counts as visible, but is parked outside the window.
bool isOnScreen(const QWidget& widget)
{
    const QWidget* window = widget.window();
    const int left = widget.mapTo(window, QPoint()).x();
    return widget.isVisible() && left + widget.width() > 0 && left < window->width();
}

/// What the widget has no room for, if anything.
QString misfitOf(const QWidget& widget)
{
    const bool isNarrow = widget.width() < widget.sizeHint().width();
    if (widget.isWindow()) {
        return widget.size().boundedTo(smallestScreen) == widget.size() ? QString() : "a window beyond the screen";
    }
    if (widget.objectName().endsWith("_ext_button")) {
        return "the end of the menu bar or the tool bar";
    }
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        const bool isCut = label->wordWrap() ? label->height() < label->heightForWidth(label->width()) : isNarrow;
        return isCut ? label->text() : QString();
    }
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget)) {
        const QSize needed = button->fontMetrics().size(Qt::TextShowMnemonic, button->text());
        const bool isCut = isNarrow && button->width() < needed.width() + spacing::medium;
        return isCut || button->height() < needed.height() ? button->text() : QString();
    }
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget); tabs && isNarrow) {
        return "the tabs beside " + tabs->tabText(0);
    }
    const auto* area = qobject_cast<const QScrollArea*>(&widget);
    return area && area->widget() && area->widget()->width() > area->viewport()->width() ? "the width of a form" : "";
}

} // namespace

void settle(int milliseconds)
{
    constexpr int step = 25;
    constexpr std::clock_t idleCost = CLOCKS_PER_SEC / 250;
    const QDeadlineTimer patience(15'000);
    for (int quiet = 0; quiet < milliseconds && !patience.hasExpired();) {
        const std::clock_t before = std::clock();
        QTest::qWait(step);
        const bool isIdle = std::clock() - before < idleCost && QThreadPool::globalInstance()->activeThreadCount() == 0;
        quiet = isIdle ? quiet + step : 0;
    }
}

Camera::Camera(TestWindow& test, const QDir& folder, QString name)
    : m_test(test), m_folder(folder), m_name(std::move(name))
{
}

void Camera::shoot(const QString& part)
{
    settle();
    MainWindow& window = m_test.window();
    QImage picture = window.grab().toImage();
    QPainter painter(&picture);
    painter.setPen(window.palette().mid().color());
    for (QWidget* over : windowsOver(window)) {
        const QRect place(window.mapFromGlobal(over->mapToGlobal(QPoint())), over->size());
        painter.drawPixmap(place, over->grab());
        painter.drawRect(place.adjusted(-1, -1, 0, 0));
    }
    painter.end();
    save(picture, part);
    reportMisfits(part);
    for (const auto* dock : window.findChildren<QDockWidget*>()) {
        if (isOnScreen(*dock)) {
            m_shownPanels += dock->objectName();
        }
    }
}

void Camera::shootPanels()
{
    for (const auto* dock : m_test.window().findChildren<QDockWidget*>()) {
        if (const QString id = dock->objectName(); !m_shownPanels.contains(id)) {
            m_test.showPanel(id);
            shoot("panel-" + id);
        }
    }
}

void Camera::shootMenus()
{
    const MainWindow& window = m_test.window();
    const int height = smallestScreen.height() * 2;
    const int title = window.fontMetrics().height() + spacing::medium;
    QList<std::pair<QPoint, QMenu*>> places;
    QRect column;
    for (QMenu* menu : menusUnder(window.menuBar()->actions())) {
        menu->resize(menu->sizeHint());
        if (menu->sizeHint().height() > smallestScreen.height()) {
            report("menus", "the height of " + menu->title());
        }
        if (column.height() + title + menu->height() > height) {
            column = QRect(column.right() + spacing::medium, 0, 0, 0);
        }
        places.emplace_back(QPoint(column.left(), column.height() + title), menu);
        column.setSize({std::max(column.width(), menu->width()), column.height() + title + menu->height()});
    }
    QImage sheet(QSize(column.right() + 1, height) * window.devicePixelRatio(), QImage::Format_RGB32);
    sheet.setDevicePixelRatio(window.devicePixelRatio());
    sheet.fill(window.palette().mid().color());
    QPainter painter(&sheet);
    painter.setPen(window.palette().link().color());
    for (const auto& [place, menu] : places) {
        painter.drawText(QRect(place.x(), place.y() - title, menu->width(), title),
                         Qt::AlignBottom | Qt::TextDontClip | Qt::TextHideMnemonic, menu->title());
        painter.drawPixmap(place, menu->grab());
    }
    painter.end();
    save(sheet, "menus");
}

void Camera::shootDialogs(QSet<QString>& known)
{
    QList<QPointer<QAction>> actions;
    for (const QMenu* menu : menusUnder(m_test.window().menuBar()->actions())) {
        std::ranges::copy(menu->actions(), std::back_inserter(actions));
    }
    for (const QPointer<QAction>& action : actions) {
        const QString id = action ? action->objectName() : QString();
        if (!id.isEmpty() && !known.contains(id) && action->isEnabled() &&
            (action->text().endsWith("…") || id.startsWith("help."))) {
            known += id;
            shootWhatOpens(*action);
        }
    }
}

void Camera::shootWhatOpens(QAction& action)
{
    const QString part = "dialog-" + action.objectName();
    bool hasOpened = false;
    // A dialog runs an event loop of its own, so only a timer gets to see it.
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        if (const QWidgetList windows = windowsOver(m_test.window()); !windows.isEmpty()) {
            hasOpened = true;
            // Users get their system's own file dialog.
            if (!windows.front()->inherits("QFileDialog")) {
                shoot(part);
            }
            std::ranges::for_each(windowsOver(m_test.window()), &QWidget::close);
        }
    });
    watch.start(20);
    action.trigger();
    settle();
    watch.stop();
    if (!hasOpened) {
        shoot(part);
        TestWindow::keys("Esc");
    }
}

void Camera::save(const QImage& picture, const QString& part) const
{
    constexpr int quickCompression = 80;
    const QString path = m_folder.filePath((part.isEmpty() ? m_name : m_name + '-' + part) + ".png");
    if (!picture.save(path, "PNG", quickCompression)) {
        throw Failure("unwritable", "The picture could not be written.", path);
    }
}

void Camera::reportMisfits(const QString& part)
{
    for (const QWidget* widget : QApplication::allWidgets()) {
        report(part, isOnScreen(*widget) ? misfitOf(*widget) : QString());
    }
}

void Camera::report(const QString& part, const QString& misfit)
{
    if (!misfit.isEmpty() && !m_misfits.contains(misfit)) {
        m_misfits += misfit;
        std::printf("%s %s: no room for: %s\n", qUtf8Printable(m_name), qUtf8Printable(part), qUtf8Printable(misfit));
    }
}

} // namespace footwork
