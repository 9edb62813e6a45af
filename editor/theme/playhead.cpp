#include "editor/theme/playhead.h"

#include "core/theme/commands/performer.h"
#include "editor/theme/theme_settings.h"

#include <cmath>

namespace footwork::theme {

Playhead::Playhead(Transport& transport, Settings& settings) : m_transport(transport), m_settings(settings)
{
    connect(&settings, &Settings::changed, this, &Playhead::applyLoop);
    // The transport is given no end, since it would then refuse to play from there.
    connect(&transport, &Transport::advanced, this, [this](Seconds position) {
        m_time = position;
        if (position >= m_length && !m_transport.loop()) {
            stop();
        }
        emit moved();
    });
    connect(&transport, &Transport::playingChanged, this, [this](bool isPlaying) {
        m_isParked = !isPlaying && m_time < m_length;
        if (isPlaying && m_time >= m_length) {
            moveTo({});
        }
    });
}

void Playhead::setLength(Seconds length)
{
    m_length = length;
    applyLoop();
}

void Playhead::replay()
{
    moveTo({});
    m_transport.play();
}

void Playhead::stop()
{
    m_transport.pause();
}

void Playhead::parkAt(Seconds time)
{
    stop();
    m_isParked = true;
    moveTo(std::clamp(time, Seconds(), m_length));
}

void Playhead::stepFrames(int count)
{
    parkAt(Seconds((std::round(time().value / frameTime) + count) * frameTime));
}

void Playhead::applyLoop()
{
    // The end stays in sight for a moment.
    constexpr Seconds rest(0.3);
    const auto loop =
        m_settings.get(settings::loopsPreview) ? std::optional(Range<Seconds>{{}, m_length + rest}) : std::nullopt;
    if (loop != m_transport.loop()) {
        m_transport.setLoop(loop);
    }
}

void Playhead::moveTo(Seconds time)
{
    m_time = time;
    m_transport.seek(time);
    emit moved();
}

} // namespace footwork::theme
