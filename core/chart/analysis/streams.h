#pragma once

#include "core/chart/note.h"

#include <QString>

// Streams and their breakdown, by the rules of the Simply Love theme.
namespace footwork {

/// A measure is stream when it has this many steps.
constexpr int streamThreshold = 16;

/// For each measure from the first, its rows with a tap, hold or roll, judged or not. A jump counts once.
using MeasureSteps = std::vector<int>;

MeasureSteps stepsPerMeasure(const NoteGrid& notes);

/// The runs of stream measures, in order.
std::vector<Range<Row>> streamsIn(const MeasureSteps& steps);

inline std::vector<Range<Row>> streamsOf(const NoteGrid& notes)
{
    return streamsIn(stepsPerMeasure(notes));
}

int measuresIn(std::span<const Range<Row>> streams);

enum class BreakdownLevel {
    Full,   ///< 8-4 (3) 12 (6) 2 (40) 16
    Short,  ///< 8-4-12/2 | 16
    Merged, ///< 13*-12/2 | 16
    Total,  ///< 42 Total
};

/// Players compare these texts, so they are not translated.
QString breakdownOf(std::span<const Range<Row>> streams, BreakdownLevel level);

} // namespace footwork
