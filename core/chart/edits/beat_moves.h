#pragma once

#include "core/chart/edits/segment_edits.h"

// Fitting beats to the music by hand. A pin is a BPM change, even one that repeats the tempo, and beat 0 is always one.
namespace footwork {

enum class LaterBeats {
    StayPinned, ///< The beat becomes a pin, and the next pin keeps its time.
    MoveAlong,  ///< Only the tempo before the beat changes.
};

/// Makes the row due at `time`, by changing the tempo since the pin before it, or for beat 0 the offset.
void moveBeat(Transaction& edit, Target target, Row row, Seconds time, LaterBeats later);

bool isPinned(const Song& song, ChartIndex chart, Row row);
/// The last pin at or before the row.
Row pinAt(const Song& song, ChartIndex chart, Row row);
/// Moves nothing.
void pinBeat(Transaction& edit, Target target, Row row);
/// Evens out the tempo between the pins on either side, which keep their times.
void unpinBeat(Transaction& edit, Target target, Row row);

void nudgeOffset(Transaction& edit, Target target, Seconds amount);
/// Adds to the tempo that is in force at the row.
void nudgeBpm(Transaction& edit, Target target, Row row, double amount);

} // namespace footwork
