#pragma once

#include "editor/demo/recording/recorder.h"

namespace footwork::demo {

/// Playing the level from any place. It is recorded on a copy of the level whose ninja starts there, so it is no demo
/// of this level, and nothing of it is kept.
class Trial : public QObject {
    Q_OBJECT

public:
    Trial(const DemoDocument& original, Transport& transport, Playhead& playhead, Settings& settings,
          ControllerFeed& controllers);
    ~Trial() override;

    /// With no place, from the ninja's own.
    void start(std::optional<Vec> place);
    /// Puts the playhead back.
    void end();
    /// It stays on after a finish or a death, to be looked at.
    bool isOn() const { return m_copy != nullptr; }

    /// Only while it is on.
    DemoDocument& document() const { return *m_copy; }
    Recorder& recorder() const { return *m_recorder; }

signals:
    /// It has started, stopped or ended, or the keys held have changed.
    void changed();
    void refused(const QString& why);

private:
    const DemoDocument& m_original;
    Transport& m_transport;
    Playhead& m_playhead;
    Settings& m_settings;
    ControllerFeed& m_controllers;
    std::unique_ptr<DemoDocument> m_copy;
    std::unique_ptr<Recorder> m_recorder;
    Frame m_leftAt;
};

} // namespace footwork::demo
