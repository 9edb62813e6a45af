#include "editor/chart/cursor.h"

namespace footwork {

Cursor::Cursor(const ChartDocument& document, Transport& transport) : m_document(document), m_transport(transport)
{
    moveTo(Row(0));
    connect(&transport, &Transport::advanced, this, &Cursor::follow);
    connect(&transport, &Transport::playingChanged, this, [this] { follow(m_transport.position()); });
    connect(&document, &ChartDocument::chartShown, this, &Cursor::keepPlaceInMusic);
    connect(&document, &ChartDocument::changed, this, [this](Aspects aspects) {
        if (!aspects.testFlag(Aspect::Timing)) {
            return;
        }
        // Inside a stop the time is not the row's, and stays where it is as long as it gives the same beat.
        if (m_keepsTime || isPlaying()) {
            keepPlaceInMusic();
        } else if (tempo().beatAt(m_time) != m_beat) {
            place(m_beat, tempo().timeAt(m_beat));
        }
    });
}

Row Cursor::row() const
{
    if (isPlaying()) {
        return m_snap.nearest(tempo().beatAt(m_transport.position()));
    }
    return toBeat(toRow(m_beat)) == m_beat ? toRow(m_beat) : m_snap.nearest(m_beat);
}

void Cursor::setSnap(Snap snap)
{
    m_snap = snap;
    emit snapChanged();
}

void Cursor::moveTo(Beat beat)
{
    const Range<Beat> range = limits();
    const Beat inside = std::clamp(beat, range.begin, range.end);
    place(inside, tempo().timeAt(inside));
}

void Cursor::moveTo(Seconds time)
{
    if (const Beat beat = tempo().beatAt(time); limits().contains(beat)) {
        place(beat, time);
    } else {
        moveTo(beat);
    }
}

void Cursor::stepLines(int lines)
{
    moveTo(m_snap.stepped(m_beat, lines));
}

void Cursor::stepBars(int bars)
{
    const Bars& lines = m_document.timing().bars();
    const Bar bar = lines.at(toRow(m_beat));
    const Row within = toRow(m_beat) - bar.rows.begin;
    const Range<Row> target = lines.at(lines.startOf(bar.number + bars)).rows;
    const Row row =
        m_snap.nearest(toBeat(target.contains(target.begin + within) ? target.begin + within : target.begin));
    const bool isOnRow = toBeat(toRow(m_beat)) == m_beat && target.contains(target.begin + within);
    // Beat 0 is a stop on the way back, before the part of the music that precedes it.
    moveTo(std::max(isOnRow ? target.begin + within : row, m_beat > Beat(0) ? Row(0) : -farthestRow));
}

Range<Beat> Cursor::limits() const
{
    Beat first = m_hasMusic ? std::min(Beat(0), tempo().beatAt(Seconds(0))) : Beat(0);
    for (const SegmentKind kind : allKinds) {
        const SegmentList& segments = m_document.segments(kind);
        first = segments.empty() ? first : std::min(first, m_document.shownBeat(segments.front(), kind));
    }
    return {std::max(first, -toBeat(lastEditableRow)), toBeat(lastEditableRow)};
}

void Cursor::place(Beat beat, Seconds time)
{
    m_beat = beat;
    m_time = time;
    m_transport.seek(time);
    emit moved();
}

void Cursor::follow(Seconds time)
{
    if (time != m_time) {
        m_time = time;
        keepPlaceInMusic();
    }
}

void Cursor::keepPlaceInMusic()
{
    if (constexpr double unheard = 1e-6; std::abs((tempo().timeAt(m_beat) - m_time).value) > unheard) {
        m_beat = std::clamp(tempo().beatAt(m_time), -toBeat(lastEditableRow), toBeat(lastEditableRow));
    }
    emit moved();
}

} // namespace footwork
