#pragma once

#include "core/audio/band_peaks.h"
#include "core/audio/spectrogram.h"
#include "core/audio/tempo/onsets.h"
#include "editor/timeline/sound_tiles.h"
#include "editor/timeline/waveform.h"

// The views of a sound that take analysis. Each is drawn between its `begin` and its `end`.
namespace footwork {

/// Low notes on the left, and high ones on the right.
class SpectrogramLayer : public SoundTiles<std::vector<Spectrum>> {
public:
    /// By loudness.
    using Shades = std::array<QRgb, 256>;

    explicit SpectrogramLayer(std::function<void()> arrived);
    void draw(const SoundLine& line, const Shades& shades);
};

/// The waveform of one band.
class BandLayer : public SoundTiles<std::vector<std::array<Sound::Peak, 2>>> {
public:
    BandLayer(Band band, std::function<void()> arrived);
    void draw(const SoundLine& line, QRgb colour);
};

class OnsetLayer : public SoundTiles<std::vector<Onset>> {
public:
    explicit OnsetLayer(std::function<void()> arrived);
    /// Those that are known so far.
    std::vector<Onset> onsetsIn(const Sound& sound, Range<Seconds> times);
};

/// The time of the clearest of the layer's onsets near `time`. It analyses a few seconds of sound, and then keeps them.
class OnsetMagnet {
public:
    std::optional<Seconds> nearest(const std::shared_ptr<const Sound>& sound, Seconds time, Seconds reach);

private:
    std::weak_ptr<const Sound> m_sound;
    AudioFrame m_decoded;
    QHash<TilePlace, std::vector<Onset>> m_tiles;
};

} // namespace footwork
