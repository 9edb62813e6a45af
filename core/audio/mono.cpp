#include "core/audio/mono.h"

#include <ranges>

namespace footwork {

void readMono(const Sound& sound, AudioFrame first, int step, std::span<float> samples)
{
    const float scale = 0.5F / static_cast<float>(step);
    for (float& sample : samples) {
        float sum = 0;
        for (int i = 0; i < step; ++i, first += AudioFrame(1)) {
            sum += sound.sample(first, 0) + sound.sample(first, 1);
        }
        sample = sum * scale;
    }
}

double MonoWindow::rateNear(const Sound& sound, double roughRate)
{
    return sound.sampleRate() / std::max(1.0, std::round(sound.sampleRate() / roughRate));
}

MonoWindow::MonoWindow(const Sound& sound, Seconds middle, double roughRate, std::size_t size, std::ptrdiff_t hop)
    : m_sound(sound),
      m_rate(rateNear(sound, roughRate)),
      m_step(static_cast<int>(std::lround(sound.sampleRate() / m_rate))),
      m_hop(hop),
      m_samples(size)
{
    m_unread = nearestFrame(middle, sound.sampleRate()) + AudioFrame((std::ssize(m_samples) / 2 - hop) * m_step);
    readMono(sound, m_unread - AudioFrame(std::ssize(m_samples) * m_step), m_step, m_samples);
}

std::span<const float> MonoWindow::next()
{
    const auto kept = std::ranges::copy(m_samples | std::views::drop(m_hop), m_samples.begin());
    readMono(m_sound, m_unread, m_step, {kept.out, m_samples.end()});
    m_unread += AudioFrame(m_hop * m_step);
    return m_samples;
}

} // namespace footwork
