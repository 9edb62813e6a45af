#include "preview/demo/ninja_art.h"

#include "preview/demo/colours.h"
#include "preview/demo/geometry.h"

#include <numbers>

namespace footwork::demo {
namespace {

enum Joint { Head, Neck, Hip, Knee, Foot, FarKnee, FarFoot, Elbow, Hand, FarElbow, FarHand, JointCount };
/// Offsets from the ninja's centre, as if it faced right on level ground.
using Pose = std::array<Vec, JointCount>;

/// From the x and y of each joint in turn.
constexpr Pose figure(const std::array<double, std::size_t{2} * JointCount>& numbers)
{
    Pose pose;
    for (std::size_t joint = 0; joint < pose.size(); ++joint) {
        pose.at(joint) = {numbers.at(2 * joint), numbers.at(2 * joint + 1)};
    }
    return pose;
}

constexpr Pose standing = figure(
    {0.6, -7.6, 0.2, -4.6, 0, 1.6, 1.8, 5.4, 2, 9.4, -0.6, 5.6, -2.2, 9.4, 1.6, -1.4, 3, 1.4, -1.8, -1.4, -1.8, 1.8});
constexpr Pose skidding =
    figure({-2.8, -5.6, -2.6, -2.6, -1, 3.4, 3, 6, 6, 9.4, 1, 6.4, -2, 9.4, 0.8, -1.6, 4, -2.6, -5.4, -0.6, -7, 2});
constexpr Pose rising = figure(
    {1.6, -7.6, 1, -4.6, -0.4, 1.6, 3.8, 2.4, 2, 6.6, -1.4, 5.6, -4, 9, 4, -4.4, 5.8, -7.6, -2.2, -2.6, -4.4, 0});
constexpr Pose falling = figure(
    {0.8, -7.4, 0.4, -4.4, 0, 1.8, 3, 4.8, 3.4, 9, -1.4, 5.4, -4.2, 8, 3.8, -4.4, 6.6, -6.2, -3, -4.8, -5.6, -7});
constexpr Pose sliding =
    figure({2.6, -7, 3, -4, 3, 2.2, 7.4, 2.6, 9.2, 6.6, 5.6, 5.8, 9.2, 9, 6.4, -5, 9.2, -7.6, 0, -1.8, -2.4, 0.6});
constexpr Pose cheering =
    figure({0, -7.6, 0, -4.6, 0, 1.6, 1.8, 5.4, 2.8, 9.4, -1.8, 5.4, -2.8, 9.4, 3.4, -6, 5, -10, -3.4, -6, -5, -10});
constexpr Pose sprawling = figure({-6.6, -3.6, -4,  -1.8, 1.4,  1.6, 5.4,  -0.6, 9,   1.6,  3.6,
                                   5.4,  7.4,  7.4, -2.4, -5.4, 0.6, -7.6, -5.6, 1.6, -8.6, 3.4});

/// The stride follows the distance covered, so the feet do not skate.
Pose running(const Ninja& ninja)
{
    constexpr double strideLength = 44;
    const double phase = ninja.position.x * ninja.facing * 2 * std::numbers::pi / strideLength;
    Pose pose{{{3.6, -6.8}, {2.4, -4}, {-0.4, 1.8}}};
    const auto swing = [&](double angle, Joint knee, Joint foot, Joint elbow, Joint hand) {
        const double reach = std::sin(angle);
        const double lift = std::max(std::cos(angle), 0.0);
        pose.at(knee) = {1.4 + 3 * reach + lift, 5.4 - 1.8 * lift};
        pose.at(foot) = {-0.6 + 5.4 * reach, 9.4 - 3.4 * lift};
        pose.at(elbow) = {1 - 3 * reach, -1.2};
        pose.at(hand) = {3.6 - 3.6 * reach, -0.6 + 1.6 * reach};
    };
    swing(phase, Knee, Foot, Elbow, Hand);
    swing(phase + std::numbers::pi, FarKnee, FarFoot, FarElbow, FarHand);
    return pose;
}

Pose between(const Pose& from, const Pose& to, double blend)
{
    Pose pose;
    std::ranges::transform(from, to, pose.begin(), [&](Vec a, Vec b) { return a + (b - a) * blend; });
    return pose;
}

Pose poseOf(const Ninja& ninja, Outcome outcome)
{
    if (outcome != Outcome::Unfinished) {
        return outcome == Outcome::Finished ? cheering : sprawling;
    }
    switch (ninja.mode) {
    case Mode::Running:
        return running(ninja);
    case Mode::Skidding:
        return between(standing, skidding, std::min(std::abs(ninja.velocity().x), 1.0));
    case Mode::Sliding:
        return sliding;
    case Mode::Jumping:
    case Mode::Falling:
        return between(rising, falling, std::clamp(0.5 + ninja.velocity().y / 3, 0.0, 1.0));
    case Mode::Standing:
        break;
    }
    return standing;
}

/// In the level: turned the way it faces, and upright on its floor.
Pose placed(const Ninja& ninja, Outcome outcome)
{
    const double side = ninja.mode == Mode::Sliding ? -ninja.wallSide : ninja.facing;
    const Vec up = ninja.airborne ? Vec{0, -1} : ninja.floor;
    Pose pose = poseOf(ninja, outcome);
    for (Vec& joint : pose) {
        joint = ninja.position + across(up) * (joint.x * side) - up * joint.y;
    }
    return pose;
}

} // namespace

void drawNinja(Sketch& sketch, const Ninja& from, const Ninja& to, double blend, Outcome outcome, const QColor& colour)
{
    constexpr double limbWidth = 1.8;
    const Pose pose = between(placed(from, outcome), placed(to, outcome), blend);
    const auto at = [&](Joint joint) { return pointOf(pose.at(joint)); };
    const QColor behind = colour.darker(135);
    const QColor scarf = colours::faded(colours::danger, colour.alphaF());
    const Vec wind = from.velocity() + (to.velocity() - from.velocity()) * blend;
    const QPointF trail = pointOf(wind * (-8 / (2 + length(wind))));
    const std::array<std::pair<QList<QPointF>, QColor>, 5> strokes{{
        {{at(Neck), at(Neck) + trail * 0.6 + QPointF(0, 0.4), at(Neck) + trail * 1.2 + QPointF(0, 2.4)}, scarf},
        {{at(Neck), at(FarElbow), at(FarHand)}, behind},
        {{at(Hip), at(FarKnee), at(FarFoot)}, behind},
        {{at(Neck), at(Hip), at(Knee), at(Foot)}, colour},
        {{at(Neck), at(Elbow), at(Hand)}, colour},
    }};
    for (const auto& [points, shade] : strokes) {
        sketch.polyline(points, limbWidth, shade);
        for (const QPointF point : points) {
            sketch.sprite(Sprite::Dot, point, {limbWidth / 6, 0}, shade);
        }
    }
    sketch.sprite(Sprite::Dot, at(Head), {0.85, 0}, colour);
}

} // namespace footwork::demo
