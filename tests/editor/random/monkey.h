#pragma once

#include "tests/support/dice.h"
#include "tests/support/test_window.h"

#include <QEventLoop>
#include <QPointer>
#include <QWindow>

class QFileDialog;

namespace footwork {

/// Uses the window at random, with all that a user has: commands, keys, the mouse, and answers to dialogs.
/// `QT_LOGGING_RULES=monkey.debug=true` prints each step before it is taken.
class Monkey : public QObject {
public:
    /// It keeps coming back to the file `home`. A patient one lets the workers finish after each step.
    Monkey(TestWindow& window, QString home, quint32 seed, bool isPatient);

    /// Afterwards no dialog is open, and nothing is held down. `look` is called before each step.
    void play(int steps, std::function<void()> look);

private:
    void schedule();
    void step();
    void act(QWidget& top);
    void actInDialog(QWidget& dialog);
    void answer(QFileDialog& dialog);
    void letGo();

    void runCommand();
    void pressKey(QWidget& top);
    void typeText(QWidget& top);
    void pressButton(QWidget& top);
    void moveMouse();
    void releaseButton();
    void turnWheel(QWidget& top);
    void changeView();

    QWidget* someWidget(QWidget& top);
    QPoint somePoint(const QWidget& widget);
    Qt::KeyboardModifiers someModifiers();

    struct Press {
        QPointer<QWindow> window;
        QPoint point;
        Qt::MouseButton button;
        Qt::KeyboardModifiers modifiers;
    };

    TestWindow& m_test;
    MainWindow& m_window;
    QString m_home;
    Dice m_dice;
    bool m_isPatient;
    std::function<void()> m_look;
    QEventLoop m_loop;
    int m_stepsLeft = 0;
    int m_busyLevel = 0; ///< Of the event loop whose step is under way. Only a loop inside it takes another.
    std::optional<Press> m_press;
    std::optional<Qt::Key> m_heldKey;
};

} // namespace footwork
