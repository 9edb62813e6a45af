#pragma once

#include "core/progress.h"
#include "core/theme/checks/finding.h"
#include "core/theme/commands/performer.h"
#include "core/theme/theme.h"

#include <unordered_map>

namespace footwork::theme {

/// Finds the faults of a theme's own metrics.ini by running its values. It remembers them by their text, so a second
/// review costs only what has changed. For one thread at a time.
class Reviewer {
public:
    /// In file order. Incomplete if it is cancelled.
    std::vector<Finding> review(const Theme& theme, const Progress& progress = {});
    /// Likewise for a BGAnimation.ini. Of a layer's values, only commands are read as a theme's are. It leaves the
    /// faults of a line that have a fix to `formProblems`.
    std::vector<Finding> reviewAnimation(const Theme& layers, const Progress& progress = {});

private:
    std::vector<Finding> reviewValues(const Theme& theme, bool isCommandsOnly, const Progress& progress);

    using Memory = std::unordered_map<std::string, std::vector<Complaint>>;
    Memory m_memory;
};

/// Says that a metric has no value, with the likely cause if there is one.
QString explainMissingMetric(const Theme& theme, std::string_view group, std::string_view name);

/// For a list: errors, then warnings, then notes, each in file order. A note or an unknown name is given once.
std::vector<Diagnostic> digestOf(const std::vector<Finding>& findings, const std::vector<Diagnostic>& elsewhere = {});

} // namespace footwork::theme
