#pragma once

#include "core/theme/commands/performer.h"

#include <span>

namespace footwork::theme {

/// What to preview: the actor's commands to play, one after the other.
struct Programme {
    Stage stage;
    std::array<std::optional<std::string>, 2> position; ///< The values of its X and Y metrics.
    std::vector<std::string> commands;
};

/// Moves the actor to where the programme starts. An axis that nothing places starts at the screen's centre.
void takePlace(Performer& performer, const Programme& programme);

/// The deeds that have shaped an actor at some time, each list in the order done.
struct Causes {
    std::span<const Deed> deeds;
    /// The last tween that has ended, and the one under way. They are the same between tweens.
    int ended = 0;
    int running = 0;
};

/// What one actor did, recorded so that any moment of it can be shown at once. It runs no Lua.
class Take {
public:
    struct Mark {
        Seconds time;
        std::string command;
    };
    /// The actor after something other than time has changed it.
    struct Snapshot {
        std::size_t frame;
        Actor actor;
        std::size_t deedCount;
    };

    /// Runs the programme to its end.
    explicit Take(const Programme& programme);

    /// To the last tween's end, and a cycle more under an effect. Commands that loop are cut short.
    Seconds length() const { return m_length; }
    /// Past the length too. Where a loop was cut short, its later part repeats.
    Actor actorAt(Seconds time) const;
    Causes causesAt(Seconds time) const;
    /// As drawn, one for each frame of the game. They are worked out at each call.
    std::vector<TweenState> frames() const;
    const std::vector<Snapshot>& snapshots() const { return m_snapshots; }
    const std::vector<Step>& steps() const { return m_role.steps; }
    /// When each of the programme's commands is played.
    const std::vector<Mark>& marks() const { return m_marks; }
    const std::vector<Complaint>& complaints() const { return m_role.complaints; }
    /// Whether an axis has neither a metric nor a command to place it, and so starts at the screen's centre.
    bool isCentred() const { return m_role.isCentred[0] || m_role.isCentred[1]; }
    /// Whether the metric of an axis, 0 or 1, gives no number here. That axis starts at the centre too.
    bool isUnreadable(std::size_t axis) const { return m_role.isUnreadable.at(axis); }

private:
    friend class Recorder;
    explicit Take(Role role) : m_role(std::move(role)) {}

    /// A time within what was recorded.
    Seconds folded(Seconds time) const;
    const Snapshot& snapshotAt(Seconds time) const;

    Role m_role;
    Seconds m_length;
    std::vector<Snapshot> m_snapshots;
    std::vector<Mark> m_marks;
    Range<Seconds> m_loop; ///< Empty unless it was cut short.
};

} // namespace footwork::theme
