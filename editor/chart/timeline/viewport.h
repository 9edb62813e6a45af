#pragma once

#include "editor/chart/chart_state.h"
#include "editor/chart/timeline/chart_axis.h"

namespace footwork {

/// The timeline's spacing, direction and zoom. The cursor stays at one height, and the song moves past it.
class Viewport : public QObject {
    Q_OBJECT

public:
    static constexpr double zoomStep = 1.3;

    explicit Viewport(ChartState& state);

    void setHeight(int height);
    ChartAxis axis() const;
    double cursorY() const;
    Range<Row> visibleRows() const { return axis().rowsBetween(0, m_height); }

    /// 1 is the zoom that a song opens with.
    double zoom() const { return m_zoom; }
    void setZoom(double zoom);
    void zoomToWholeSong();

    /// Moves the cursor by lines of the snap, or by part of the view when zoomed in or out too far for that.
    void scroll(int steps);
    /// Moves the cursor later by so many pixels, or earlier when negative.
    void scrollPixels(double pixels);
    /// Moves the cursor to the row if that is out of view.
    void reveal(Row row);

signals:
    void changed();

private:
    /// Pixels to a beat or a second, at zoom 1.
    double baseScale() const;
    double zoomForWholeSong() const;

    ChartState& m_state;
    bool m_isByBeat = false;
    bool m_runsUp = false;
    int m_height = 0;
    double m_zoom = 1;
    double m_usualBpm; ///< Spaced by time, a beat at this tempo is as high as when spaced by beat.
};

/// The beat on which the music or the chart ends, whichever is later.
Beat endBeatOf(const ChartState& state);

} // namespace footwork
