#include "core/chart/analysis/pad.h"

#include <bit>
#include <cmath>
#include <vector>

namespace footwork::feet {
namespace {

constexpr std::size_t panelSets = 256;

constexpr auto centres = [] {
    constexpr auto panels = std::to_array<QPointF>({{0, 1}, {1, 0}, {1, 2}, {2, 1}, {3, 1}, {4, 0}, {4, 2}, {5, 1}});
    std::array<QPointF, panelSets> all{};
    for (std::size_t set = 1; set < panelSets; ++set) {
        for (std::size_t column = 0; column < panels.size(); ++column) {
            all.at(set) += set & panelOf(column) ? panels.at(column) / std::popcount(set) : QPointF();
        }
    }
    return all;
}();

/// Heel and toe can take two panels that touch.
bool fitsOneFoot(Panels panels)
{
    const Panels highest = std::bit_floor(panels);
    return std::popcount(panels) < 2 ||
           (std::popcount(panels) == 2 && distanceBetween(highest, panels ^ highest) < 1.5);
}

std::vector<FootPanels> findWaysToCover(Panels panels, const std::vector<Panels>& placements)
{
    std::vector<FootPanels> ways;
    int most = 0;
    for (const Panels left : placements) {
        for (const Panels right : placements) {
            const int covered = std::popcount(left) + std::popcount(right);
            if ((left & right) || ((left | right) & ~panels) || covered < most) {
                continue;
            }
            if (std::exchange(most, covered) < covered) {
                ways.clear();
            }
            ways.push_back({left, right});
        }
    }
    return ways;
}

} // namespace

bool isOnDancePad(const StepsType* type)
{
    const std::string_view name = type ? type->name : "";
    return name == "dance-single" || name == "dance-double";
}

QPointF centreOf(Panels panels)
{
    return centres[panels];
}

double distanceBetween(Panels a, Panels b)
{
    const QPointF step = centres[a] - centres[b];
    return std::sqrt(QPointF::dotProduct(step, step));
}

std::span<const FootPanels> waysToCover(Panels panels)
{
    static const auto ways = [] {
        std::vector<Panels> placements;
        for (std::size_t set = 0; set < panelSets; ++set) {
            if (fitsOneFoot(static_cast<Panels>(set))) {
                placements.push_back(static_cast<Panels>(set));
            }
        }
        std::array<std::vector<FootPanels>, panelSets> all;
        for (std::size_t set = 0; set < panelSets; ++set) {
            all.at(set) = findWaysToCover(static_cast<Panels>(set), placements);
        }
        return all;
    }();
    return ways[panels];
}

} // namespace footwork::feet
