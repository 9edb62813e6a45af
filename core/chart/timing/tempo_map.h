#pragma once

#include "core/chart/segment.h"

namespace footwork {

/// Converts between rows and seconds of audio. Neither way is one-to-one: never find a note's row from its time.
class TempoMap {
public:
    /// `game` comes from gameSegmentsOf.
    explicit TempoMap(const Timing& game);

    /// When the row's notes are due: after its delay and before its stop.
    Seconds timeAt(Row row) const { return timeFrom(anchorAt(row), row); }
    /// Between rows too, for drawing.
    Seconds timeAt(Beat beat) const;
    /// From the start of the row's delay to the end of its stop.
    Range<Seconds> pauseAt(Row row) const;

    /// Stays on a row throughout its pauses, and is past a warp at the instant it is crossed.
    Beat beatAt(Seconds time) const;
    double bpmAt(Seconds time) const { return anchorAt(time).bpm; }

    /// The rows that take no time, with overlapping warps merged.
    const std::vector<Range<Row>>& warps() const { return m_warps; }

    friend bool operator==(const TempoMap&, const TempoMap&) = default;

    /// Times rows given in rising order, without a search for each.
    class Walker {
    public:
        explicit Walker(const TempoMap& map) : m_map(&map) {}

        Seconds timeAt(Row row)
        {
            while (m_index + 1 < m_map->m_rows.size() && m_map->m_rows[m_index + 1] <= row) {
                ++m_index;
            }
            return timeFrom(m_map->m_anchors[m_index], row);
        }

    private:
        const TempoMap* m_map;
        std::size_t m_index = 0;
    };

private:
    /// A row on which something happens, and the steady stretch after it. The first also covers all rows before it.
    struct Anchor {
        Row row;
        Seconds arrival;
        Seconds due;
        Seconds departure;
        double secondsPerRow;
        double bpm;

        friend bool operator==(const Anchor&, const Anchor&) = default;
    };

    static Seconds timeFrom(const Anchor& anchor, Row row)
    {
        return row == anchor.row ? anchor.due
                                 : anchor.departure + Seconds((row - anchor.row).value * anchor.secondsPerRow);
    }
    const Anchor& anchorAt(Row row) const;
    const Anchor& anchorAt(Seconds time) const;

    std::vector<Anchor> m_anchors;
    std::vector<Row> m_rows; ///< The anchors' rows, packed so that a search stays in the cache.
    std::vector<Range<Row>> m_warps;
};

} // namespace footwork
