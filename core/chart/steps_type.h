#pragma once

#include <QString>

#include <span>

namespace footwork {

struct StepsType {
    const char* name;
    std::size_t columns;
    /// Each column's arrow as its digit on a numeric keypad (4 is left, 5 the centre). Empty for other games.
    std::string_view arrows;

    bool isRoutine() const { return std::string_view(name).ends_with("-routine"); }
    bool isPump() const { return std::string_view(name).starts_with("pump-"); }
};

std::span<const StepsType> stepsTypes();

/// Ignores letter case. Null for a type that the game does not know.
const StepsType* findStepsType(const QString& name);

} // namespace footwork
