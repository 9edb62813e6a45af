#pragma once

#include "editor/theme/metrics_view.h"
#include "editor/theme/stage/actor_view.h"
#include "editor/theme/stage/tween_timeline.h"
#include "editor/theme/theme_editor.h"
#include "tests/support/test_window.h"

#include <QDir>
#include <QTest>

namespace footwork::theme {

/// The window with a theme open.
class ThemeWindow : public TestWindow {
public:
    ThemeWindow() = default;
    explicit ThemeWindow(const QByteArray& text) { openTheme("mine", text); }

    void openTheme(const QString& name, const QByteArray& text)
    {
        open(name + "/metrics.ini", text.toStdString());
        catchUp();
    }

    ThemeEditor& editor() { return dynamic_cast<ThemeEditor&>(*window().currentEditor()); }
    ThemeState& state() { return editor().state(); }
    MetricsView* code() { return editor().findChild<MetricsView*>(); }
    ActorView* view() { return editor().findChild<ActorView*>(); }
    TweenTimeline* timeline() { return editor().findChild<TweenTimeline*>(); }

    QByteArray text() { return QByteArray::fromStdString(state().document.file().text()); }
    /// From 1.
    QByteArray line(int number) { return text().split('\n').value(number - 1).trimmed(); }
    /// Waits for the recording of the text as it is.
    void catchUp()
    {
        QVERIFY(QTest::qWaitFor([this] {
            QCoreApplication::processEvents();
            return !state().rehearsal.isBusy();
        }));
    }

    const Scene& scene()
    {
        catchUp();
        return state().rehearsal.recording()->scene();
    }

    /// Of the selected actor.
    TweenState stateAt(Seconds time)
    {
        catchUp();
        return state().selection.take()->actorAt(time).pose().state;
    }
    double endX() { return stateAt(scene().length).position[0]; }
    Grips grips() { return view()->grips().value_or(Grips()); }
    QPoint at(double x, double y) { return view()->toWidget({x, y}).toPoint(); }

    /// Waits for the scene, and shows its end.
    void settle()
    {
        state().playhead.parkAt(scene().length);
        view()->repaint();
    }
};

} // namespace footwork::theme
