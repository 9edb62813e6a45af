#pragma once

#include "core/units.h"

#include <QString>

#include <algorithm>
#include <cmath>

namespace footwork {

using Row = Quantity<struct RowUnit, int>;
using Beat = Quantity<struct BeatUnit, double>;

constexpr int rowsPerBeat = 48;
/// A measure of note data is 4 beats, whatever the time signature.
constexpr int rowsPerMeasure = 4 * rowsPerBeat;
/// Rows are clamped to this, so that a position and a length always add up within an int.
constexpr Row farthestRow{1 << 29};
/// Notes can be placed up to here. Past it the game's 32-bit beats no longer tell all rows apart.
constexpr Row lastEditableRow{32768 * rowsPerMeasure - 1};

constexpr Beat toBeat(Row row)
{
    return Beat(row.value / double{rowsPerBeat});
}

/// The nearest row as the game finds it: in 32-bit floats, ties to even.
inline Row toRow(float beat)
{
    constexpr auto limit = static_cast<float>(farthestRow.value);
    return Row(static_cast<int>(std::rint(std::clamp(beat * rowsPerBeat, -limit, limit))));
}

inline Row toRow(Beat beat)
{
    return toRow(static_cast<float>(std::clamp(beat.value, -1e30, 1e30)));
}

/// The rows from `first` to `last`, both included.
constexpr Range<Row> rowsThrough(Row first, Row last)
{
    return {first, last + Row(1)};
}

constexpr Range<Row> allRows = rowsThrough(-farthestRow, farthestRow);

/// For a message: the beat of a row, or the beats of a length, to the three decimals that tell all rows apart.
QString showBeat(Row row);

} // namespace footwork
