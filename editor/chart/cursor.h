#pragma once

#include "core/chart/snap.h"
#include "editor/chart/chart_document.h"
#include "editor/shell/playback/transport.h"

namespace footwork {

/// The place in the song, which is also the playhead. It keeps both a beat and a time, since neither gives the other.
class Cursor : public QObject {
    Q_OBJECT

public:
    Cursor(const ChartDocument& document, Transport& transport);

    Beat beat() const { return m_beat; }
    Seconds time() const { return m_time; }
    /// Where an edit made now lands: the cursor's row if it stands on one, else the nearest line of the snap.
    Row row() const;
    bool isPlaying() const { return m_transport.isPlaying(); }

    Snap snap() const { return m_snap; }
    void setSnap(Snap snap);

    void moveTo(Beat beat);
    void moveTo(Row row) { moveTo(toBeat(row)); }
    void moveTo(Seconds time);
    void stepLines(int lines);
    void stepBars(int bars);

    /// A timing edit leaves the cursor on its beat, unless this is set or it is playing.
    void setKeepsTime(bool keeps) { m_keepsTime = keeps; }
    /// Lets the cursor go back before beat 0, as far as the music does.
    void setHasMusic(bool hasMusic) { m_hasMusic = hasMusic; }

signals:
    void moved();
    void snapChanged();

private:
    const TempoMap& tempo() const { return m_document.timing().tempo(); }
    Range<Beat> limits() const;
    void place(Beat beat, Seconds time);
    void follow(Seconds time);
    void keepPlaceInMusic();

    const ChartDocument& m_document;
    Transport& m_transport;
    Beat m_beat;
    Seconds m_time;
    Snap m_snap;
    bool m_keepsTime = false;
    bool m_hasMusic = false;
};

} // namespace footwork
