#pragma once

#include "core/demo/input.h"
#include "editor/shell/playback/transport.h"

namespace footwork::demo {

/// The transport's position, in the game's frames. It rests on a whole frame whenever it is not playing.
class Playhead : public QObject {
    Q_OBJECT

public:
    explicit Playhead(Transport& transport);

    /// With a fraction while playing.
    double time() const { return m_time; }
    Frame frame() const { return Frame(static_cast<int>(m_time)); }
    void seek(Frame frame);
    /// Takes the position from the transport's clock, without waiting for its next tick.
    void catchUp();
    /// Where playback stops. Playing from there starts again from frame 0.
    void setEnd(Frame end) { m_end = end; }

signals:
    void moved();

private:
    Transport& m_transport;
    double m_time = 0;
    Frame m_end;
};

} // namespace footwork::demo
