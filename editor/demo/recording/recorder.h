#pragma once

#include "editor/demo/demo_document.h"
#include "editor/demo/playhead.h"
#include "editor/demo/recording/bindings.h"
#include "editor/demo/recording/input_sampler.h"
#include "editor/shell/controls/controller_feed.h"

#include <QDeadlineTimer>

class QKeyEvent;

namespace footwork::demo {

/// Writes what the player holds into the demo as the playhead moves on, whether the clock moves it or a step does.
/// Frames are counted by the clock and not by repaints. A recording is one step in the history.
class Recorder : public QObject {
    Q_OBJECT

public:
    Recorder(DemoDocument& document, Transport& transport, Playhead& playhead, Settings& settings,
             ControllerFeed& controllers);

    bool isRecording() const { return m_pass.has_value(); }
    /// From the playhead, paused. Returns whether it is recording.
    bool start();
    void stop();
    /// Stops at the player's wish: a key that was pressed in the frame under way still gets that frame.
    void finish();
    Input held() const { return m_sampler.held(); }

    /// Whether the event's key is one of the game's just now.
    bool wants(const QKeyEvent& event) const;
    void handle(const QKeyEvent& event);
    /// Releases every key and pauses, since their releases would go elsewhere.
    void loseFocus();

signals:
    void recordingChanged();
    /// A recording has ended that changed the demo.
    void recorded(const footwork::demo::Inputs& before, const footwork::demo::Inputs& after);
    void heldChanged();
    void refused(const QString& why);

private:
    struct Pass {
        Inputs before;
        Frame start;
        bool inserts;
        DemoDocument::Gesture gesture;
        std::shared_ptr<void> controllerTicket;
        Inputs recorded;
    };

    void finishRelease();
    void steer(const QString& control);
    void follow();
    void write(const Pass& pass);
    void handleControl(const ControlChange& change);
    bool isRunOverAt(Frame frame) const;

    DemoDocument& m_document;
    Transport& m_transport;
    Playhead& m_playhead;
    Settings& m_settings;
    ControllerFeed& m_controllers;
    Bindings m_bindings;
    InputSampler m_sampler;
    std::optional<Pass> m_pass;
    // X11 repeats a held key as a release and a press of one time, and on a busy machine Qt fails to mark the pair. So
    // a release waits a moment for its twin.
    QString m_releasedSource;
    quint64 m_releasedAt = 0;
    QTimer m_releaseTimer;
    // A player is still pressing keys when the run ends. They work no shortcut for a moment, nor while one stays down.
    QDeadlineTimer m_afterRun;
    QDeadlineTimer m_whileHeld;
    Inputs m_written; ///< What the demo is while nobody else has edited it.
};

} // namespace footwork::demo
