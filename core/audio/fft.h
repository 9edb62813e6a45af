#pragma once

#include <memory>
#include <span>
#include <vector>

struct kiss_fftr_state;

namespace footwork {

/// The power spectrum of a stretch of sound, through a Hann window. Each thread needs its own.
class Fft {
public:
    /// `size` is even, and fastest as a power of two.
    explicit Fft(std::size_t size);

    std::size_t size() const { return m_window.size(); }

    /// Takes `size` samples. Bin k of the `size / 2 + 1` lies at k / `size` of the sample rate, and a full-scale sine
    /// there has a power of 1. The result holds until the next call.
    std::span<const float> powers(std::span<const float> samples);

private:
    std::unique_ptr<kiss_fftr_state, void (*)(void*)> m_plan;
    std::vector<float> m_window;
    std::vector<float> m_windowed;
    std::vector<float> m_powers;
};

} // namespace footwork
