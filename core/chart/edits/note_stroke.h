#pragma once

#include "core/chart/edits/transaction.h"

namespace footwork {

/// In time with the music every key is down for a moment. Only one held longer than this makes a hold.
constexpr Seconds longestTap{0.25};

/// What a key or the mouse places.
struct Pen {
    NoteType type = NoteType::Tap;
    std::uint8_t player = 0;
};

/// One press of a key or button in a column, and the move that follows it.
/// On an empty row it places a note, on a note it erases it, and inside a hold it takes hold of the tail.
/// Moving draws a hold, or a roll with the roll or mine pen.
class NoteStroke {
public:
    enum class OnNote { Erase, Replace };

    NoteStroke(const NoteGrid& notes, std::size_t column, Row row, Pen pen, OnNote onNote = OnNote::Erase);

    std::size_t column() const { return m_column; }
    Row row() const { return m_note.row; }

    void drawRoll() { m_note.type = NoteType::Roll; }
    /// False when it was there already.
    bool moveTo(Row row);
    /// To the chart as it was before the stroke began.
    void apply(Transaction& edit, std::size_t chart) const;
    /// Such as "Add hold".
    QString describe() const;

private:
    std::optional<Note> result() const;

    std::size_t m_column;
    Note m_note;
    Row m_end;
    std::optional<Note> m_old;
    bool m_erases = false;
};

} // namespace footwork
