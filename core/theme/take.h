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

/// A tween, where it falls in a take.
struct Step {
    Range<Seconds> time;
    Curve curve;
    Origin origin;

    bool isSleep() const { return origin.statement->spec->name == "sleep"; }
};

/// The deeds that have shaped an actor at some time, each list in the order done.
struct Causes {
    std::span<const Deed> deeds;
    /// The last tween that has ended, and the one under way. They are the same between tweens.
    int ended = 0;
    int running = 0;
};

/// A programme run to its end and recorded, so that any moment of it can be shown at once. It runs no Lua after that.
class Take {
public:
    struct Mark {
        Seconds time;
        std::string command;
    };

    explicit Take(const Programme& programme);

    /// To the last tween's end, and a cycle more under an effect. Commands that loop are cut short.
    Seconds length() const { return m_length; }
    Actor actorAt(Seconds time) const;
    Causes causesAt(Seconds time) const;
    /// As drawn, one for each frame of the game.
    const std::vector<TweenState>& frames() const { return m_frames; }
    const std::vector<Step>& steps() const { return m_steps; }
    /// When each of the programme's commands is played.
    const std::vector<Mark>& marks() const { return m_marks; }
    const std::vector<Complaint>& complaints() const { return m_complaints; }
    /// Whether an axis has neither a metric nor a command to place it, and so starts at the screen's centre.
    bool isCentred() const { return m_isCentred[0] || m_isCentred[1]; }

    /// Whether the metric of an axis, 0 or 1, gives no number here. That axis starts at the centre too.
    bool isUnreadable(std::size_t axis) const { return m_isUnreadable.at(axis); }

private:
    struct Snapshot {
        std::size_t frame;
        Actor actor;
        std::size_t deedCount;
    };

    void record(const Programme& programme);
    void recordFrame(Performer& performer);
    /// The time at which the last tween ended.
    Seconds recordTweens(Performer& performer);
    void note(Performer& performer, bool mustKeep);
    const Snapshot& snapshotAt(Seconds time) const;
    Seconds now() const;

    Seconds m_length;
    std::vector<Snapshot> m_snapshots;
    std::size_t m_keptTweens = 0;
    std::vector<TweenState> m_frames;
    std::vector<Step> m_steps;
    std::vector<Mark> m_marks;
    std::vector<Deed> m_deeds;
    std::vector<Complaint> m_complaints;
    std::array<bool, 2> m_isCentred{};
    std::array<bool, 2> m_isUnreadable{};
};

} // namespace footwork::theme
