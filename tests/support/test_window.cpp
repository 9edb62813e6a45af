#include "tests/support/test_window.h"

#include "editor/shell/appearance.h"
#include "editor/workspaces.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDockWidget>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QTest>

namespace footwork {

TestWindow::TestWindow() : m_settings(path("settings.ini"))
{
    QTest::failOnWarning(QRegularExpression("^Mishap"));
    followAppearance(m_settings);
    restart();

    m_dialogWatch.setInterval(1);
    QObject::connect(&m_dialogWatch, &QTimer::timeout, [this] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog && !dialog->inherits("QProgressDialog")) {
            const auto act = m_dialogActs.takeFirst();
            if (m_dialogActs.isEmpty()) {
                m_dialogWatch.stop();
            }
            act(*dialog);
        }
    });
}

void TestWindow::restart()
{
    m_window.reset();
    m_window = makeWindow();
}

std::unique_ptr<MainWindow> TestWindow::makeWindow()
{
    auto window = std::make_unique<MainWindow>(m_settings, path("data"),
                                               makeWorkspaces(m_settings, path("data"), [this] { return m_now; }));
    window->resize(1440, 900);
    window->show();
    window->activateWindow(); // with no window manager nothing else does
    [&] { QVERIFY(QTest::qWaitForWindowActive(window.get())); }();
    return window;
}

void TestWindow::put(const QString& name, std::string_view bytes) const
{
    m_folder.put(name, QByteArrayView(bytes).toByteArray());
}

void TestWindow::open(const QString& name, std::string_view bytes)
{
    put(name, bytes);
    m_window->open(path(name));
    QCoreApplication::processEvents();
}

QByteArray TestWindow::bytesOf(const QString& name) const
{
    return m_folder.get(name);
}

void TestWindow::keys(const char* sequence)
{
    for (const QKeySequence& key : QKeySequence::listFromString(sequence)) {
        // Without a window manager nothing gives the keyboard back after a dialog.
        for (QWidget* top : QApplication::topLevelWidgets()) {
            if (!QApplication::focusWidget() && top->inherits("QMainWindow")) {
                top->activateWindow();
                QVERIFY(QTest::qWaitForWindowActive(top));
            }
        }
        QTest::keyClick(QApplication::focusWidget(), key[0].key(), key[0].keyboardModifiers());
        QCoreApplication::processEvents();
    }
}

void TestWindow::type(const QString& text)
{
    for (const QChar character : text) {
        QTest::keyClick(QApplication::focusWidget(), character.toLatin1());
    }
}

void TestWindow::click(QWidget* widget, QPoint point, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(widget->window()->windowHandle(), Qt::LeftButton, modifiers,
                      widget->mapTo(widget->window(), point));
    QCoreApplication::processEvents();
}

void TestWindow::click(QWidget* widget)
{
    click(widget, widget->rect().center());
}

void TestWindow::hover(QWidget* widget, QPoint point)
{
    QTest::mouseMove(widget->window()->windowHandle(), widget->mapTo(widget->window(), point));
}

void TestWindow::dragTo(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers)
{
    QWindow* top = widget->window()->windowHandle();
    QTest::mousePress(top, Qt::LeftButton, modifiers, widget->mapTo(widget->window(), from));
    for (const QPoint point : {(from + to) / 2, to}) {
        hover(widget, point);
    }
}

void TestWindow::releaseMouse()
{
    QTest::mouseRelease(m_window->windowHandle(), Qt::LeftButton);
}

void TestWindow::drag(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers)
{
    dragTo(widget, from, to, modifiers);
    QTest::mouseRelease(widget->window()->windowHandle(), Qt::LeftButton, modifiers,
                        widget->mapTo(widget->window(), to));
    QCoreApplication::processEvents();
}

void TestWindow::wheel(QWidget* widget, int notches, Qt::KeyboardModifiers modifiers)
{
    const QPointF point = widget->rect().center();
    QWheelEvent event(point, widget->mapToGlobal(point), {}, {0, 120 * notches}, {}, modifiers, Qt::NoScrollPhase,
                      false);
    QCoreApplication::sendEvent(widget, &event);
}

void TestWindow::command(const char* id)
{
    QAction* action = m_window->currentEditor() ? m_window->currentEditor()->findChild<QAction*>(id) : nullptr;
    action = action ? action : m_window->findChild<QAction*>(id);
    QVERIFY2(action && action->isEnabled(), id);
    action->trigger();
    QCoreApplication::processEvents();
}

QDockWidget& TestWindow::dock(const char* id) const
{
    return *m_window->findChild<QDockWidget*>(id);
}

void TestWindow::showPanel(const QString& id)
{
    emit m_window->currentEditor()->panelWanted(id, false);
    QTest::qWait(0);
}

void TestWindow::onDialog(std::function<void(QDialog&)> act)
{
    m_dialogActs.push_back(std::move(act));
    m_dialogWatch.start();
}

void TestWindow::answer(const QString& button)
{
    onDialog([this, button](QDialog& dialog) {
        const auto& box = dynamic_cast<QMessageBox&>(dialog);
        m_lastMessage = box.text();
        for (QAbstractButton* candidate : box.buttons()) {
            if (candidate->text().remove('&') == button) {
                QTest::mouseClick(candidate, Qt::LeftButton);
                return;
            }
        }
        dialog.reject();
        QFAIL(qPrintable("No button " + button));
    });
}

void TestWindow::chooseFile(const QString& file)
{
    onDialog([file](QDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(file);
        dialog.accept();
    });
}

QString TestWindow::notice(const QString& id) const
{
    const auto* row = m_window->currentEditor()->notices().findChild<QWidget*>(id);
    return row ? row->findChildren<QLabel*>().back()->text() : QString();
}

void TestWindow::acceptNotice(const QString& id) const
{
    const auto* row = m_window->currentEditor()->notices().findChild<QWidget*>(id);
    QVERIFY2(row && row->findChild<QPushButton*>(), qPrintable(id));
    QTest::mouseClick(row->findChild<QPushButton*>(), Qt::LeftButton);
    QCoreApplication::processEvents();
}

void TestWindow::passTime(double seconds)
{
    turnClock(seconds);
    QSignalSpy frames(&m_window->currentEditor()->transport(), &Transport::advanced);
    QVERIFY(frames.wait());
}

QList<QMenu*> menusUnder(const QList<QAction*>& actions)
{
    QList<QMenu*> menus;
    for (const QAction* action : actions) {
        if (QMenu* menu = action->menu(); menu && action->isVisible()) {
            if (action->isEnabled()) {
                emit menu->aboutToShow();
            }
            menus += QList{menu} + menusUnder(menu->actions());
        }
    }
    return menus;
}

} // namespace footwork
