#include "core/chart/play/combo.h"

namespace footwork {
namespace {

std::int64_t worthOf(Row row, const GameTiming& timing)
{
    return timing.isJudged(row) ? std::llround(inForceAt(timing[SegmentKind::Combo], row).value()) : 0;
}

/// The end of the rows, from this one on, that are surely worth the same.
Row endOfSameWorth(Row row, const GameTiming& timing)
{
    Row end = farthestRow;
    for (const SegmentKind kind : {SegmentKind::Combo, SegmentKind::Warp, SegmentKind::Fake}) {
        const SegmentList& list = timing[kind];
        const std::size_t next = indexFrom(list, row + Row(1));
        // The game rounds a span's end, and judges a row of a warp that has a pause.
        if (kind != SegmentKind::Combo && next > 0 && row <= list[next - 1].endRow() + Row(1)) {
            return row + Row(1);
        }
        end = next < list.size() ? std::min(end, list[next].row) : end;
    }
    return std::max(end, row + Row(1));
}

/// A tick falls after a hold's head, up to its tail, on a row that has no step of its own.
std::int64_t ticksIn(Range<Row> held, const NoteGrid& notes, const GameTiming& timing)
{
    std::int64_t combo = 0;
    for (Row row = held.begin; row < held.end; row += Row(1)) {
        const auto ticks = static_cast<int>(inForceAt(timing[SegmentKind::Tickcount], row).value());
        const auto hasStep = [&](const NoteColumn& column) {
            return std::ranges::any_of(itemsOn(column, row), isTapOrHead, &Note::type);
        };
        if (ticks > 0 && row.value % std::max(rowsPerBeat / ticks, 1) == 0 && std::ranges::none_of(notes, hasStep)) {
            combo += worthOf(row, timing);
        }
    }
    return combo;
}

std::int64_t pumpComboIn(Range<Row> rows, const NoteGrid& notes, const GameTiming& timing)
{
    std::int64_t combo = 0;
    std::optional<Row> counted;
    Row tickedUntil = rows.begin;
    const auto tickThrough = [&](const Note& hold) {
        const Range<Row> held{std::max(hold.row + Row(1), tickedUntil), std::min(hold.lastRow() + Row(1), rows.end)};
        combo += ticksIn(held, notes, timing);
        tickedUntil = std::max(tickedUntil, held.end);
    };
    for (const NoteColumn& column : notes) {
        if (const Note* hold = holdOver(column, rows.begin)) {
            tickThrough(*hold);
        }
    }
    forEachInOrder(notes, rows, [&](const Note& note, std::size_t) {
        if (needsFoot(note.type) && std::exchange(counted, note.row) != note.row) {
            combo += worthOf(note.row, timing);
        }
        if (hasTail(note.type)) {
            tickThrough(note);
        }
    });
    return combo;
}

} // namespace

std::int64_t comboIn(Range<Row> rows, const NoteGrid& notes, const StepsType& type, const GameTiming& timing)
{
    if (type.isPump()) {
        return pumpComboIn(rows, notes, timing);
    }
    std::int64_t combo = 0;
    for (const NoteColumn& column : notes) {
        for (std::span<const Note> rest = itemsIn(column, rows); !rest.empty();) {
            const Row first = rest.front().row;
            const auto end = std::ranges::find_if(
                rest, [until = endOfSameWorth(first, timing)](const Note& note) { return note.row >= until; });
            combo += worthOf(first, timing) * std::ranges::count_if(rest.begin(), end, needsFoot, &Note::type);
            rest = {end, rest.end()};
        }
    }
    return combo;
}

} // namespace footwork
