#pragma once

namespace footwork {

/// The formats that Footwork writes. Any other is imported as an .ssc.
enum class Format { Sm, Ssc };

// The values of an .ssc's VERSION tag at which the game's reading changes.
constexpr double splitTimingVersion = 0.70;
constexpr double chartNameVersion = 0.74;
constexpr double currentVersion = 0.83;

} // namespace footwork
