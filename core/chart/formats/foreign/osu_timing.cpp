#include "core/chart/formats/foreign/osu_timing.h"

#include "core/chart/segment_kinds.h"
#include "core/chart/timing/game_segments.h"
#include "core/chart/timing/tempo_map.h"
#include "core/text/numbers.h"

namespace footwork {
namespace {

using enum SegmentKind;

/// An .osu gives most times in whole milliseconds.
constexpr double precision = 0.001;
/// Beyond these a tempo is a scroll gimmick: its rows would be too far apart for notes, or too many.
constexpr Range<double> musicalTempos{15, 10'000};

/// Lays the red points on rows, each from where the one before really fell, so that no error adds up.
class TempoLayer {
public:
    TempoLayer(const OsuPoint& first, const std::vector<Seconds>& noteTimes) : m_noteTimes(noteTimes)
    {
        take(first);
        const double bar = first.meter * 60 / m_bpm;
        const double lead = noteTimes.empty() ? 0 : (first.time - noteTimes.front()).value - precision;
        m_time = Seconds(roundTo(first.time.value - std::max(std::ceil(lead / bar), 0.0) * bar, 6));
        m_timing.offset = Seconds() - m_time;
    }

    void add(const OsuPoint& red)
    {
        const Row nearest = rowAt(red.time);
        const auto isWithin = [&](Row row, double seconds) {
            return std::abs((timeAt(row) - red.time).value) <= seconds;
        };
        // At a high tempo a rounded time can be nearer to the row beside the beat that it means.
        const Row beat = m_row + Row(qRound(toBeat(nearest - m_row).value) * rowsPerBeat);
        if (beat != nearest && beat > m_row && isWithin(beat, 2 * precision)) {
            bridge(beat, red.time);
        } else if (isWithin(nearest, precision) || red.time < m_time) {
            moveTo(std::max(nearest, m_row));
        } else {
            bridge(std::max(nearest, m_row + Row(1)), red.time);
        }
        take(red);
    }

    const Timing& timing() const { return m_timing; }

private:
    Row rowAt(Seconds time) const
    {
        return std::min(m_row + toRow(Beat((time - m_time).value * m_bpm / 60)), lastEditableRow);
    }
    Seconds timeAt(Row row) const { return m_time + Seconds(toBeat(row - m_row).value * 60 / m_bpm); }

    void moveTo(Row row)
    {
        m_time = timeAt(row);
        m_row = row;
    }

    /// Bends the tempo to reach the row at that time, but only after the last note, so that no note moves for it.
    void bridge(Row row, Seconds time)
    {
        const auto after = std::ranges::lower_bound(m_noteTimes, time);
        if (after != m_noteTimes.begin()) {
            moveTo(std::clamp(rowAt(*(after - 1)), m_row, row - Row(1)));
        }
        const double steady = m_bpm;
        const double seconds = std::max((time - m_time).value, precision / 10);
        m_bpm = std::max(roundTo(toBeat(row - m_row).value * 60 / seconds, 6), 1e-6);
        m_timing.lists[Bpm].push_back(segmentAt(m_row, m_bpm));
        moveTo(row);
        m_bpm = steady;
    }

    void take(const OsuPoint& red)
    {
        m_bpm = musicalTempos.contains(red.bpm) ? roundTo(red.bpm, 6) : m_bpm;
        m_timing.lists[Bpm].push_back(segmentAt(m_row, m_bpm));
        m_timing.lists[TimeSignature].push_back({toBeat(m_row), m_row, {static_cast<double>(red.meter), 4}});
    }

    const std::vector<Seconds>& m_noteTimes;
    Timing m_timing;
    Row m_row;
    Seconds m_time;
    double m_bpm = 120;
};

/// Each stretch between points gets the ratio that its point states. Where that would not cover the distance that
/// osu! scrolls, as when several points share a row, it gets the ratio that does.
SegmentList scrollsOf(const std::vector<OsuPoint>& points, const TempoMap& tempo)
{
    const auto rowOf = [&](const OsuPoint& point) { return std::max(toRow(tempo.beatAt(point.time)), Row(0)); };
    SegmentList scrolls{infoOf(Scroll).standard};
    double distance = 0; // In beats.
    for (auto point = points.begin(); point != points.end(); ++point) {
        const Row row = rowOf(*point);
        const double pace = point->scroll * point->bpm / 60;
        double ratio = point->scroll;
        if (point + 1 == points.end()) {
            ratio = musicalTempos.contains(point->bpm) ? ratio : pace * 60 / tempo.bpmAt(tempo.timeAt(row + Row(1)));
        } else {
            const Seconds from = row == Row(0) ? std::max(point->time, tempo.timeAt(row)) : point->time;
            distance += pace * std::max((point[1].time - from).value, 0.0);
            const double beats = toBeat(rowOf(point[1]) - row).value;
            if (beats == 0) {
                continue;
            }
            const bool isClose = std::abs(ratio * beats - distance) <= std::max(ratio, 1.0) * 1.5 / rowsPerBeat;
            ratio = isClose ? ratio : distance / beats;
            distance = 0;
        }
        scrolls.push_back(segmentAt(row, roundTo(std::min(ratio, 1e6), 6)));
    }
    return scrolls;
}

} // namespace

Timing timingOfOsuPoints(const std::vector<OsuPoint>& points, const std::vector<Seconds>& noteTimes)
{
    const auto first = std::ranges::find_if(points, &OsuPoint::isRed);
    TempoLayer layer(*first, noteTimes);
    for (const OsuPoint& point : std::span(first + 1, points.end())) {
        if (point.isRed) {
            layer.add(point);
        }
    }
    Timing timing = gameSegmentsOf(layer.timing(), layer.timing().offset.value_or(Seconds()), Format::Ssc);
    timing.lists[Scroll] = acceptedOf(scrollsOf(points, TempoMap(timing)), Scroll);
    return timing;
}

} // namespace footwork
