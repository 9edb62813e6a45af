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
        QDir().mkpath(path(name));
        open(name + "/metrics.ini", text.toStdString());
    }

    ThemeEditor& editor() { return dynamic_cast<ThemeEditor&>(*window().currentEditor()); }
    ThemeState& state() { return editor().state(); }
    MetricsView* code() { return editor().findChild<MetricsView*>(); }
    ActorView* view() { return editor().findChild<ActorView*>(); }
    TweenTimeline* timeline() { return editor().findChild<TweenTimeline*>(); }

    QByteArray text() { return QByteArray::fromStdString(state().document.file().text()); }
    /// From 1.
    QByteArray line(int number) { return text().split('\n').value(number - 1).trimmed(); }
    double endX() { return state().rehearsal.poseAt(state().rehearsal.take()->length()).state.position[0]; }

    /// Waits for the element's picture, and shows the end of its command.
    void settle()
    {
        QTRY_VERIFY(state().rehearsal.art().art);
        state().playhead.parkAt(state().rehearsal.take()->length());
        view()->repaint();
    }
};

} // namespace footwork::theme
