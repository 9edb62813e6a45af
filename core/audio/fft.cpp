#include "core/audio/fft.h"

#include <QVarLengthArray>

#include <kiss_fftr.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

namespace footwork {

Fft::Fft(std::size_t size)
    : m_plan(kiss_fftr_alloc(static_cast<int>(size), 0, nullptr, nullptr), std::free),
      m_window(size),
      m_windowed(size),
      m_powers(size / 2 + 1)
{
    Q_CHECK_PTR(m_plan.get());
    const auto length = static_cast<double>(size);
    for (std::size_t i = 0; i < size; ++i) {
        const double turn = static_cast<double>(i) / length;
        m_window[i] = static_cast<float>(2 * (1 - std::cos(2 * std::numbers::pi * turn)) / length);
    }
}

std::span<const float> Fft::powers(std::span<const float> samples)
{
    Q_ASSERT(samples.size() == size());
    std::ranges::transform(samples, m_window, m_windowed.begin(), std::multiplies());
    QVarLengthArray<kiss_fft_cpx, 2049> bins(std::ssize(m_powers));
    kiss_fftr(m_plan.get(), m_windowed.data(), bins.data());
    std::ranges::transform(bins, m_powers.begin(), [](kiss_fft_cpx bin) { return bin.r * bin.r + bin.i * bin.i; });
    return m_powers;
}

} // namespace footwork
