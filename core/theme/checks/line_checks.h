#pragma once

#include "core/theme/checks/finding.h"

namespace footwork::theme {

/// Says so if the game reads the whole file as one line.
std::optional<QString> lineEndFault(const MetricsFile& file);

/// Elsewhere in a metrics.ini, `1,2` is a list.
bool isNamedLikeNumber(const Metric& metric);

/// Lines that the game reads otherwise than they look: headers that are none, repeated and padded keys, and comments
/// that swallow the next line. Decimal commas are looked for in the metrics that are numbers.
std::vector<Finding> lineFindings(const MetricsFile& file, bool (*isNumber)(const Metric&) = isNamedLikeNumber);

/// A comment that the game takes for part of the value. `isBroken` says whether the value fails when it is run.
std::optional<Finding> commentFinding(const MetricsFile& file, const Metric& metric, bool isBroken);

} // namespace footwork::theme
