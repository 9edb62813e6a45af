#pragma once

#include "core/audio/sound.h"

#include <QImage>

#include <functional>

class QPainter;

namespace footwork {

/// One line of pixels, and the frames of the sound that it stands for.
struct SoundLine {
    std::span<QRgb> pixels;
    Range<double> frames;
};

/// Draws a picture of a sound from top to bottom, line by line, at any zoom.
class SoundStrip {
public:
    /// Fills `area`. `timeAt` gives the time at a height in the painter's coordinates, and may rise or fall.
    void paint(QPainter& painter, const QRect& area, const Sound* sound, const std::function<Seconds(double)>& timeAt,
               const QColor& ground, const std::function<void(const SoundLine&)>& draw);

private:
    QImage m_image; ///< Filling scan lines is several times faster than asking a painter for each.
};

/// Both channels side by side. Zoomed far in, each sample gets a mark.
void drawWave(const SoundLine& line, const Sound& sound, QRgb colour, QRgb sampleColour);

/// Fills a channel's half of the line between two levels, from -1 to 1, and `margin` pixels beyond.
void fillLevels(std::span<QRgb> pixels, int channel, Range<float> levels, QRgb colour, int margin = 0);

} // namespace footwork
