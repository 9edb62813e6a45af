#include "editor/timeline/waveform.h"

#include <QPainter>

namespace footwork {
namespace {

AudioFrame frameBefore(double frame)
{
    constexpr double farthest = 1e15;
    return AudioFrame(static_cast<std::int64_t>(std::clamp(std::floor(frame), -farthest, farthest)));
}

float levelAt(const Sound& sound, double frame, int channel)
{
    const AudioFrame before = frameBefore(frame);
    return std::lerp(sound.sample(before, channel), sound.sample(before + AudioFrame(1), channel),
                     static_cast<float>(frame - std::floor(frame)));
}

} // namespace

void SoundStrip::paint(QPainter& painter, const QRect& area, const Sound* sound,
                       const std::function<Seconds(double)>& timeAt, const QColor& ground,
                       const std::function<void(const SoundLine&)>& draw)
{
    if (!sound || sound->frames() == AudioFrame(0) || area.isEmpty()) {
        painter.fillRect(area, ground);
        return;
    }
    const double ratio = painter.device()->devicePixelRatioF();
    if (const QSize size = area.size() * ratio; m_image.size() != size) {
        m_image = QImage(size, QImage::Format_RGB32);
    }
    m_image.setDevicePixelRatio(ratio);
    m_image.fill(ground);
    const auto frameAt = [&](int y) { return timeAt(area.top() + y / ratio).value * sound->sampleRate(); };
    const auto length = static_cast<double>(sound->frames().value);
    double next = frameAt(0);
    for (int y = 0; y < m_image.height(); ++y) {
        const double previous = std::exchange(next, frameAt(y + 1));
        const Range<double> frames{std::min(previous, next), std::max(previous, next)};
        if (!frames.empty() && frames.end > 0 && frames.begin < length) {
            draw({{reinterpret_cast<QRgb*>(m_image.scanLine(y)), static_cast<std::size_t>(m_image.width())}, frames});
        }
    }
    painter.drawImage(area.topLeft(), m_image);
}

void drawWave(const SoundLine& line, const Sound& sound, QRgb colour, QRgb sampleColour)
{
    const Range<double> frames = line.frames;
    const Range<AudioFrame> whole{frameBefore(frames.begin) + AudioFrame(1), frameBefore(frames.end) + AudioFrame(1)};
    const std::array<Sound::Peak, 2> peaks = sound.peaks(whole);
    for (int channel = 0; channel < 2; ++channel) {
        const Sound::Peak& peak = peaks.at(static_cast<std::size_t>(channel));
        Range<float> levels{peak.low / fullScale, peak.high / fullScale};
        // With few samples to a line, their peaks alone would leave gaps in the curve.
        if (constexpr double few = 16; frames.length() < few) {
            const float first = levelAt(sound, frames.begin, channel);
            const float last = levelAt(sound, frames.end, channel);
            const Range<float> inner = whole.empty() ? Range{first, first} : levels;
            levels = {std::min({first, last, inner.begin}), std::max({first, last, inner.end})};
        } else {
            levels = {std::min(levels.begin, 0.0F), std::max(levels.end, 0.0F)}; // a solid shape, even for a low note
        }
        fillLevels(line.pixels, channel, levels, colour, frames.length() < 1 ? 1 : 0);
        if (constexpr double wideApart = 0.2; frames.length() < wideApart && !whole.empty()) {
            fillLevels(line.pixels, channel, {peak.low / fullScale, peak.high / fullScale}, sampleColour, 4);
        }
    }
}

void fillLevels(std::span<QRgb> pixels, int channel, Range<float> levels, QRgb colour, int margin)
{
    const auto width = static_cast<int>(pixels.size());
    const auto xOf = [&](float level) {
        return static_cast<int>(static_cast<float>(width) / 4 * (static_cast<float>(2 * channel + 1) + 0.94F * level));
    };
    std::fill(pixels.begin() + std::max(xOf(levels.begin) - margin, 0),
              pixels.begin() + std::min(xOf(levels.end) + margin + 1, width), colour);
}

} // namespace footwork
