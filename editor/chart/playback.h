#pragma once

#include "editor/chart/cursor.h"
#include "editor/chart/music.h"
#include "editor/shell/settings.h"

namespace footwork {

/// Tells the transport what to play: the music, the ticks, the loop and where to stop.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback(const ChartDocument& document, const Music& music, Cursor& cursor, Transport& transport,
             const Settings& settings);

    std::optional<Range<Row>> loop() const { return m_loop; }
    void setLoop(std::optional<Range<Row>> rows);
    /// While there is one, its metronome plays in place of the song's ticks.
    void setTrialTiming(std::shared_ptr<const GameTiming> timing);

    /// The end of the music, or a moment after the last note if that is later.
    Seconds endOfSong() const;

signals:
    void loopChanged();

private:
    std::vector<Tick> ticksIn(Range<Seconds> times) const;
    void sendLoop();
    void sendEnd();

    const ChartDocument& m_document;
    const Music& m_music;
    const Cursor& m_cursor;
    Transport& m_transport;
    const Settings& m_settings;
    std::optional<Range<Row>> m_loop;
    std::shared_ptr<const GameTiming> m_trialTiming;
};

} // namespace footwork
