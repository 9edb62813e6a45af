#include "editor/chart/sync/sound_painter.h"

#include "editor/chart/chart_settings.h"
#include "editor/chart/sync/sync_settings.h"
#include "editor/shell/appearance.h"

#include <QPainter>

namespace footwork {
namespace {

std::function<void()> repainting(QWidget* view)
{
    return [view] { view->update(); };
}

/// One hue, so that the notes' colours still stand out.
SpectrogramLayer::Shades shadesOf(const Colours& colours)
{
    const QColor middle = mixed(colours.field, colours.accent, 0.5F);
    const QColor loudest = mixed(colours.accent, colours.text, 0.45F);
    SpectrogramLayer::Shades shades{};
    for (float loudness = 0; QRgb& shade : shades) {
        const float level = 2 * std::pow(loudness++ / 255, 1.9F);
        shade = (level < 1 ? mixed(colours.field, middle, level) : mixed(middle, loudest, level - 1)).rgb();
    }
    return shades;
}

} // namespace

SoundPainter::SoundPainter(QWidget* view)
    : m_spectrogram(repainting(view)),
      m_lowBand(Band::Low, repainting(view)),
      m_highBand(Band::High, repainting(view)),
      m_onsets(repainting(view))
{
}

void SoundPainter::paint(QPainter& painter, const Scene& scene)
{
    const Settings& settings = scene.state.settings;
    const bool hasSpectrogram = settings.get(settings::showsSpectrogram);
    const bool hasWave = settings.get(settings::showsWaveform);
    const bool hasLow = settings.get(settings::showsLowBand);
    const bool hasHigh = settings.get(settings::showsHighBand);
    const Colours& colours = scene.colours;
    const SpectrogramLayer::Shades shades = hasSpectrogram ? shadesOf(colours) : SpectrogramLayer::Shades();
    const QRgb wave = (hasLow || hasHigh ? mixed(colours.field, colours.wave, 0.5F) : colours.wave).rgb();
    const QRgb sample = colours.accent.rgb();
    const QRgb low = mixed(colours.field, colours.inkOf(SegmentKind::TimeSignature), 0.55F).rgb();
    const QRgb high = mixed(colours.field, colours.inkOf(SegmentKind::Delay), 0.55F).rgb();
    const double sharedWidth = hasWave || hasLow || hasHigh ? 0.6 : 1;

    const std::shared_ptr<const Sound> sound = scene.state.music.sound();
    const auto drawLine = [&](SoundLine line) {
        if (hasSpectrogram) {
            const auto width = static_cast<std::size_t>(sharedWidth * static_cast<double>(line.pixels.size()));
            m_spectrogram.draw({line.pixels.first(width), line.frames}, shades);
            line.pixels = line.pixels.subspan(width);
        }
        if (hasWave) {
            drawWave(line, *sound, wave, sample);
        }
        if (hasLow) {
            m_lowBand.draw(line, low);
        }
        if (hasHigh) {
            m_highBand.draw(line, high);
        }
    };
    const Seconds bias = scene.state.sync.convention.bias();
    const auto layers = std::tie(m_spectrogram, m_lowBand, m_highBand, m_onsets);
    std::apply([&](auto&... layer) { (layer.begin(sound), ...); }, layers);
    m_strip.paint(
        painter, scene.layout.field, sound.get(), [&](double y) { return scene.axis.timeAt(y) + bias; }, colours.field,
        drawLine);
    if (settings.get(settings::showsOnsets) && sound && sound->frames() > AudioFrame()) {
        paintOnsets(painter, scene, *sound);
    }
    std::apply([](auto&... layer) { (layer.end(), ...); }, layers);
}

void SoundPainter::paintOnsets(QPainter& painter, const Scene& scene, const Sound& sound)
{
    // Further out the marks would merge into a solid band.
    constexpr double fewestPixelsPerSecond = 20;
    const Range<Seconds> times = scene.visibleTimes();
    if (times.length().value * fewestPixelsPerSecond > scene.layout.size.height()) {
        return;
    }
    const Seconds bias = scene.state.sync.convention.bias();
    const QRect& field = scene.layout.field;
    const QColor colour = scene.colours.inkOf(SegmentKind::Stop);
    for (const Onset& onset : m_onsets.onsetsIn(sound, {times.begin + bias, times.end + bias})) {
        const double y = scene.axis.yOf(onset.time - bias);
        const int length = spacing::small + qRound(spacing::large * onset.strength);
        painter.fillRect(scene.fieldBand(y, y), withAlpha(colour, qRound(70 * onset.strength)));
        for (const int left : {field.left(), field.right() + 1 - length}) {
            painter.fillRect(scene.band(left, length, y - 1, y + 2),
                             withAlpha(colour, 110 + qRound(145 * onset.strength)));
        }
    }
}

} // namespace footwork
