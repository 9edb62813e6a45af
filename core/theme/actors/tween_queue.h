#pragma once

#include "core/theme/actors/curve.h"
#include "core/theme/actors/tween_state.h"
#include "core/theme/dialect.h"

#include <functional>
#include <string>
#include <vector>

namespace footwork::theme {

/// Times are in seconds.
struct Tween {
    int id = 0; ///< From 1, in the order of adding.
    double duration = 0;
    double timeLeft = 0;
    Curve curve;
    TweenState target;
    /// What runs when the tween begins: a command's name, or in 3.9 the command itself.
    std::string cue;
};

/// Who is told what happens during an update. Either may be empty.
struct TweenListener {
    /// May change the queue.
    std::function<void(const std::string& cue)> runCue;
    /// `unspent` is how much of the update's time is still to pass.
    std::function<void(const Tween& tween, double unspent)> began;
};

/// An actor's current state, and the steps that it has still to take.
class TweenQueue {
public:
    explicit TweenQueue(Dialect dialect) : m_dialect(dialect) {}

    const TweenState& current() const { return m_current; }
    TweenState& current() { return m_current; }
    /// What setting a property writes to.
    TweenState& destination() { return m_tweens.empty() ? m_current : m_tweens.back().target; }
    const TweenState& destination() const { return m_tweens.empty() ? m_current : m_tweens.back().target; }
    const std::vector<Tween>& tweens() const { return m_tweens; }
    /// Of the tween that was added last; 0 before the first.
    int lastId() const { return m_lastId; }
    double timeLeft() const;

    void add(double duration, const Curve& curve);
    void addCue(std::string cue);
    void stop();
    void finish();
    void hurry(double factor);
    /// False if it gave up on cues that add steps for ever without letting time pass.
    bool update(double seconds, const TweenListener& listener);

private:
    /// Returns the time that is left over.
    double spend(double seconds);

    Dialect m_dialect;
    TweenState m_current;
    TweenState m_start;
    std::vector<Tween> m_tweens;
    int m_lastId = 0;
};

} // namespace footwork::theme
