#pragma once

#include "core/chart/edits/segment_edits.h"
#include "core/chart/timing/warp_spelling.h"

namespace footwork {

/// Rising rows. Each pair of neighbours bounds a cell.
using Cuts = std::vector<Row>;

/// Refuses rows in which an .sm warps, since a gimmick would rewrite the BPMs and stops that make it do so.
void requireNoNegativeTiming(Range<Row> rows, const Song& song, const GameTiming& timing);

/// How long the rows take, less their pauses.
Seconds movingTimeOf(Range<Row> rows, const GameTiming& timing);

/// The pause on the row, made longer, or a new one.
Segment lengthened(const SegmentList& pauses, Row row, Seconds more);

/// Puts `entries` in place of a state's segments in the rows. With `returns`, the old state comes back at their end.
void replaceState(Transaction& edit, Target target, SegmentKind kind, Range<Row> rows, SegmentList entries,
                  bool returns = true);

/// Changes the timing, and then brings rows back to the times that they had. Each payment is reckoned against those
/// times, not against the payment before, so rounding does not add up.
class TimeKeeper {
public:
    TimeKeeper(Transaction& edit, Target target) : TimeKeeper(edit, target, edit.song().gameTimingOf(target.chart)) {}
    TimeKeeper(Transaction& edit, Target target, GameTiming wanted);

    const GameTiming& wanted() const { return m_wanted; }

    /// Multiplies the tempo of each cell by its factor.
    void scaleTempo(const Cuts& cuts, const std::vector<double>& factors);
    /// Each cell that now ends early gets a stop at its start.
    void payWithStops(const Cuts& cuts);
    /// Each cell is sped up or slowed down until it ends on time.
    void payWithTempo(const Cuts& cuts);

private:
    GameTiming present() const { return m_edit.song().gameTimingOf(m_target.chart); }
    /// `timing` is the present one, which is slow to derive after a ramp of thousands of steps.
    void scaleTempo(const Cuts& cuts, const std::vector<double>& factors, const GameTiming& timing);
    Seconds latenessOf(Row row, const GameTiming& timing) const;
    void requireOnTime(Row row) const;

    Transaction& m_edit;
    Target m_target;
    GameTiming m_wanted;
};

} // namespace footwork
