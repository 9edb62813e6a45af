#pragma once

#include "core/chart/edits/transaction.h"

namespace footwork {

/// Adds sorted notes to a column. They replace the notes that they cover, and cut short a hold that runs into them.
void putNotes(Transaction& edit, std::size_t chart, std::size_t column, const NoteColumn& notes);

/// Removes those of the sorted notes that the column has.
void removeNotes(Transaction& edit, std::size_t chart, std::size_t column, const NoteColumn& notes);

/// The note stretched between two rows in either order: a hold or roll, or a tap when they are the same.
Note stretched(Note note, Row from, Row to);

} // namespace footwork
