#include "core/chart/edits/note_stroke.h"

#include "core/chart/edits/note_edits.h"
#include "core/text/text.h"

namespace footwork {

NoteStroke::NoteStroke(const NoteGrid& notes, std::size_t column, Row row, Pen pen, OnNote onNote)
    : m_column(column), m_note{row, {}, pen.type, pen.player}, m_end(row)
{
    const NoteColumn& list = notes.at(column);
    if (const auto here = itemsOn(list, row); !here.empty()) {
        m_old = here.front();
        m_note.keysound = here.front().keysound;
        const bool changesType =
            pen.type != NoteType::Tap && pen.type != NoteType::Roll && pen.type != here.front().type;
        m_erases = onNote == OnNote::Erase && !changesType && pen.player == here.front().player;
    } else if (const Note* hold = holdOver(list, row); hold && onNote == OnNote::Erase) {
        m_old = m_note = *hold;
    }
}

bool NoteStroke::moveTo(Row row)
{
    const Row end = std::clamp(row, Row(0), lastEditableRow);
    return std::exchange(m_end, end) != end;
}

void NoteStroke::apply(Transaction& edit, std::size_t chart) const
{
    const std::optional<Note> note = result();
    if (m_old && m_old != note) {
        removeNotes(edit, chart, m_column, {*m_old});
    }
    if (note) {
        putNotes(edit, chart, m_column, {*note});
    }
}

QString NoteStroke::describe() const
{
    const std::optional<Note> note = result();
    if (!note) {
        return Text::tr("Remove %1").arg(nameOf(m_old.value_or(m_note).type));
    }
    return (m_old ? Text::tr("Change %1") : Text::tr("Add %1")).arg(nameOf(m_old.value_or(*note).type));
}

std::optional<Note> NoteStroke::result() const
{
    if (m_end == m_note.row && m_erases) {
        return std::nullopt;
    }
    Note note = m_note;
    if (m_end != note.row && note.type == NoteType::Mine) {
        note.type = NoteType::Roll;
    }
    return stretched(note, note.row, m_end);
}

} // namespace footwork
