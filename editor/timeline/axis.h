#pragma once

#include <algorithm>
#include <cmath>

namespace footwork {

/// Lays a quantity out along a line of pixels.
class Axis {
public:
    /// `origin` is drawn at `anchor`. A negative `scale`, in pixels to the unit, runs against the screen's direction.
    Axis(double origin, double anchor, double scale)
        // Scrolling by whole pixels keeps a waveform and thin lines from shimmering.
        : m_zero(anchor - std::round(origin * scale)), m_scale(scale)
    {
    }

    /// Clamped far outside any screen, so that it can be made an int.
    double pixelOf(double value) const { return std::clamp(m_zero + value * m_scale, -1e6, 1e6); }
    double valueAt(double pixel) const { return (pixel - m_zero) / m_scale; }

    double pixelsPerUnit() const { return std::abs(m_scale); }
    /// 1 when greater values lie at greater pixels, else -1.
    int direction() const { return m_scale < 0 ? -1 : 1; }

private:
    double m_zero;
    double m_scale;
};

} // namespace footwork
