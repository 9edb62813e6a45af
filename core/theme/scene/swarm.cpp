#include "core/theme/scene/swarm.h"

#include <cmath>

namespace footwork::theme {
namespace {

double wrapped(double place, double low, double high)
{
    const double length = high - low;
    return length > 0 ? place - length * std::floor((place - low) / length) : low;
}

double reflected(double place, double low, double high)
{
    return high - std::abs(wrapped(place, low, 2 * high - low) - high);
}

} // namespace

Pose Swarm::poseOf(const Member& member, Pose shared, double seconds) const
{
    Vector3& zoom = shared.state.zoom;
    zoom = {zoom[0] * member.zoom, zoom[1] * member.zoom, zoom[2]};
    shared.look.sprite.firstFrame += member.frame;
    Vector3& place = shared.state.position;
    for (std::size_t axis = 0; axis < place.size(); ++axis) {
        place[axis] += member.start[axis] + member.velocity[axis] * seconds;
    }
    const std::array half{std::abs(shared.look.size.width() * zoom[0]) / 2,
                          std::abs(shared.look.size.height() * zoom[1]) / 2};
    const std::array low{area.left(), area.top()};
    const std::array high{area.right(), area.bottom()};
    for (std::size_t axis = 0; axis < half.size(); ++axis) {
        // A particle bounces as it touches an edge, and wraps once it has left the screen.
        const double margin = motion == Motion::Tile ? 0 : half[axis];
        place[axis] = motion == Motion::Bounce ? reflected(place[axis], low[axis] + margin, high[axis] - margin)
                                               : wrapped(place[axis], low[axis] - margin, high[axis] + margin);
    }
    return shared;
}

} // namespace footwork::theme
