#include "core/demo/search/search.h"

#include "core/demo/run.h"
#include "core/demo/search/explorer.h"
#include "core/demo/search/retrace.h"
#include "core/demo/search/tweak.h"
#include "core/text/text.h"

#include <future>

namespace footwork::demo {

namespace {

/// As long as the game records. It bounds the memory of a guide.
constexpr int longestSpan = 25'200;

/// The threads of a search.
class Team {
public:
    Team(const Rules& rules, Monitor& monitor) : m_rules(rules)
    {
        for (int index = 0; index < std::max(rules.task().threads, 1); ++index) {
            m_lanes.emplace_back(rules, monitor, static_cast<std::uint32_t>(index));
        }
    }

    /// The route that took the least work to find, whichever thread happened to run first.
    std::optional<Route> find(const Ways& ways)
    {
        std::atomic<std::int64_t> limit = std::numeric_limits<std::int64_t>::max();
        const auto routes = onEachLane([&](Lane& lane) -> std::optional<Route> {
            for (double patience = 1.5e6; lane.frames() < limit && !lane.isStopped();
                 patience = std::min(patience * 1.4, 1e9)) {
                if (auto route = explore(lane, ways, 0.0, static_cast<std::int64_t>(patience), limit)) {
                    lower(limit, lane.frames());
                    return route;
                }
            }
            return {};
        });
        std::optional<Route> first;
        for (std::size_t index = 0; index < routes.size() && !first; ++index) {
            first = m_lanes[index].frames() == limit ? routes[index] : std::nullopt;
        }
        // How far a lane ran past the limit depends on timing, so its random numbers start afresh.
        for (std::size_t index = 0; index < m_lanes.size(); ++index) {
            m_lanes[index] =
                Lane(m_rules, m_lanes[index].monitor(), static_cast<std::uint32_t>(m_lanes.size() + index));
        }
        return first;
    }

    /// Attempts differ in which way they go round and which doors they open, and shortening a route changes neither.
    /// So this finds others, and shortens each just enough to compare them.
    Route vary(const Route& first, const Ways& ways)
    {
        return bestOf(onEachLane([&](Lane& lane) {
            const std::atomic<std::int64_t> limit = lane.frames() + 5'000'000;
            const auto shortened = [&](const Route& route) { return retrace(lane, retrace(lane, route, 16), 16); };
            std::vector routes{shortened(first)};
            while (lane.frames() < limit && !lane.isStopped()) {
                if (const auto other = explore(lane, ways, lane.below(3) / 2.0, 500'000, limit)) {
                    routes.push_back(shortened(*other));
                }
            }
            return bestOf(routes);
        }));
    }

    /// In each round every thread starts from the best so far. The beam widens when a round gains little.
    /// `tweakShare` is the work for small changes, as a share of the beam's.
    Route improve(Route best, int rounds, double tweakShare)
    {
        constexpr int widest = 4000;
        int width = 60;
        for (int round = 0; round < rounds && !m_lanes.front().isStopped(); ++round) {
            const std::int64_t before = m_rules.worth(best.verdict);
            const int length = (std::min(best.verdict.frame, best.spanEnd) - m_rules.task().span.begin).value + 1;
            const auto tweaking = static_cast<std::int64_t>(tweakShare * 10 * width * std::max(length, 50));
            best = bestOf(onEachLane([&](Lane& lane) {
                const Route route = retrace(lane, best, width);
                lane.spend(lattice::size);
                return tweak(lane, route, tweaking);
            }));
            if (m_rules.worth(best.verdict) - before <= length / 50) {
                width = std::min(width * 4 / 3, widest);
            }
        }
        return best;
    }

private:
    static void lower(std::atomic<std::int64_t>& limit, std::int64_t value)
    {
        for (std::int64_t old = limit; value < old && !limit.compare_exchange_weak(old, value);) {
        }
    }

    Route bestOf(const std::vector<Route>& routes) const
    {
        return std::ranges::max(routes, {}, [this](const Route& route) { return m_rules.worth(route.verdict); });
    }

    template <class Job>
    std::vector<std::invoke_result_t<Job, Lane&>> onEachLane(const Job& job)
    {
        using Result = std::invoke_result_t<Job, Lane&>;
        std::vector<std::future<Result>> running(m_lanes.size());
        std::ranges::transform(m_lanes, running.begin(),
                               [&](Lane& lane) { return std::async(std::launch::async, job, std::ref(lane)); });
        std::vector<Result> results(running.size());
        std::ranges::transform(running, results.begin(), [](std::future<Result>& result) { return result.get(); });
        return results;
    }

    const Rules& m_rules;
    std::vector<Lane> m_lanes;
};

} // namespace

std::optional<Route> findRoute(const Task& task, Monitor& monitor)
{
    const Rules rules(task);
    const auto& objects = task.level.objects;
    if (task.goal != Goal::Spot && std::ranges::find(objects, ObjectType::Exit, &Placement::type) == objects.end()) {
        throw Failure("no-exit", Text::tr("The level has no exit to find a route to."));
    }
    if (rules.start().verdict().clock() <= 1) {
        throw Failure("run-over", Text::tr("The clock has run out by then. Start from an earlier frame."));
    }
    Team team(rules, monitor);
    const Ways ways(task.level.tiles, rules.start().objects());
    const std::optional<Route> route = team.find(ways);
    return route ? std::optional(team.improve(team.vary(*route, ways), 8, 0.1)) : std::nullopt;
}

std::optional<Route> improveRun(const Task& task, Monitor& monitor)
{
    const Rules rules(task);
    const Frame end = task.span.end.value < std::ssize(task.inputs) ? task.span.end : Frame(mostFrames);
    const std::optional<Route> original = Lane(rules, monitor, 0).prove(rules.inputs(), end);
    if (!original) {
        const Verdict verdict = play(State(task.level), task.inputs).verdict();
        throw Failure("no-finish",
                      verdict.outcome == Outcome::Finished
                          ? Text::tr("The run relies on jumps that no keyboard could play, so it cannot be improved.")
                          : Text::tr("Only a run that finishes can be improved. %1").arg(describe(verdict)));
    }
    if ((std::min(original->verdict.frame, end) - task.span.begin).value > longestSpan) {
        throw Failure(
            "too-many-frames",
            Text::tr("At most %1 frames can be improved at once. Choose a part of the run.").arg(longestSpan));
    }
    const Route best = Team(rules, monitor).improve(*original, std::numeric_limits<int>::max(), 1);
    return rules.worth(best.verdict) > rules.worth(original->verdict) ? std::optional(best) : std::nullopt;
}

} // namespace footwork::demo
