#include "core/chart/analysis/pose.h"

#include <QLineF>

#include <bit>
#include <numbers>

namespace footwork::feet {
namespace {

FootPose standing(const Stance& stance, Foot foot)
{
    const Panels panels = stance.feet.at(foot);
    if (!std::has_single_bit(panels)) {
        const Panels one = std::bit_floor(panels);
        const QPointF along = centreOf(one) - centreOf(panels ^ one);
        const QPointF forwards = along.y() < 0 ? -along : along;
        return {centreOf(panels), std::atan2(forwards.x(), forwards.y()) * 180 / std::numbers::pi};
    }
    // The feet turn part of the way with the hips, and make room when they share a panel.
    const QPointF hips = centreOf(stance.feet[Right]) - centreOf(stance.feet[Left]);
    const double turn =
        hips.y() == 0 ? -180.0 * stance.twist : -std::atan2(hips.y(), hips.x()) * 180 / std::numbers::pi;
    const double side = foot == Left ? -1 : 1;
    return {centreOf(panels) + QPointF(hips.isNull() ? side * 0.22 : 0, 0), turn * 0.45 + side * 6};
}

} // namespace

Pose poseAt(const Footing& footing, const TempoMap& tempo, Seconds time)
{
    constexpr Seconds longestStride(0.2);
    constexpr Seconds flash(0.12);
    constexpr Seconds tolerance(1e-4);
    Pose pose;
    if (footing.rows.empty()) {
        return pose;
    }
    const auto timeOf = [&](const StepRow& row) { return tempo.timeAt(row.row); };
    const auto next = std::ranges::upper_bound(footing.rows, time + tolerance, {}, timeOf);
    const auto index = static_cast<std::size_t>(next - footing.rows.begin());
    Seconds stride = longestStride;
    if (index > 0) {
        const StepRow& last = footing.rows[index - 1];
        const Seconds since = time - timeOf(last);
        pose.pressed = since < flash ? last.steps : 0;
        pose.marks = since < Seconds(longestLink / 1000.0) ? footing.marks[index - 1] : Techs();
        stride = next == footing.rows.end() ? stride : std::min(stride, timeOf(*next) - timeOf(last));
    }
    const Stance& from = footing.stanceBefore(index);
    const Stance& to = next == footing.rows.end() ? from : footing.stances[index];
    const double way = &to == &from ? 0 : std::clamp(1 - (timeOf(*next) - time).value / stride.value, 0.0, 1.0);
    const double eased = way * way * (3 - 2 * way);
    for (const Foot foot : bothFeet) {
        const FootPose a = standing(from, foot);
        const FootPose b = standing(to, foot);
        pose.feet.at(foot) = {QLineF(a.place, b.place).pointAt(eased), std::lerp(a.angle, b.angle, eased),
                              to.hasStepped.at(foot) ? std::sin(way * std::numbers::pi) : 0};
    }
    return pose;
}

} // namespace footwork::feet
