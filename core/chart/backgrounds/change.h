#pragma once

#include "core/chart/segment.h"

namespace footwork {

inline constexpr std::array pictureKinds{SegmentKind::Background, SegmentKind::Overlay, SegmentKind::Foreground};

// The names that stand for no file.
inline constexpr QLatin1String songBackgroundName("songbackground");
inline constexpr QLatin1String randomName("-random-");
inline constexpr QLatin1String noSongBackgroundName("-nosongbg-");

/// Where the marker of that name is parked, beyond any song's end.
inline constexpr Beat noSongBackgroundBeat{99'999};

bool isNoSongBackground(const QString& name);
bool isSpecialName(const QString& name);

/// Red, green, blue and alpha, from 0 to 1.
using Tint = std::array<float, 4>;
inline constexpr Tint noTint{1, 1, 1, 1};

/// What a change shows. The game makes one actor for all of a layer's changes that agree in this.
struct Look {
    std::array<QString, 2> files;
    QString effect; ///< Empty for the default of the file's type.
    std::array<Tint, 2> tints{noTint, noTint};

    friend bool operator==(const Look&, const Look&) = default;
};

/// A background or foreground change as the game reads its fields.
struct Change {
    Look look;
    double rate = 1;
    QString transition;
};

Change changeOf(const Segment& segment);

} // namespace footwork
