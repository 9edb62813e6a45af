#pragma once

#include "core/chart/segment.h"

namespace footwork {

struct Bar {
    int number;      ///< From 0 at beat 0, and negative before it.
    Range<Row> rows; ///< Cut short where a new time signature begins.
    Row pulse;       ///< The note value that the time signature counts.
};

/// Where the bar lines fall.
class Bars {
public:
    /// The game's time signatures, of which there is at least one.
    explicit Bars(const SegmentList& signatures);

    Bar at(Row row) const;
    Row startOf(int number) const;

private:
    struct Run {
        Row row;
        int firstNumber;
        int barRows;
        int pulseRows;
    };
    std::vector<Run> m_runs;
};

} // namespace footwork
