#include "core/theme/checks/choice_checks.h"

#include "core/text/views.h"
#include "core/theme/choices.h"

#include <map>

namespace footwork::theme {
namespace {

/// A group that others fall back on may leave it to them to define its choices.
bool isBase(const Theme& theme, std::string_view group)
{
    return std::ranges::any_of(theme.layers(), [&](const Layer& layer) {
        return !layer.files.empty() && std::ranges::any_of(layer.files.back()->metrics(), [&](const Metric& metric) {
            return metric.name == "Fallback" && contains(metric.value, group) &&
                   fallbackGroup(metric.value, theme.dialect()) == group;
        });
    });
}

} // namespace

std::vector<Finding> choiceFindings(const Theme& theme)
{
    const MetricsFile& file = theme.file();
    std::set<std::string_view> groups;
    for (const Metric& metric : file.metrics()) {
        if (metric.name.starts_with("Choice") && !metric.isCommand()) {
            groups.insert(metric.group);
        }
    }
    std::map<std::size_t, Finding> found;
    for (const std::string_view group : groups) {
        const Choices choices = choicesOf(theme, group).value_or(Choices());
        for (const Diagnostic& problem : choices.problems) {
            if (problem.file != file.path()) {
                continue;
            }
            const std::size_t begin = file.startOfLine(problem.line) + static_cast<std::size_t>(problem.column - 1);
            const Metric* metric = file.metricAt(begin);
            if (metric && (metric->name != "ChoiceNames" || !isBase(theme, group))) {
                const std::size_t end = std::min(file.text().find_first_of(",;-\"", begin), metric->line.end);
                found.emplace(begin, Finding{{begin, end}, problem});
            }
        }
    }
    std::vector<Finding> findings;
    std::ranges::transform(found, std::back_inserter(findings), [](const auto& entry) { return entry.second; });
    return findings;
}

} // namespace footwork::theme
