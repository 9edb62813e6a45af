#pragma once

#include "core/audio/sound.h"
#include "core/media/libav.h"

namespace footwork {

/// Converts decoded frames of any layout and format, and appends them to a sound.
class SoundWriter {
public:
    explicit SoundWriter(Sound& sound) : m_sound(sound) {}

    /// Leaves a gap of this length before the next frame, or cuts that much from what follows if it is negative.
    void shift(AudioFrame frames) { m_shift += frames; }
    /// Where the next frame will start.
    AudioFrame position() const { return m_sound.frames() + m_shift; }
    /// The first frame sets the sound's rate, and any at another rate is resampled. Throws `Failure`.
    void write(const AVFrame& frame);

private:
    struct Input {
        int sampleRate = 0;
        int channels = 0;
        int format = 0;
        bool operator==(const Input&) const = default;
    };

    void prepareFor(const AVFrame& frame);

    Sound& m_sound;
    AudioFrame m_shift;
    Input m_input;
    LibavPointer<SwrContext> m_converter;
    std::vector<StereoSample> m_buffer;
};

} // namespace footwork
