#pragma once

#include "core/theme/commands/performer.h"
#include "core/theme/theme.h"

#include <stop_token>

namespace footwork::theme {

struct Finding {
    Span span; ///< In the file.
    Diagnostic diagnostic;
};

/// Finds the faults of a theme's own metrics.ini by running its values. It remembers them by their text, so a second
/// review costs only what has changed. For one thread at a time.
class Reviewer {
public:
    /// In file order. Incomplete if it is asked to stop.
    std::vector<Finding> review(const Theme& theme, const std::stop_token& stop = {});

private:
    using Memory = std::unordered_map<std::string, std::vector<Complaint>>;
    Memory m_memory;
};

/// Says that a metric has no value, with the likely cause if there is one.
QString explainMissingMetric(const Theme& theme, std::string_view group, std::string_view name);

} // namespace footwork::theme
