#pragma once

#include "core/chart/timing/tempo_map.h"
#include "editor/timeline/axis.h"

namespace footwork {

/// Where beats and times are drawn, when the timeline is spaced evenly by one of the two.
class ChartAxis {
public:
    ChartAxis(const TempoMap& tempo, Axis axis, bool isByBeat)
        : m_tempo(&tempo), m_spacing(isByBeat ? &tempo : nullptr), m_axis(axis), m_isByBeat(isByBeat)
    {
    }

    /// The same pixels under another timing.
    ChartAxis under(const TempoMap& tempo) const { return {tempo, m_axis, m_isByBeat}; }

    /// For another chart, so that what is due at the same time in both is at the same height.
    ChartAxis inTimeWith(const TempoMap& tempo) const
    {
        ChartAxis other(tempo, m_axis, false);
        other.m_spacing = m_isByBeat ? m_tempo : nullptr;
        return other;
    }

    bool isByBeat() const { return m_isByBeat; }
    /// 1 when later beats are below.
    int direction() const { return m_axis.direction(); }

    double yOf(Row row) const { return m_isByBeat ? yOf(toBeat(row)) : yOf(m_tempo->timeAt(row)); }
    double yOf(Beat beat) const { return m_isByBeat ? m_axis.pixelOf(beat.value) : yOf(m_tempo->timeAt(beat)); }
    double yOf(Seconds time) const { return m_axis.pixelOf(m_spacing ? m_spacing->beatAt(time).value : time.value); }

    Beat beatAt(double y) const { return m_isByBeat ? Beat(m_axis.valueAt(y)) : m_tempo->beatAt(timeAt(y)); }
    Seconds timeAt(double y) const
    {
        return m_spacing ? m_spacing->timeAt(Beat(m_axis.valueAt(y))) : Seconds(m_axis.valueAt(y));
    }
    /// The row nearest to the height that is `pixels` later than `y`, or earlier when negative.
    Row rowFrom(double y, double pixels) const { return toRow(beatAt(y + pixels * direction())); }

    Range<Row> rowsBetween(double y1, double y2) const
    {
        const Row a = toRow(beatAt(y1));
        const Row b = toRow(beatAt(y2));
        return rowsThrough(std::min(a, b), std::max(a, b));
    }

    /// As if the tempo at the row went on without pauses or warps.
    double pixelsPerBeat(Row row) const { return m_axis.pixelsPerUnit() * (m_spacing ? 1 : secondsPerBeat(row)); }
    double pixelsPerSecond(Row row) const { return m_axis.pixelsPerUnit() / (m_spacing ? secondsPerBeat(row) : 1); }

private:
    double secondsPerBeat(Row row) const { return 60 / m_tempo->bpmAt(m_tempo->timeAt(row)); }

    const TempoMap* m_tempo;
    const TempoMap* m_spacing; ///< Whose beats are evenly spaced, or null when seconds are.
    Axis m_axis;
    bool m_isByBeat;
};

} // namespace footwork
