#pragma once

#include "core/chart/edits/segment_edits.h"

namespace footwork {

enum class BeatScope {
    /// Of the target's chart alone.
    Notes,
    /// The timing too, with the notes of every chart that follows it. Backgrounds and spellcards go with the song's.
    NotesAndTiming,
};

/// The playable charts whose timing is the owner's: that chart, or all that follow the song.
std::vector<std::size_t> chartsTimedBy(const Song& song, ChartIndex owner);

/// Makes the rows empty by moving on what starts in or after them. Holds and spans that cross their start stretch.
void insertBeats(Transaction& edit, Target target, Range<Row> rows, BeatScope scope);

/// Takes out the rows with their notes and pauses. A state that began in them begins where they were.
void deleteBeats(Transaction& edit, Target target, Range<Row> rows, BeatScope scope);

/// Deletes the beats, but not the notes on their first row.
void closeGap(Transaction& edit, Target target, Range<Row> rows);

} // namespace footwork
