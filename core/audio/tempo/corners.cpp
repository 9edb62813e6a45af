#include "core/audio/tempo/corners.h"

#include <algorithm>
#include <array>
#include <limits>

namespace footwork {
namespace {

/// Where a corner may lie, as shares of the smallest tolerance.
constexpr std::array shifts{-0.99, -0.75, -0.5, -0.25, 0.0, 0.25, 0.5, 0.75, 0.99};
/// A stretch starts at most this many beats before the farthest that fewer stretches reach.
constexpr std::size_t lookBack = 96;
constexpr double infinity = std::numeric_limits<double>::infinity();

/// A breadth-first search over the possible corners.
class CornerSearch {
public:
    explicit CornerSearch(std::span<const BeatTarget> targets)
        : m_targets(targets),
          m_shiftScale(std::ranges::min(targets, {}, &BeatTarget::tolerance).tolerance),
          m_routes(targets.size() * shifts.size())
    {
        std::fill_n(m_routes.begin(), shifts.size(), Route{0, 0, 0});
        for (std::size_t stretches = 0; m_farthest + 1 < targets.size(); ++stretches) {
            const std::size_t end = (m_farthest + 1) * shifts.size();
            for (std::size_t node = end - std::min(end, lookBack * shifts.size()); node < end; ++node) {
                if (m_routes[node].stretches == stretches) {
                    extend(node);
                }
            }
        }
    }

    std::vector<Corner> best() const
    {
        const auto last = std::ranges::min_element(m_routes.end() - shifts.size(), m_routes.end(), std::less());
        std::vector<Corner> corners;
        for (auto node = static_cast<std::size_t>(last - m_routes.begin());; node = m_routes[node].from) {
            corners.push_back(cornerOf(node));
            if (corners.back().beat == 0) {
                std::ranges::reverse(corners);
                return corners;
            }
        }
    }

private:
    /// The best way to a corner.
    struct Route {
        std::size_t stretches = std::numeric_limits<std::size_t>::max();
        double error = infinity;
        std::size_t from = 0;

        auto operator<=>(const Route&) const = default;
    };

    Corner cornerOf(std::size_t node) const
    {
        const std::size_t beat = node / shifts.size();
        return {beat, m_targets[beat].time + shifts[node % shifts.size()] * m_shiftScale};
    }

    /// Offers every stretch that starts at this corner. Each beat on the way narrows the periods that are left.
    void extend(std::size_t from)
    {
        const Corner start = cornerOf(from);
        double shortest = 0;
        double longest = infinity;
        double xx = 0;
        double xy = 0;
        double yy = 0;
        for (std::size_t beat = start.beat + 1; beat < m_targets.size() && shortest <= longest; ++beat) {
            const auto [time, tolerance] = m_targets[beat];
            const auto x = static_cast<double>(beat - start.beat);
            const double y = time - start.time;
            shortest = std::max(shortest, (y - tolerance) / x);
            longest = std::min(longest, (y + tolerance) / x);
            xx += x * x / (tolerance * tolerance);
            xy += x * y / (tolerance * tolerance);
            yy += y * y / (tolerance * tolerance);
            for (std::size_t node = beat * shifts.size(); node < (beat + 1) * shifts.size(); ++node) {
                const double period = (cornerOf(node).time - start.time) / x;
                if (shortest <= period && period <= longest) {
                    const double error = m_routes[from].error + yy - 2 * period * xy + period * period * xx;
                    m_routes[node] = std::min(m_routes[node], {m_routes[from].stretches + 1, error, from});
                    m_farthest = std::max(m_farthest, beat);
                }
            }
        }
    }

    std::span<const BeatTarget> m_targets;
    double m_shiftScale;
    std::vector<Route> m_routes; ///< For each beat, for each shift.
    std::size_t m_farthest = 0;
};

} // namespace

std::vector<Corner> fewestCorners(std::span<const BeatTarget> targets)
{
    return CornerSearch(targets).best();
}

} // namespace footwork
