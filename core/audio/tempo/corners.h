#pragma once

#include <span>
#include <vector>

namespace footwork {

/// When a beat should sound, and by how many seconds that may be missed.
struct BeatTarget {
    double time = 0;
    double tolerance = 0;
};

/// Where one steady tempo ends and the next begins.
struct Corner {
    std::size_t beat = 0;
    double time = 0;
};

/// The fewest steady stretches that meet every target, and of those the closest. The corners include the first and the
/// last beat. There must be two targets.
std::vector<Corner> fewestCorners(std::span<const BeatTarget> targets);

} // namespace footwork
