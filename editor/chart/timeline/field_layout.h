#pragma once

#include "editor/chart/chart_state.h"

#include <QRect>

namespace footwork {

/// The lanes that have something to say, and so are wide.
struct LanesInUse {
    explicit LanesInUse(const ChartState& state);

    PerKind<bool> segments;
    std::array<bool, cueKinds.size()> cues{};
};

/// How the timeline's width divides into the ruler, the note field and the lanes.
struct FieldLayout {
    struct Lane {
        int left = 0;
        int width = 0;
        /// A narrow lane shows marks, and no values.
        bool isWide = false;
    };

    static constexpr int headerHeight = 50;

    FieldLayout(std::size_t columnCount, const LanesInUse& inUse, QSize viewSize);

    double centreOf(std::size_t column) const { return notesLeft + (static_cast<double>(column) + 0.5) * columnWidth; }
    std::optional<std::size_t> columnAt(double x) const;
    std::optional<SegmentKind> laneAt(double x) const;
    int lanesLeft() const { return lanes[allKinds.front()].left; }
    const Lane& cueLane(CueKind kind) const { return cueLanes.at(static_cast<std::size_t>(kind)); }
    int right() const { return cueLanes.back().left + cueLanes.back().width; }

    QSize size;
    QRect field; ///< The waveform's area, with the columns in its middle and the ruler to its left.
    std::size_t columns;
    int columnWidth;
    int notesLeft;
    PerKind<Lane> lanes;
    std::array<Lane, cueKinds.size()> cueLanes;
};

/// What a lane lists: the segments as written, or for the warps of an .sm those that the game makes.
const SegmentList& laneSegments(const ChartDocument& document, SegmentKind kind);
bool isReadOnlyLane(const ChartDocument& document, SegmentKind kind);

} // namespace footwork
