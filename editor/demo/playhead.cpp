#include "editor/demo/playhead.h"

namespace footwork::demo {
namespace {

Seconds timeOf(double frames)
{
    return Seconds(frames / framesPerSecond);
}

} // namespace

Playhead::Playhead(Transport& transport) : m_transport(transport)
{
    connect(&transport, &Transport::advanced, this, &Playhead::catchUp);
    connect(&transport, &Transport::playingChanged, this, [this](bool isPlaying) {
        if (!isPlaying) {
            seek(frame());
        } else if (frame() >= m_end) {
            seek(Frame(0));
        }
    });
}

void Playhead::seek(Frame frame)
{
    m_time = std::clamp(frame.value, 0, mostFrames);
    m_transport.seek(timeOf(m_time));
    emit moved();
}

void Playhead::catchUp()
{
    if (!m_transport.isPlaying()) {
        return;
    }
    // A whole frame does not quite survive the trip through seconds.
    constexpr double roundingError = 1e-6;
    m_time = std::min<double>(m_transport.position().value * framesPerSecond + roundingError, m_end.value);
    emit moved();
    if (frame() >= m_end) {
        m_transport.pause();
    }
}

} // namespace footwork::demo
