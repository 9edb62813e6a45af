#pragma once

#include "core/chart/format.h"
#include "core/chart/note.h"
#include "core/chart/timing/bars.h"
#include "core/chart/timing/tempo_map.h"

namespace footwork {

/// A song's or chart's timing as the game plays it.
class GameTiming {
public:
    GameTiming(const Timing& written, Seconds offset, Format format);

    /// Rows, warps in place of negative values, and defaults in place of empty states.
    const Timing& segments() const { return m_segments; }
    const SegmentList& operator[](SegmentKind kind) const { return m_segments.lists[kind]; }
    Seconds offset() const { return m_segments.offset.value_or(Seconds()); }

    const TempoMap& tempo() const { return m_tempo; }
    const Bars& bars() const { return m_bars; }

    bool isJudged(Row row) const;
    bool isJudged(const Note& note) const;

    /// The integral of the scroll ratio from beat 0, in beats.
    double positionAt(Beat beat) const;
    /// The ratio that the speed segments stretch the field by.
    double speedAt(Seconds time) const;

private:
    Timing m_segments;
    TempoMap m_tempo;
    Bars m_bars;
    std::vector<double> m_scrollPositions; ///< One for each scroll segment.
};

} // namespace footwork
