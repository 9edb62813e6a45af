#pragma once

#include <QString>

#include <array>
#include <optional>

namespace footwork::theme {

/// The engine whose rules a theme is written for.
enum class Dialect { Sm39, Itg, Sm5 };

inline constexpr std::array allDialects{Dialect::Sm39, Dialect::Itg, Dialect::Sm5};

/// As the command line spells it: `sm39`, `itg` or `sm5`.
QString dialectId(Dialect dialect);
std::optional<Dialect> dialectWithId(const QString& id);
/// Such as "StepMania 3.9".
QString dialectTitle(Dialect dialect);

} // namespace footwork::theme
