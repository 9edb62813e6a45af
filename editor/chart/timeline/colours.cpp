#include "editor/chart/timeline/colours.h"

namespace footwork {

Colours::Colours(const QPalette& palette)
    : ground(palette.base().color()),
      text(palette.text().color()),
      faintText(palette.placeholderText().color()),
      accent(palette.link().color()),
      ownTiming(ground.lightness() < 128 ? 0xe8912d : 0xa85a00),
      loop(0x35b878)
{
    field = mixed(ground, text, 0.025F);
    lane = mixed(ground, text, 0.045F);
    wave = mixed(ground, mixed(accent, faintText, 0.35F), 0.42F);
    barLine = withAlpha(text, 150);
    beatLine = withAlpha(text, 56);
    snapLine = withAlpha(text, 20);
}

QColor Colours::inkOf(SegmentKind kind) const
{
    return inkOf(colourOf(kind));
}

QColor Colours::inkOf(const QColor& colour) const
{
    return mixed(colour, text, ground.lightness() < 128 ? 0.15F : 0.5F);
}

QColor colourOf(SegmentKind kind)
{
    constexpr std::array<QRgb, segmentKindCount> colours{0xf2766b, 0xe8c84a, 0x55c7d8, 0xd084f0, 0xd9a066,
                                                         0x8fce62, 0x58cfa0, 0x62a8f7, 0x9b95f7, 0xa9b1bf,
                                                         0xf08fb8, 0xc2c96e, 0x9cc3a3, 0xd1ad9d};
    return colours.at(static_cast<std::size_t>(kind));
}

QColor colourOf(CueKind kind)
{
    return kind == CueKind::Attack ? 0xf0915a : 0xc9a0f5;
}

} // namespace footwork
