#pragma once

#include "core/theme/actors/pose.h"

#include <QRectF>

#include <vector>

namespace footwork::theme {

/// The copies of one actor that make a BGAnimation's particles or tiles. Their places follow from the time alone.
struct Swarm {
    enum class Motion { Wrap, Bounce, Tile };
    struct Member {
        Vector3 start{};
        Vector3 velocity{}; ///< Units a second.
        double zoom = 1;
        int frame = 0;
    };

    Motion motion = Motion::Wrap;
    QRectF area; ///< The screen, or for tiles what their centres wrap around in.
    std::vector<Member> members;

    /// `shared` is the pose that the layer's commands give each of them.
    Pose poseOf(const Member& member, Pose shared, double seconds) const;
};

} // namespace footwork::theme
