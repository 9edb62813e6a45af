#pragma once

#include "core/demo/search/distance_field.h"
#include "core/demo/search/lane.h"

#include <QHash>

#include <deque>
#include <map>
#include <queue>

namespace footwork::demo {

/// The input of one short try.
using Burst = std::array<Input, 40>;

/// The switches pressed so far, and the gold taken if that is the goal.
struct Deeds {
    std::uint64_t signature = 0;
    /// Of those that bring the goal nearer.
    int count = 0;
};

/// A state that tries start from.
struct Camp {
    State state;
    Deeds deeds;
    Input lastInput;
    /// The last leg of the way here, or -1 at the start.
    int leg = -1;
    /// All the camps of an archive share it, which counts them.
    std::shared_ptr<void> ticket;
};

/// Stands for all the states with the same deeds and about the same position and velocity, and knows a way to one.
/// Most are never started from, so the state is only worked out when it is wanted.
struct Niche {
    std::shared_ptr<const Camp> camp;
    Burst burst{};
    /// The frames of the burst that lead here from the camp.
    int length = 0;
    Deeds deeds;
    /// A newcomer takes over if it arrives before this frame. Tries that come to nothing put it off, so that waiting
    /// for an enemy gets its chance.
    int yieldsBefore = 0;
    Vec position;
    bool isAirborne = false;
};

/// The niches with the same deeds.
struct Stage {
    /// Niches by priority, the lowest first.
    using Queue = std::priority_queue<std::pair<float, int>, std::vector<std::pair<float, int>>, std::greater<>>;

    std::vector<Target> targets;
    DistanceField field;
    std::vector<int> unqueued;
    /// One favours niches near a target, and the other those tried least.
    Queue nearest;
    Queue newest;
};

/// Everything that one attempt at a level has reached.
class Archive {
public:
    explicit Archive(const Rules& rules);

    /// Notes that the burst's first frames lead from the camp to a state with this key.
    void offer(std::uint64_t key, const std::shared_ptr<const Camp>& camp, const Burst& burst, int length, Deeds deeds,
               Vec position, bool isAirborne);

    /// Mostly one with the most deeds. The others keep a share, since a deed may lead into a dead end.
    Stage& chooseStage(Lane& lane);
    Niche& niche(int index) { return m_niches[static_cast<std::size_t>(index)]; }
    std::shared_ptr<const Camp> campAt(Niche& niche, Lane& lane);
    /// From frame 0.
    Inputs inputsTo(const Camp& camp) const;
    bool isFull() const;

private:
    struct Leg {
        int previous = -1;
        int length = 0;
        Burst burst{};
    };

    void add(Niche niche);

    const Rules& m_rules;
    std::shared_ptr<void> m_ticket = std::make_shared<char>();
    std::deque<Leg> m_legs;
    std::deque<Niche> m_niches;
    QHash<std::uint64_t, int> m_nicheByKey;
    std::deque<Stage> m_stages;
    QHash<std::uint64_t, int> m_stageByDeeds;
    /// For each count of deeds that has stages, those by how often they were chosen.
    std::map<int, Stage::Queue> m_ranks;
    std::size_t m_stagesChosen = 0;
};

} // namespace footwork::demo
