#include "core/theme/actors/actor.h"

#include <cmath>

namespace footwork::theme {

bool Actor::update(double seconds, const TweenListener& listener)
{
    age += seconds;
    seconds *= pace;
    if (hibernation > 0) {
        hibernation -= seconds;
        if (hibernation > 0) {
            return true;
        }
        seconds = dialect == Dialect::Sm39 ? seconds : -hibernation;
        hibernation = 0;
    }
    look.sprite.animationTime += look.sprite.isAnimating ? seconds : 0;
    look.sprite.textureShift += look.sprite.textureVelocity * seconds;
    effect.update(seconds, queue.current());
    return queue.update(seconds, listener);
}

Pose Actor::pose() const
{
    const auto frame = static_cast<unsigned>(std::lround(age * 60));
    Pose pose{dialect, effect.applied(queue.current(), queue.destination().zoom[0], frame), look};
    for (Rgba& corner : pose.state.diffuse) {
        corner[alpha] *= look.baseAlpha;
    }
    pose.look.isVisible = look.isVisible && hibernation <= 0;
    return pose;
}

} // namespace footwork::theme
