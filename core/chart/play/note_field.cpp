#include "core/chart/play/note_field.h"

#include "core/text/numbers.h"

namespace footwork {
namespace {

Row firstRowNotDue(const TempoMap& tempo, Beat beat, Seconds time)
{
    constexpr Seconds sameInstant{1e-6};
    const Row nearest = toRow(beat);
    const bool isPast = toBeat(nearest) < beat - Beat(1e-6) || tempo.timeAt(nearest) + sameInstant < time;
    return isPast ? nearest + Row(1) : nearest;
}

} // namespace

SpeedMod SpeedMod::playedAt(double rate, double referenceBpm) const
{
    if (kind == Kind::M) {
        return {Kind::X, value / (referenceBpm * rate)};
    }
    return {kind, kind == Kind::C ? value / rate : value};
}

double referenceBpmOf(const Song& song, ChartIndex chart, const GameTiming& timing)
{
    constexpr double cap = 600;
    const QString own = song.tagsOf(chart).value("DISPLAYBPM").trimmed();
    double highest = 0;
    for (const QString& bound : (own.isEmpty() ? song.tags.value("DISPLAYBPM") : own).split(':')) {
        highest = std::max(highest, readNumber(bound.toStdString()));
    }
    if (highest <= 0) {
        highest = std::ranges::max_element(timing[SegmentKind::Bpm], {}, &Segment::value)->value();
    }
    return std::min(highest, cap);
}

NoteField::NoteField(const GameTiming& timing, Beat beat, Seconds time, SpeedMod mod)
    : m_timing(timing),
      m_beat(beat),
      m_time(time),
      m_mod(mod),
      m_position(timing.positionAt(beat)),
      m_speed(timing.speedAt(time)),
      m_nextRow(firstRowNotDue(timing.tempo(), beat, time)),
      m_drawnRows(rowsThrough(toRow(firstDrawnBeat()), toRow(lastDrawnBeat())))
{
}

double NoteField::distanceOf(Beat beat) const
{
    if (m_mod.kind == SpeedMod::Kind::C) {
        return (m_timing.tempo().timeAt(beat) - m_time).value * m_mod.value / 60;
    }
    return (m_timing.positionAt(beat) - m_position) * m_speed * m_mod.value;
}

std::vector<NoteField::Placed> NoteField::visibleOf(const NoteColumn& column) const
{
    // The game stops at 64 past notes, so that a scroll of 0 does not pile up the whole song.
    constexpr std::size_t mostPastNotes = 64;
    std::span<const Note> notes = notesTouching(column, m_drawnRows);
    const auto past =
        static_cast<std::size_t>(std::ranges::lower_bound(notes, m_nextRow, {}, &Note::row) - notes.begin());
    std::vector<Placed> visible;
    for (const Note& note : notes.subspan(past - std::min(past, mostPastNotes))) {
        const bool isHit = note.row < m_nextRow && note.type != NoteType::Mine && m_timing.isJudged(note);
        if (note.type == NoteType::Keysound || (isHit && note.lastRow() < m_nextRow)) {
            continue;
        }
        const Placed placed{&note, isHit ? 0 : distanceOf(toBeat(note.row)), distanceOf(toBeat(note.lastRow()))};
        if (std::max(placed.head, placed.tail) >= drawDistance.begin &&
            std::min(placed.head, placed.tail) <= drawDistance.end) {
            visible.push_back(placed);
        }
    }
    return visible;
}

// The game finds both ends by bisection, even where negative scrolls turn the field back on itself.
Beat NoteField::firstDrawnBeat() const
{
    Range<Beat> beats{std::min(Beat(0), m_beat), m_beat};
    for (int probe = 0; probe < 24; ++probe) {
        const Beat middle = (beats.begin + beats.end) * 0.5;
        (distanceOf(middle) < drawDistance.begin ? beats.begin : beats.end) = middle;
    }
    return beats.begin;
}

// So it never draws more than 30 beats ahead, or 16 while a speed segment shrinks the field.
Beat NoteField::lastDrawnBeat() const
{
    Beat stride(10);
    Beat last = m_beat + stride;
    for (int probe = 0; probe < 20; ++probe) {
        last += distanceOf(last) > drawDistance.end ? -stride : stride;
        stride = stride * 0.5;
    }
    return m_speed < 0.75 ? std::min(last, m_beat + Beat(16)) : last;
}

} // namespace footwork
