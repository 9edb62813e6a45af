#include "editor/chart/playback.h"

#include "core/chart/ticks.h"
#include "editor/chart/chart_settings.h"

namespace footwork {

Playback::Playback(const ChartDocument& document, const Music& music, Cursor& cursor, Transport& transport,
                   const Settings& settings)
    : m_document(document), m_music(music), m_cursor(cursor), m_transport(transport), m_settings(settings)
{
    transport.setTickSource([this](Range<Seconds> times) { return ticksIn(times); });
    const auto sendMusic = [this, &cursor] {
        m_transport.setSound(m_music.sound());
        cursor.setHasMusic(m_music.sound() != nullptr);
        sendEnd();
    };
    sendMusic();
    connect(&music, &Music::changed, this, sendMusic);
    connect(&settings, &Settings::changed, &transport, &Transport::refreshTicks);
    connect(&cursor, &Cursor::moved, this, [this] {
        if (!m_transport.isPlaying()) {
            sendEnd();
        }
    });
    connect(&transport, &Transport::playingChanged, this, &Playback::sendEnd);
    connect(&document, &ChartDocument::changed, this, [this](Aspects aspects) {
        if (m_loop && aspects.testFlag(Aspect::Timing)) {
            sendLoop();
        }
        sendEnd();
        m_transport.refreshTicks();
    });
}

void Playback::setLoop(std::optional<Range<Row>> rows)
{
    m_loop = rows;
    sendLoop();
    emit loopChanged();
}

void Playback::setTrialTiming(std::shared_ptr<const GameTiming> timing)
{
    m_trialTiming = std::move(timing);
    m_transport.refreshTicks();
}

Seconds Playback::endOfSong() const
{
    constexpr Seconds ringOut{2};
    return std::max(m_music.duration(), m_document.timing().tempo().pauseAt(m_document.lastRow()).end + ringOut);
}

std::vector<Tick> Playback::ticksIn(Range<Seconds> times) const
{
    if (m_trialTiming) {
        return metronomeTicks(*m_trialTiming, times);
    }
    const GameTiming& timing = m_document.timing();
    const auto notes =
        m_settings.get(settings::noteTicks) ? noteTicks(m_document.notes(), timing, times) : std::vector<Tick>();
    const auto beats = m_settings.get(settings::metronome) ? metronomeTicks(timing, times) : std::vector<Tick>();
    std::vector<Tick> ticks;
    std::ranges::merge(notes, beats, std::back_inserter(ticks), {}, &Tick::time, &Tick::time);
    return ticks;
}

void Playback::sendLoop()
{
    const TempoMap& tempo = m_document.timing().tempo();
    m_transport.setLoop(m_loop ? std::optional(Range{tempo.timeAt(m_loop->begin), tempo.timeAt(m_loop->end)})
                               : std::nullopt);
}

void Playback::sendEnd()
{
    // Without music, or started past its end, playback runs on: the author is stepping to the metronome.
    const bool isOpenEnded = m_music.isLoading() || m_music.duration() == Seconds(0) || m_cursor.time() > endOfSong();
    m_transport.setEnd(isOpenEnded ? Seconds(std::numeric_limits<double>::infinity()) : endOfSong());
}

} // namespace footwork
