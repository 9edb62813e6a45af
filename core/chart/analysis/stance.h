#pragma once

#include "core/chart/analysis/step_rows.h"

#include <QFlags>

// How a player stands, what a step from one stance to the next is called, and how much it is disliked.
namespace footwork::feet {

struct Stance {
    /// After a footswitch both are over one panel.
    FootPanels feet{};
    /// Whether each foot took a note of the last row.
    std::array<bool, 2> hasStepped{};
    /// While the legs are crossed, 1 if the body turned left to cross them and -1 if right.
    std::int8_t twist = 0;

    /// In the middle of the pad or pads, facing the screen.
    static Stance atStart(std::size_t columns);

    /// The stance after taking the row in one of waysToCover().
    Stance after(const StepRow& row, FootPanels cover) const;
    /// The notes of the row that the foot took to get here.
    Panels takenBy(Foot foot, const StepRow& row) const { return hasStepped[foot] ? feet[foot] & row.steps : 0; }
    /// Empty for a note that takes a hand.
    std::optional<Foot> footOn(std::size_t column, const StepRow& row) const;
    /// How many panels the left foot is to the right of the other. Negative when the legs are not crossed.
    double crossing() const { return centreOf(feet[Left]).x() - centreOf(feet[Right]).x(); }

    friend bool operator==(const Stance&, const Stance&) = default;
};

enum class Tech : std::uint8_t { Crossover = 1, Footswitch = 2, Jack = 4, Bracket = 8, DoubleStep = 16, Candle = 32 };
using Techs = QFlags<Tech>;

struct TechInfo {
    Tech tech;
    const char* key; ///< For action ids and scripts.
    QString mark;    ///< As on the timeline.
    QString name;
    QString plural;
    QString help;
};

constexpr std::size_t techCount = 6;
const std::array<TechInfo, techCount>& techInfos();

/// Further apart than this, two steps do not make a footswitch, jack, double-step or candle.
constexpr Gap longestLink = 500;

/// What the step would be called at any speed.
Techs techsOf(const Stance& from, const Stance& to, const StepRow& row);
/// What it is called at its own speed.
Techs marksOf(const Stance& from, const Stance& to, const StepRow& row);

/// Whether the player has turned on past facing backwards.
constexpr bool isSpin(const Stance& from, const Stance& to)
{
    return from.twist * to.twist < 0;
}

/// How much a player dislikes the step. An easy one takes about 10, a crossover 120 and a quick double-step 500.
int effortOf(const Stance& from, const Stance& to, const StepRow& row);

} // namespace footwork::feet
