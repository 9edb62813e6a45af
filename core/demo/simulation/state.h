#pragma once

#include "core/demo/level.h"
#include "core/demo/simulation/view.h"

#include <memory>

namespace footwork::demo {

/// A level in play. A copy is a snapshot: it holds what can change, and shares the rest.
/// Assigning one to another of the same level reuses its memory. Copies may be used on different threads.
class State {
public:
    /// Before frame 0. The level is within the limits that `readLevel` checks, and need not outlive the state.
    explicit State(const Level& level);
    State(const State& other);
    State(State&& other) noexcept;
    State& operator=(const State& other);
    State& operator=(State&& other) noexcept;
    ~State();

    /// Simulates the next frame, adding to `events` if given. Does nothing once the run is over.
    void step(Input input, std::vector<Event>* events = nullptr);

    const Verdict& verdict() const;
    bool isOver() const { return verdict().outcome != Outcome::Unfinished; }
    const Ninja& ninja() const;
    /// Every object but the ninja. Their number and order are the same in every frame.
    std::vector<ObjectView> objects() const;
    /// The size of a snapshot.
    std::size_t bytes() const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace footwork::demo
