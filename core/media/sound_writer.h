#pragma once

#include "core/audio/sound.h"
#include "core/media/libav.h"

namespace footwork {

/// Converts decoded frames of any layout and format, and appends them to a sound.
class SoundWriter {
public:
    explicit SoundWriter(Sound& sound) : m_sound(sound) {}

    /// Leaves a gap of this length before the next frame, or cuts that much from what follows if it is negative.
    void shift(AudioFrame frames);
    /// Where the next frame will start. This and `shift` count at the file's rate.
    AudioFrame position() const { return m_position; }
    /// The first frame sets the sound's rate, up to 48 kHz, and any at another rate is resampled. Throws `Failure`.
    void write(const AVFrame& frame);
    /// Writes what the resampler still holds.
    void finish();

private:
    struct Input {
        int sampleRate = 0;
        int channels = 0;
        int format = 0;
        bool operator==(const Input&) const = default;
    };

    void prepareFor(const AVFrame& frame);
    void convert(const std::uint8_t** planes, int count);

    Sound& m_sound;
    AudioFrame m_position;
    AudioFrame m_shift;
    Input m_input;
    LibavPointer<SwrContext> m_converter;
    std::vector<StereoSample> m_buffer;
};

} // namespace footwork
