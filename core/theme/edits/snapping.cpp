#include "core/theme/edits/snapping.h"

#include <array>
#include <cmath>

namespace footwork::theme {
namespace {

std::array<double, 3> linesOf(const QRectF& box, bool isX)
{
    return isX ? std::array{box.center().x(), box.left(), box.right()}
               : std::array{box.center().y(), box.top(), box.bottom()};
}

struct Match {
    double gap;
    double line = 0;
    const QRectF* target = nullptr;
};

Match nearestMatch(const QRectF& box, const std::vector<QRectF>& targets, double reach, bool isX)
{
    // Middles first, so that they win a tie.
    constexpr std::array<std::pair<std::size_t, std::size_t>, 5> pairs{{{0, 0}, {1, 1}, {2, 2}, {1, 2}, {2, 1}}};
    Match best{reach};
    for (const auto& [own, other] : pairs) {
        for (const QRectF& target : targets) {
            const double line = linesOf(target, isX).at(other);
            if (const double gap = line - linesOf(box, isX).at(own); std::abs(gap) < std::abs(best.gap)) {
                best = {gap, line, &target};
            }
        }
    }
    return best;
}

} // namespace

Snapped snapped(const QRectF& box, QPointF move, const std::vector<QRectF>& targets, double reach)
{
    const Match x = nearestMatch(box.translated(move), targets, move.x() == 0 ? 0 : reach, true);
    const Match y = nearestMatch(box.translated(move), targets, move.y() == 0 ? 0 : reach, false);
    Snapped result{move + QPointF(x.target ? x.gap : 0, y.target ? y.gap : 0)};
    const QRectF moved = box.translated(result.move);
    if (x.target) {
        result.guides.emplace_back(x.line, std::min(moved.top(), x.target->top()), x.line,
                                   std::max(moved.bottom(), x.target->bottom()));
    }
    if (y.target) {
        result.guides.emplace_back(std::min(moved.left(), y.target->left()), y.line,
                                   std::max(moved.right(), y.target->right()), y.line);
    }
    return result;
}

} // namespace footwork::theme
