#include "tests/editor/random/monkey.h"

#include "editor/shell/preview_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDirIterator>
#include <QFileDialog>
#include <QLineEdit>
#include <QLoggingCategory>
#include <QMenuBar>
#include <QScopedValueRollback>
#include <QTest>
#include <QThreadPool>

namespace footwork {
namespace {

Q_LOGGING_CATEGORY(trace, "monkey", QtInfoMsg)

constexpr std::array movingKeys{Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Down,      Qt::Key_Left,   Qt::Key_Right,
                                Qt::Key_Home,   Qt::Key_End,    Qt::Key_PageDown,  Qt::Key_PageUp, Qt::Key_Tab,
                                Qt::Key_Return, Qt::Key_Escape, Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_Insert,
                                Qt::Key_Space,  Qt::Key_1,      Qt::Key_2,         Qt::Key_3,      Qt::Key_4};

void collectCommands(const QList<QAction*>& actions, QList<QAction*>& commands)
{
    for (QAction* action : actions) {
        if (!action->isEnabled() || !action->isVisible() || action->isSeparator()) {
            continue;
        }
        if (QMenu* menu = action->menu()) {
            emit menu->aboutToShow();
            collectCommands(menu->actions(), commands);
        } else {
            commands += action;
        }
    }
}

QStringList pathsUnder(const QString& folder, const QStringList& patterns, QDir::Filters kinds)
{
    QStringList paths;
    for (QDirIterator files(folder, patterns, kinds | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
         files.hasNext();) {
        paths += files.next();
    }
    paths.sort();
    return paths;
}

QWidget* blocker()
{
    return QApplication::activePopupWidget() ? QApplication::activePopupWidget() : QApplication::activeModalWidget();
}

} // namespace

Monkey::Monkey(TestWindow& window, QString home, quint32 seed, bool isPatient)
    : m_test(window), m_window(window.window()), m_home(std::move(home)), m_dice(seed), m_isPatient(isPatient)
{
    m_window.resize(1366, 740);
    m_window.findChild<QAction*>("file.quit")->setEnabled(false);
}

void Monkey::play(int steps, std::function<void()> look)
{
    m_stepsLeft = steps;
    m_look = std::move(look);
    schedule();
    m_loop.exec();
}

/// Steps come from a timer, so that they go on inside a dialog's own event loop.
void Monkey::schedule()
{
    QTimer::singleShot(1, Qt::PreciseTimer, this, [this] {
        schedule();
        if (const int level = QThread::currentThread()->loopLevel(); level > m_busyLevel) {
            const QScopedValueRollback busy(m_busyLevel, level);
            step();
        }
    });
}

void Monkey::step()
{
    if (m_isPatient) {
        QThreadPool::globalInstance()->waitForDone(2000);
        QCoreApplication::processEvents();
    }
    m_look();
    m_test.turnClock(m_dice.below(m_dice.oneIn(20) ? 5000 : 100) / 1000.0);
    if (--m_stepsLeft < 0) {
        letGo();
    } else if (QWidget* dialog = blocker()) {
        m_press ? releaseButton() : actInDialog(*dialog);
    } else if (m_press && !m_dice.oneIn(5)) {
        m_dice.oneIn(3) ? releaseButton() : moveMouse();
    } else {
        // Without a window manager nothing gives the keyboard back after a dialog.
        if (!QApplication::activeWindow()) {
            m_window.activateWindow();
            QCoreApplication::processEvents();
        }
        QWidget* active = QApplication::activeWindow();
        act(active && active->isVisible() && !m_dice.oneIn(6) ? *active : m_window);
    }
}

void Monkey::act(QWidget& top)
{
    const int roll = m_dice.below(100);
    if (Editor* editor = m_window.currentEditor(); editor && !m_press && m_dice.oneIn(8)) {
        editor->setFocus();
    }
    if (roll < 30) {
        runCommand();
    } else if (roll < 58) {
        pressKey(top);
    } else if (roll < 65) {
        typeText(top);
    } else if (roll < 88) {
        pressButton(top);
    } else if (roll < 92) {
        turnWheel(top);
    } else {
        changeView();
    }
}

void Monkey::actInDialog(QWidget& dialog)
{
    const int roll = m_dice.below(8);
    qCDebug(trace) << "in" << &dialog << dialog.windowTitle();
    if (roll == 0) {
        dialog.close();
    } else if (auto* chooser = qobject_cast<QFileDialog*>(&dialog)) {
        answer(*chooser);
    } else if (roll < 3) {
        QTest::keyClick(dialog.windowHandle(), Qt::Key_Return);
    } else if (roll < 5) {
        roll == 3 ? pressKey(dialog) : typeText(dialog);
    } else {
        pressButton(dialog);
    }
}

/// Never by keys or clicks, which could lead out of the test's folder.
void Monkey::answer(QFileDialog& dialog)
{
    QString path = m_test.path(QString("new %1.%2").arg(m_stepsLeft).arg(dialog.defaultSuffix()));
    if (dialog.acceptMode() == QFileDialog::AcceptOpen) {
        const QStringList patterns =
            m_dice.oneIn(4) ? QStringList() : dialog.selectedNameFilter().section('(', 1).remove(')').split(' ');
        const QStringList paths = dialog.fileMode() == QFileDialog::Directory
                                      ? pathsUnder(m_test.path("data/samples"), {}, QDir::Dirs)
                                      : pathsUnder(m_test.path("data/samples"), patterns, QDir::Files);
        path = paths.isEmpty() ? m_home : m_dice.among(paths);
    }
    qCDebug(trace) << "choose" << path;
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog&>(dialog).accept();
}

void Monkey::letGo()
{
    if (m_press) {
        releaseButton();
    } else if (QWidget* dialog = blocker()) {
        dialog->close();
    } else if (const std::optional<Qt::Key> key = std::exchange(m_heldKey, {})) {
        QTest::keyRelease(m_window.windowHandle(), *key);
    } else if (m_busyLevel == 1) {
        m_loop.quit();
    }
}

void Monkey::runCommand()
{
    QList<QAction*> commands;
    collectCommands(m_window.menuBar()->actions(), commands);
    // The many ways to open a file would leave little time in each, and most edits need a selection.
    const bool allowsFiles = m_dice.oneIn(5);
    const bool selects = m_dice.oneIn(8);
    QList<QAction*> wanted = commands;
    wanted.removeIf([&](const QAction* action) {
        const QString id = action->objectName();
        return selects ? !id.contains("select") : !allowsFiles && (id.startsWith("file.") || id.isEmpty());
    });
    QAction* command = m_dice.among(wanted.isEmpty() ? commands : wanted);
    qCDebug(trace) << "command" << command->objectName() << command->text();
    command->trigger();
}

void Monkey::pressKey(QWidget& top)
{
    if (const std::optional<Qt::Key> held = std::exchange(m_heldKey, {}); held && m_dice.oneIn(2)) {
        qCDebug(trace) << "release" << *held;
        QTest::keyRelease(top.windowHandle(), *held);
        return;
    }
    const Qt::Key key = m_dice.oneIn(4) ? static_cast<Qt::Key>(Qt::Key_A + m_dice.below(26)) : m_dice.among(movingKeys);
    const Qt::KeyboardModifiers modifiers = someModifiers();
    qCDebug(trace) << "key" << QKeySequence(QKeyCombination(modifiers, key)) << QApplication::focusWidget();
    if (m_dice.oneIn(6)) {
        m_heldKey = key;
        QTest::keyPress(top.windowHandle(), key, modifiers);
    } else {
        QTest::keyClick(top.windowHandle(), key, modifiers);
    }
}

void Monkey::typeText(QWidget& top)
{
    const QString text = m_dice.pick({"0", "1",    "7",  "-1", "0.5", "0,001", "240", "99999", "1e30", "nan", ";",
                                      "#", "x,5;", "\"", "=",  "[A]", "é",     "あ",  "<b>",   "$",    "\\"});
    qCDebug(trace) << "type" << text << QApplication::focusWidget();
    const QPointer<QWindow> window = top.windowHandle();
    const QWidget* const blockerBefore = blocker();
    if (auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget())) {
        field->selectAll();
    }
    for (const QChar character : text + (m_dice.oneIn(2) ? "\r" : "")) {
        if (window && blocker() == blockerBefore) {
            const Qt::Key key =
                character == '\r' ? Qt::Key_Return : static_cast<Qt::Key>(character.toUpper().unicode());
            QTest::sendKeyEvent(QTest::Click, window, key, QString(character), Qt::NoModifier);
        }
    }
}

void Monkey::pressButton(QWidget& top)
{
    if (m_press) {
        releaseButton();
        return;
    }
    QWidget* widget = someWidget(top);
    const Qt::MouseButton button =
        m_dice.oneIn(6) ? m_dice.among(std::array{Qt::RightButton, Qt::MiddleButton}) : Qt::LeftButton;
    const Press press{widget->window()->windowHandle(), widget->mapTo(widget->window(), somePoint(*widget)), button,
                      someModifiers()};
    const int kind = qobject_cast<QAbstractButton*>(widget) ? 0 : m_dice.below(6);
    qCDebug(trace) << (kind < 2 ? "click" : "press") << kind << button << press.modifiers << widget << press.point;
    QTest::mouseMove(press.window, press.point);
    if (kind == 1 && press.window) {
        QTest::mouseDClick(press.window, button, press.modifiers, press.point);
    } else if (press.window) {
        m_press = press;
        QTest::mousePress(press.window, button, press.modifiers, press.point);
        if (kind == 0) {
            releaseButton();
        }
    }
}

void Monkey::moveMouse()
{
    if (m_press && m_press->window) {
        const int reach = m_dice.among(std::array{5, 30, 30, 120, 900});
        m_press->point += QPoint(m_dice.below(reach) - m_dice.below(reach), m_dice.below(reach) - m_dice.below(reach));
        qCDebug(trace) << "move" << m_press->point;
        QTest::mouseMove(m_press->window, m_press->point);
    }
}

void Monkey::releaseButton()
{
    if (const std::optional<Press> press = std::exchange(m_press, {})) {
        qCDebug(trace) << "release the button";
        QTest::mouseRelease(press->window ? press->window.get() : m_window.windowHandle(), press->button,
                            press->modifiers, press->point);
    }
}

void Monkey::turnWheel(QWidget& top)
{
    QWidget* widget = someWidget(top);
    const int notches = m_dice.below(m_dice.oneIn(4) ? 40 : 3) + 1;
    qCDebug(trace) << "wheel" << notches << widget;
    TestWindow::wheel(widget, m_dice.oneIn(2) ? notches : -notches, someModifiers());
}

void Monkey::changeView()
{
    Editor* editor = m_window.currentEditor();
    const int roll = m_dice.below(12);
    qCDebug(trace) << "view" << roll;
    if (roll < 5 || !editor) {
        m_window.open(m_home);
        m_window.setFocus();
    } else if (roll < 10) {
        emit editor->panelWanted(m_dice.among(editor->chrome().panels).id, m_dice.oneIn(2));
    } else if (roll == 10) {
        editor->transport().play();
    } else {
        m_window.resize(900 + m_dice.below(600), 600 + m_dice.below(300));
    }
}

/// Any one, so that small ones get their turn, or else the one at some point of the editor, where the work is done.
QWidget* Monkey::someWidget(QWidget& top)
{
    if (const Editor* editor = m_window.currentEditor(); editor && &top == &m_window && !m_dice.oneIn(3)) {
        if (auto* picture = editor->findChild<PreviewView*>(); picture && picture->isVisible() && m_dice.oneIn(2)) {
            return picture;
        }
        if (QWidget* found = editor->childAt(somePoint(*editor))) {
            return found;
        }
    }
    QList<QWidget*> widgets = top.findChildren<QWidget*>();
    widgets.removeIf([](const QWidget* widget) {
        return !widget->isEnabled() || widget->visibleRegion().isEmpty() || widget->layout();
    });
    return widgets.isEmpty() ? &top : m_dice.among(widgets);
}

QPoint Monkey::somePoint(const QWidget& widget)
{
    const auto along = [this](int length) {
        const int place = m_dice.below(std::max(length, 1));
        return m_dice.oneIn(2) ? place : (place + length) / 3;
    };
    return {along(widget.width()), along(widget.height())};
}

Qt::KeyboardModifiers Monkey::someModifiers()
{
    Qt::KeyboardModifiers modifiers;
    modifiers.setFlag(Qt::ShiftModifier, m_dice.oneIn(5));
    modifiers.setFlag(Qt::ControlModifier, m_dice.oneIn(7));
    modifiers.setFlag(Qt::AltModifier, m_dice.oneIn(14));
    return modifiers;
}

} // namespace footwork
