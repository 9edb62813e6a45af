#pragma once

#include "editor/shell/main_window.h"
#include "tests/support/scratch_folder.h"

class QDockWidget;

namespace footwork {

/// The real window, with its own settings and folder, and a clock that the test turns.
class TestWindow {
public:
    TestWindow();

    MainWindow& window() { return *m_window; }
    Settings& settings() { return m_settings; }
    /// Ends the window without a question, as a crash would, and starts another with no file.
    void restart();
    /// A second window with the same settings and data.
    std::unique_ptr<MainWindow> makeWindow();

    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// Writes the file into the folder, and makes the folders that it needs.
    void put(const QString& name, std::string_view bytes) const;
    /// The same, and opens it.
    void open(const QString& name, std::string_view bytes);
    QByteArray bytesOf(const QString& name) const;

    /// Presses and releases keys where the keyboard is, such as "Down; 1; Ctrl+S".
    static void keys(const char* sequence);
    static void type(const QString& text);
    static void click(QWidget* widget, QPoint point, Qt::KeyboardModifiers modifiers = {});
    /// In its middle.
    static void click(QWidget* widget);
    /// Moves the pointer there.
    static void hover(QWidget* widget, QPoint point);
    /// Presses and moves, without releasing.
    static void dragTo(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    /// Releases the button that dragTo pressed.
    void releaseMouse();
    static void drag(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    static void wheel(QWidget* widget, int notches, Qt::KeyboardModifiers modifiers = {});
    /// Runs the menu item with this id, which must be enabled.
    void command(const char* id);
    QDockWidget& dock(const char* id) const;
    /// Brings a dock in front of the tabs that it shares.
    void showPanel(const QString& id);

    /// Deals with the next dialog that opens, after those that were asked for before.
    void onDialog(std::function<void(QDialog&)> act);
    /// Presses a button of the next message box, and keeps its text for lastMessage().
    void answer(const QString& button);
    /// Enters the path in the next file dialog.
    void chooseFile(const QString& file);
    const QString& lastMessage() const { return m_lastMessage; }

    /// The text of the notice with this id, or nothing.
    QString notice(const QString& id) const;
    /// Presses its first button.
    void acceptNotice(const QString& id) const;

    void turnClock(double seconds) { m_now += Seconds(seconds); }
    /// Lets time pass for playback, and waits for the frame that follows.
    void passTime(double seconds);

private:
    ScratchFolder m_folder;
    Settings m_settings;
    Seconds m_now;
    std::unique_ptr<MainWindow> m_window;
    QTimer m_dialogWatch;
    QList<std::function<void(QDialog&)>> m_dialogActs;
    QString m_lastMessage;
};

/// The visible menus among these actions and below them, each filled as when it opens, if it can open.
QList<QMenu*> menusUnder(const QList<QAction*>& actions);

} // namespace footwork
