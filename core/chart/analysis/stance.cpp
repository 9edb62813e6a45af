#include "core/chart/analysis/stance.h"

#include "core/text/text.h"

#include <bit>

namespace footwork::feet {
namespace {

bool isJump(const Stance& stance)
{
    return stance.hasStepped[Left] && stance.hasStepped[Right];
}

bool isCandle(Panels from, Panels to)
{
    const QPointF travel = centreOf(to) - centreOf(from);
    return travel.x() == 0 && std::abs(travel.y()) == 2;
}

/// For a foot that takes a note of the row.
Techs techsOfFoot(Foot foot, const Stance& from, const Stance& to, const StepRow& row)
{
    const Foot other = otherThan(foot);
    const Panels repeated = to.takenBy(foot, row) & row.previousSteps;
    Techs techs;
    techs.setFlag(Tech::Bracket, std::popcount(to.feet[foot]) > 1);
    techs.setFlag(Tech::Footswitch, !isJump(to) && from.hasStepped[other] && (repeated & from.feet[other]));
    if (isJump(from) || isJump(to)) {
        return techs;
    }
    if (!from.hasStepped[foot]) {
        techs.setFlag(Tech::Candle, isCandle(from.feet[foot], to.feet[foot]));
    } else if (repeated) {
        techs |= Tech::Jack;
    } else if (!(from.feet[other] & row.heldLately)) {
        techs |= Tech::DoubleStep;
    }
    return techs;
}

/// 1 for quick steps, and falling as the player has more time.
double urgencyOf(const StepRow& row)
{
    return std::min(1.0, 300.0 / row.gap);
}

/// For a foot that has to step on two rows running.
double hurryOf(const StepRow& row)
{
    return std::max(0, 190 - row.gap) * 1.2;
}

double effortOfStanding(const Stance& stance)
{
    constexpr double easyReach = 2.3;
    const double crossing = stance.crossing();
    const double depth = std::abs(centreOf(stance.feet[Left]).y() - centreOf(stance.feet[Right]).y());
    const double stretch = std::max(0.0, distanceBetween(stance.feet[Left], stance.feet[Right]) - easyReach) * 80;
    if (crossing <= 0) {
        return stretch + (crossing == 0 ? 2 : 0);
    }
    const bool facesBackwards = depth < 1;
    return stretch + (facesBackwards ? 150 : 60) + (isJump(stance) ? 100 : 0) + std::max(0.0, crossing - 2) * 400;
}

double effortOfStepping(Foot foot, const Stance& from, const Stance& to, const StepRow& row)
{
    const Foot other = otherThan(foot);
    const Techs techs = techsOfFoot(foot, from, to, row);
    const double urgency = urgencyOf(row);
    const double travel = distanceBetween(from.feet[foot], to.feet[foot]);
    // A mine under a foot tells the player to move it: off to the next note, or out of the way of the other foot.
    const bool isChased = (row.mines & from.feet[foot]) && row.gap <= longestLink;
    const bool isInvited = (row.mines & from.feet[other]) && row.gap <= longestLink;
    double effort = (travel * 8 + std::max(0.0, travel - 2.3) * 60) * urgency;
    if (from.hasStepped[foot]) {
        effort += hurryOf(row);
    }
    if (techs.testFlag(Tech::DoubleStep)) {
        effort += (isChased ? 30 : 500) * urgency * urgency;
    }
    if (techs.testFlag(Tech::Jack) && isChased) {
        effort += 200;
    }
    if (techs.testFlag(Tech::Bracket)) {
        effort += to.feet[foot] & row.held ? 250 : 90 + std::clamp((row.gap - 140) * 1.5, 0.0, 300.0);
    }
    if ((to.feet[foot] & from.feet[other] & row.steps) && !isInvited) {
        const bool isSideways = centreOf(to.feet[foot]).y() == 1;
        if (techs.testFlag(Tech::Footswitch)) {
            effort += 130 + std::clamp((row.gap - 200) * 3, 0, 600) + (isSideways ? 130 : 0);
        } else {
            effort += (isJump(to) ? 30 : 150) * urgency;
        }
    }
    return effort;
}

} // namespace

Stance Stance::atStart(std::size_t columns)
{
    return {columns > 4 ? FootPanels{panelOf(3), panelOf(4)} : FootPanels{panelOf(0), panelOf(3)}};
}

Stance Stance::after(const StepRow& row, FootPanels cover) const
{
    Stance next;
    for (const Foot foot : bothFeet) {
        const Panels remaining = feet[foot] & ~cover[otherThan(foot)];
        const Panels resting = remaining ? remaining : feet[foot];
        next.feet[foot] = cover[foot] ? cover[foot] : resting;
        next.hasStepped[foot] = (cover[foot] & row.steps) != 0;
    }
    if (next.crossing() > 0) {
        const double lead = centreOf(next.feet[Right]).y() - centreOf(next.feet[Left]).y();
        next.twist = lead == 0 ? twist : static_cast<std::int8_t>(std::copysign(1.0, lead));
    }
    return next;
}

std::optional<Foot> Stance::footOn(std::size_t column, const StepRow& row) const
{
    for (const Foot foot : bothFeet) {
        if (takenBy(foot, row) & panelOf(column)) {
            return foot;
        }
    }
    return std::nullopt;
}

const std::array<TechInfo, techCount>& techInfos()
{
    static const std::array<TechInfo, techCount> infos{{
        {Tech::Crossover, "crossover", "XO", Text::tr("Crossover"), Text::tr("Crossovers"),
         Text::tr("A foot passes to the far side of the other.")},
        {Tech::Footswitch, "footswitch", "FS", Text::tr("Footswitch"), Text::tr("Footswitches"),
         Text::tr("One arrow twice, with one foot and then the other.")},
        {Tech::Jack, "jack", "JA", Text::tr("Jack"), Text::tr("Jacks"),
         Text::tr("One arrow twice, with the same foot.")},
        {Tech::Bracket, "bracket", "BR", Text::tr("Bracket"), Text::tr("Brackets"),
         Text::tr("One foot on two panels at once.")},
        {Tech::DoubleStep, "doubleStep", "DS", Text::tr("Double-step"), Text::tr("Double-steps"),
         Text::tr("One foot takes two different arrows running, while the other is free.")},
        {Tech::Candle, "candle", "CA", Text::tr("Candle"), Text::tr("Candles"),
         Text::tr("A foot goes from up to down or back, while the other takes a step.")},
    }};
    return infos;
}

Techs techsOf(const Stance& from, const Stance& to, const StepRow& row)
{
    Techs techs;
    techs.setFlag(Tech::Crossover, to.crossing() > std::max(0.0, from.crossing()));
    for (const Foot foot : bothFeet) {
        techs |= to.hasStepped[foot] ? techsOfFoot(foot, from, to, row) : Techs();
    }
    return techs;
}

Techs marksOf(const Stance& from, const Stance& to, const StepRow& row)
{
    const Techs techs = techsOf(from, to, row);
    return row.gap <= longestLink ? techs : techs & Techs{Tech::Crossover, Tech::Bracket};
}

int effortOf(const Stance& from, const Stance& to, const StepRow& row)
{
    constexpr double disobedience = 100'000;
    double effort = effortOfStanding(to) + (isSpin(from, to) ? 500 : 0);
    for (const Foot foot : bothFeet) {
        if (to.hasStepped[foot]) {
            effort += effortOfStepping(foot, from, to, row);
        } else if (to.feet[foot] & row.mines) {
            effort += 30;
        }
        const bool takesOverHold = (to.feet[foot] & row.held & ~from.feet[foot]) != 0;
        effort += takesOverHold ? 600 : 0;
        effort += row.overridden[foot] & ~to.takenBy(foot, row) ? disobedience : 0;
    }
    return static_cast<int>(effort);
}

} // namespace footwork::feet
