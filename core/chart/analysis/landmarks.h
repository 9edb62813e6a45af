#pragma once

#include "core/chart/note.h"

// Places to jump to: each finds the nearest after the beat, or before it when `direction` is negative.
namespace footwork {

/// A head or a tail.
std::optional<Row> nextNoteRow(const NoteGrid& notes, Beat from, int direction);

/// The first step of a run of stream measures.
std::optional<Row> nextStreamStart(const NoteGrid& notes, Beat from, int direction);

/// Its first step or its last.
std::optional<Row> nextStreamEdge(const NoteGrid& notes, Beat from, int direction);

} // namespace footwork
