#pragma once

#include "core/theme/checks/finding.h"

namespace footwork::theme {

/// Says so if the game reads the whole file as one line.
std::optional<QString> lineEndFault(const MetricsFile& file);

/// Lines that the game reads otherwise than they look: headers that are none, repeated and padded keys, and comments
/// that swallow the next line.
std::vector<Finding> lineFindings(const MetricsFile& file);

/// A comment that the game takes for part of the value. `isBroken` says whether the value fails when it is run.
std::optional<Finding> commentFinding(const MetricsFile& file, const Metric& metric, bool isBroken);

} // namespace footwork::theme
