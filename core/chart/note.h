#pragma once

#include "core/chart/by_row.h"

#include <array>
#include <cstdint>
#include <optional>

namespace footwork {

enum class NoteType : std::uint8_t { Tap, Hold, Roll, Mine, Lift, Fake, Keysound };

/// The character of each NoteType in note data.
inline constexpr std::array noteCharacters{'1', '2', '4', 'M', 'L', 'F', 'K'};

constexpr bool hasTail(NoteType type)
{
    return type == NoteType::Hold || type == NoteType::Roll;
}

/// Whether the panel is pressed for it. Streams and pump's ticks count only these.
constexpr bool isTapOrHead(NoteType type)
{
    return type == NoteType::Tap || hasTail(type);
}

/// Whether a foot has to be on the note's panel.
constexpr bool needsFoot(NoteType type)
{
    return isTapOrHead(type) || type == NoteType::Lift;
}

/// For a message, in lower case.
QString nameOf(NoteType type);

struct Note {
    Row row;
    Row length; ///< From head to tail; 0 for the types that have none.
    NoteType type = NoteType::Tap;
    std::uint8_t player = 0; ///< From 0. Only routine charts have a second player.
    std::optional<int> keysound;

    Row lastRow() const { return row + length; }
    friend bool operator==(const Note&, const Note&) = default;
};

/// Sorted by row, with one note to a row. Only keysounds lie inside a hold.
using NoteColumn = std::vector<Note>;
using NoteGrid = std::vector<NoteColumn>;

/// The hold or roll that starts before the row and lasts at least until it, or null.
const Note* holdOver(const NoteColumn& column, Row row);

/// The notes that show in the rows, including a hold that starts before them.
std::span<const Note> notesTouching(const NoteColumn& column, Range<Row> rows);

std::size_t noteCount(const NoteGrid& grid);

/// From the first head through the last note or tail; empty when there are no notes.
Range<Row> extentOf(const NoteGrid& grid);

/// Calls `visit(note, column)` for the notes that start in the rows, by row and then by column.
template <class Visit>
void forEachInOrder(const NoteGrid& grid, Range<Row> rows, Visit visit)
{
    std::vector<std::span<const Note>> waiting;
    for (const NoteColumn& column : grid) {
        waiting.push_back(itemsIn(column, rows));
    }
    for (Row row = rows.begin; row < rows.end;) {
        Row next = rows.end;
        for (std::size_t column = 0; column < waiting.size(); ++column) {
            std::span<const Note>& notes = waiting[column];
            if (!notes.empty() && notes.front().row == row) {
                visit(notes.front(), column);
                notes = notes.subspan(1);
            }
            if (!notes.empty()) {
                next = std::min(next, notes.front().row);
            }
        }
        row = next;
    }
}

} // namespace footwork
