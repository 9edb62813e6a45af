#pragma once

#include "editor/chart/timeline/scene.h"
#include "editor/timeline/sound_layers.h"

namespace footwork {

/// Fills the note field with the views of the music that are switched on.
class SoundPainter {
public:
    /// Repaints `view` as the analysis of what it shows comes in.
    explicit SoundPainter(QWidget* view);

    void paint(QPainter& painter, const Scene& scene);

private:
    void paintOnsets(QPainter& painter, const Scene& scene, const Sound& sound);

    SoundStrip m_strip;
    SpectrogramLayer m_spectrogram;
    BandLayer m_lowBand;
    BandLayer m_highBand;
    OnsetLayer m_onsets;
};

} // namespace footwork
