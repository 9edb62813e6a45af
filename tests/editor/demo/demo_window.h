#pragma once

#include "editor/demo/demo_editor.h"
#include "editor/demo/roll/piano_roll.h"
#include "tests/support/test_window.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QScrollBar>
#include <QTest>

namespace footwork::demo {

/// The tiles of a level with no walls inside it.
inline std::string airTiles()
{
    return QByteArray(713, '0').toStdString();
}

/// An empty room. To finish it, run right over the gold and the switch, and jump the mine.
inline std::string room()
{
    return airTiles() + "|5^60,566!0^100,570!11^500,564,130,570!12^220,574";
}

class DemoWindow : public TestWindow {
public:
    DemoWindow() = default;
    explicit DemoWindow(std::string_view text) { open("level.txt", text); }

    DemoState& state() { return dynamic_cast<DemoEditor&>(*window().currentEditor()).state(); }
    DemoDocument& document() { return state().document; }
    QString demo() { return QString::fromStdString(std::string(document().demoText())); }
    /// A hexadecimal digit for each frame.
    QString frames()
    {
        QString digits;
        for (const Input input : document().inputs()) {
            digits += QString::number(input.bits, 16);
        }
        return digits;
    }
    QString verdict() { return find<QLabel>("verdict")->text(); }

    template <class Widget>
    Widget* find(const char* name)
    {
        auto* own = window().currentEditor()->findChild<Widget*>(name);
        return own ? own : window().findChild<Widget*>(name);
    }
    PianoRoll& roll() { return *find<PianoRoll>("roll"); }
    /// The middle of a frame in a lane.
    QPoint cell(Key key, int frame)
    {
        const RollLayout layout = roll().rollLayout();
        return layout.span(layout.lane(key), {Frame(frame), Frame(frame + 1)}).center();
    }
    void dragInRoll(Key key, int from, int to, Qt::KeyboardModifiers modifiers = {})
    {
        drag(roll().viewport(), cell(key, from), cell(key, to), modifiers);
    }

    static void hold(Qt::Key key, bool isDown = true)
    {
        QTest::simulateEvent(QApplication::focusWidget(), isDown, key, {}, {}, false);
    }
    void passFrames(int count) { passTime(static_cast<double>(count) / framesPerSecond); }
    static void paste(const QString& text)
    {
        QApplication::clipboard()->setText(text);
        keys("Ctrl+V");
    }
};

} // namespace footwork::demo
