#pragma once

#include "core/chart/play/judge.h"
#include "core/chart/play/recording.h"
#include "editor/chart/chart_state.h"
#include "editor/shell/controls/control_bindings.h"
#include "editor/shell/editor.h"

class QKeyEvent;

namespace footwork {

class ControllerFeed;

/// Runs a playtest or a recording: starts the music a moment early, and times each step by what is being heard.
class PlaySession : public QObject {
    Q_OBJECT

public:
    enum class Mode { Test, Record };

    PlaySession(ChartState& state, Editor& editor, ControllerFeed& controllers);

    /// Plays the marked region, or else from the row on. The cursor returns there afterwards.
    void start(Mode mode, Row from);
    void stop();
    bool isRunning() const { return m_run.has_value(); }
    bool isRecording() const { return m_recording.has_value(); }

    /// False for a key that steps on no panel.
    bool handle(const QKeyEvent& event);
    bool isDown(std::size_t column) const;
    /// Of the playtest that is running, or else of the last one. Null before the first.
    const Judge* judge() const { return m_judge ? &*m_judge : nullptr; }
    Seconds now() const { return m_transport.position(); }
    ControllerFeed& controllers() { return m_controllers; }

signals:
    void runningChanged();
    void stepped();
    /// A playtest has ended with something to show.
    void scored();

private:
    struct Run {
        ControlBindings bindings;
        std::shared_ptr<void> controllerTicket;
        Range<Row> rows;
        Seconds end;
        Seconds latest;
        std::optional<Range<Row>> suspendedLoop;
        /// The column of each key or button that is down.
        std::map<QString, std::size_t> held;
        Gesture gesture;
    };

    /// X11 repeats a key as a release and a press at one instant, which Qt does not always mark.
    struct KeyRelease {
        QString source;
        quint64 timestamp;
        Seconds time;
    };

    bool prepare(Mode mode, Range<Row> rows);
    void handleControl(const ControlChange& change);
    void press(const QString& source, int column);
    void release(const QString& source, Seconds time);
    void finishRelease();
    void follow();
    /// Gives the judge or the recording an event, and writes what that changes.
    template <class Event>
    void feed(Event event);
    void writeRecording();

    ChartState& m_state;
    Transport& m_transport;
    NoticeBar& m_notices;
    ControllerFeed& m_controllers;
    std::optional<Run> m_run;
    std::optional<Judge> m_judge;
    std::optional<Recording> m_recording;
    std::optional<KeyRelease> m_release;
    bool m_isWriting = false;
};

} // namespace footwork
