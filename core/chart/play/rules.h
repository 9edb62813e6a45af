#pragma once

#include "core/units.h"

#include <QString>

#include <array>
#include <span>

namespace footwork {

/// The five windows of a step from the narrowest, and then the other things that score.
enum class Grade { W1, W2, W3, W4, W5, Miss, Held, LetGo, MineHit };
constexpr std::size_t gradeCount = 9;

/// A game's timing windows and percentage score. The windows are in real time, whatever the music's rate.
struct JudgingRules {
    QString name;
    /// How early or late a step may be for each grade.
    std::array<Seconds, 5> windows;
    Seconds mine;
    /// How long a hold may be left, and a roll go without a step.
    Seconds hold;
    Seconds roll;
    std::array<int, gradeCount> points;
    std::array<QString, gradeCount> gradeNames;

    int pointsFor(Grade grade) const { return points.at(static_cast<std::size_t>(grade)); }
    const QString& nameOf(Grade grade) const { return gradeNames.at(static_cast<std::size_t>(grade)); }
    /// A miss beyond the widest window.
    Grade gradeOf(Seconds error) const;
};

std::span<const JudgingRules> judgingRules();

/// The first for an index out of range.
const JudgingRules& judgingRules(int index);

} // namespace footwork
