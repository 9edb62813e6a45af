#pragma once

#include "editor/shell/playback/transport.h"
#include "editor/shell/settings.h"

namespace footwork::theme {

/// The moment of a take that is shown.
class Playhead : public QObject {
    Q_OBJECT

public:
    Playhead(Transport& transport, Settings& settings);

    Seconds time() const { return std::min(m_time, m_length); }
    /// Whether the user has stopped it to look at one moment, which edits then leave it at.
    bool isParked() const { return m_isParked; }

    void setLength(Seconds length);
    void replay();
    void stop();
    void parkAt(Seconds time);
    void stepFrames(int count);

signals:
    void moved();

private:
    void applyLoop();
    void moveTo(Seconds time);

    Transport& m_transport;
    Settings& m_settings;
    Seconds m_time;
    Seconds m_length{1};
    bool m_isParked = false;
};

} // namespace footwork::theme
