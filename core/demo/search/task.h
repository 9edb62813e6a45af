#pragma once

#include "core/demo/simulation/state.h"

#include <QThread>

namespace footwork::demo {

enum class Goal : std::uint8_t {
    Finish,
    Spot,
    AllGold, ///< And then the exit.
};

enum class Aim : std::uint8_t { Time, Score };

/// How near the ninja's centre must come to a spot, in pixels.
constexpr double spotReach = 16;

/// What a search is asked for.
struct Task {
    Level level;
    Inputs inputs;
    /// The frames that may change. Those before are kept. An improved run also keeps those after, sooner or later.
    Range<Frame> span{Frame(0), Frame(mostFrames)};
    Goal goal = Goal::Finish;
    Vec spot;
    Aim aim = Aim::Time;
    std::uint32_t seed = 0;
    int threads = QThread::idealThreadCount();
};

/// Input that a keyboard could play, and that met the goal when it was replayed from frame 0.
struct Route {
    Inputs inputs;
    /// On the frame that met the goal.
    Verdict verdict;
    /// Where the end of the task's span now lies.
    Frame spanEnd{mostFrames};
};

} // namespace footwork::demo
