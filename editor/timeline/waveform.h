#pragma once

#include "core/audio/sound.h"

#include <QImage>

#include <functional>

class QPainter;

namespace footwork {

/// Draws a sound from top to bottom, its channels side by side, at any zoom.
class Waveform {
public:
    struct Colours {
        QColor ground, wave, sample;
    };

    /// Fills `area`. `timeAt` gives the time at a height in the painter's coordinates, and may rise or fall.
    void paint(QPainter& painter, const QRect& area, const Sound* sound, const std::function<Seconds(double)>& timeAt,
               const Colours& colours);

private:
    void drawLine(int y, const Sound& sound, Range<double> frames, const Colours& colours);

    QImage m_image; ///< Filling scan lines is several times faster than asking a painter for each.
};

} // namespace footwork
