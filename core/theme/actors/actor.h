#pragma once

#include "core/theme/actors/effect.h"
#include "core/theme/actors/pose.h"
#include "core/theme/actors/tween_queue.h"

namespace footwork::theme {

/// One thing on a screen. It is a plain value, so a copy is a snapshot. Times are in seconds.
struct Actor {
    Actor(Dialect engine, QSizeF size) : dialect(engine), queue(engine), effect{engine}, look{size} {}

    Dialect dialect;
    TweenQueue queue;
    Effect effect;
    Look look;
    double hibernation = 0; ///< The time left of it.
    double age = 0;
    double pace = 1; ///< How fast the frames around it let its time pass; 0 while one of them hibernates.

    /// Knows nothing of the steps that a queued command will add.
    double timeLeft() const { return hibernation + queue.timeLeft(); }
    /// One frame of the game. False if queued commands kept it from ending.
    bool update(double seconds, const TweenListener& listener = {});
    Pose pose() const;
};

} // namespace footwork::theme
