#pragma once

#include "editor/theme/selection.h"
#include "editor/timeline/axis.h"

namespace footwork::theme {

/// One actor's row. Only the selected one has room for curves and plots.
struct Track {
    std::size_t actor;
    int depth;
    QRectF row;
    QRectF eye;
    QRectF solo;
    QRectF name;
    QRectF blocks;
    QRectF legend;
    QRectF plots;
};

/// Where the parts of the tween timeline are.
struct TimelineLayout {
    TimelineLayout(const QRectF& whole, double lineHeight, Range<Seconds> shown);

    double line;
    QRectF names;
    QRectF ruler;
    QRectF lanes;
    Axis axis;
    std::vector<Track> tracks;

    /// What another file defines is one track, unless it holds the selection or an actor of this file. `scroll` is in
    /// pixels.
    void addTracks(const Scene& scene, const Selection& selection, int scroll);
    double tracksHeight() const { return tracks.empty() ? 0 : tracks.back().row.bottom() - tracks.front().row.top(); }
    const Track* trackAt(QPointF point) const;
    const Track* trackOf(std::optional<std::size_t> actor) const;
    QRectF blockOf(const Track& track, const Step& step) const;
};

} // namespace footwork::theme
