#pragma once

#include "editor/chart/chart_editor.h"
#include "editor/chart/timeline/chips.h"
#include "editor/chart/timeline/timeline_view.h"
#include "tests/support/songs.h"
#include "tests/support/test_window.h"

#include <QTest>

namespace footwork {

/// The window with a song open, and where things are on its timeline.
class ChartWindow : public TestWindow {
public:
    ChartWindow() = default;
    explicit ChartWindow(const QByteArray& text) { openSong("song", text); }

    void openSong(const QString& name, const QByteArray& text)
    {
        open(name + (text.contains("#NOTEDATA") ? ".ssc" : ".sm"), text.toStdString());
    }

    ChartEditor& editor() { return dynamic_cast<ChartEditor&>(*window().currentEditor()); }
    ChartState& state() { return editor().state(); }
    ChartDocument& document() { return state().document; }
    TimelineView* timeline() { return &editor().timeline(); }

    QString notes() { return describe(document().notes()); }
    QString selectedNotes() { return describe(state().selection.items().notes); }
    QString segments(SegmentKind kind) { return describe(document().segments(kind)); }
    double beat() { return state().cursor.beat().value; }

    QStringList history()
    {
        QStringList steps;
        for (int index = 0; index < document().history().count(); ++index) {
            steps += document().history().text(index);
        }
        return steps;
    }

    QPoint atColumn(std::size_t column, double beat)
    {
        const Scene scene = timeline()->scene();
        return QPointF(scene.layout.centreOf(column), scene.axis.yOf(Beat(beat))).toPoint();
    }

    QPoint atLane(SegmentKind kind, double beat)
    {
        const Scene scene = timeline()->scene();
        return {scene.layout.lanes[kind].left + 8, qRound(scene.axis.yOf(Beat(beat)))};
    }

    QPoint atGrip(SegmentKind kind)
    {
        return chipOf(timeline()->scene(), document().segments(kind).back(), kind).grip.center();
    }

    /// Turns the clock to a time of the music.
    void playUntil(double time)
    {
        const Transport& transport = editor().transport();
        passTime((time - transport.position().value) / transport.rate());
    }

    /// Types over a field of a panel, and presses Enter.
    void fill(const char* panel, const char* field, const QString& text)
    {
        const auto input = [&] { return window().findChild<QWidget*>(panel)->findChild<QWidget*>(field); };
        QTRY_VERIFY2(input() && input()->isVisible(), field);
        input()->setFocus();
        keys("Ctrl+A; Del");
        type(text);
        keys("Return");
    }
};

} // namespace footwork
