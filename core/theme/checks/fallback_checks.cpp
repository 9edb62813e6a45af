#include "core/theme/checks/fallback_checks.h"

#include "core/text/shown.h"
#include "core/text/text.h"
#include "core/text/views.h"
#include "core/theme/lua/tokens.h"

namespace footwork::theme {
namespace {

void checkThemes(const Theme& theme, std::vector<Finding>& findings)
{
    const MetricsFile& file = theme.file();
    const Metric* own = file.find("Global", "FallbackTheme");
    const auto add = [&](Severity severity, const char* code, const QString& message) {
        findings.push_back(findingAt(file, own ? own->valueSpan : Span(), severity, code, message));
    };
    const std::vector<Layer>& layers = theme.layers();
    std::size_t start = 0;
    for (std::size_t index = 0; index < layers.size(); ++index) {
        const Layer& layer = layers[index];
        for (const Diagnostic& problem : layer.problems) {
            add(Severity::Warning, "unreadable", problem.file + ": " + problem.message);
        }
        const Metric* named = layer.files.empty() ? nullptr : layer.files.back()->find("Global", "FallbackTheme");
        if (!named || file.path().isEmpty()) {
            // The game goes on to its base theme only once, so no circle runs through here.
            start = index + 1;
            continue;
        }
        const QString next = shown(named->value);
        const auto isNext = [&](const Layer& other) { return other.name.compare(next, Qt::CaseInsensitive) == 0; };
        if (std::ranges::any_of(std::span(layers).first(index + 1).subspan(start), isNext)) {
            add(Severity::Error, "circular-fallback",
                Text::tr("The themes fall back in a circle: “%1” leads back to “%2”.").arg(layer.name, next));
        } else if (index + 1 < layers.size() && isNext(layers[index + 1]) && layers[index + 1].folder.isEmpty()) {
            add(Severity::Warning, "missing-fallback", Text::tr("There is no theme “%1” beside this one.").arg(next));
        }
    }
}

std::optional<Finding> groupFinding(const Theme& theme, const Metric& metric)
{
    const MetricsFile& file = theme.file();
    const std::string target = fallbackGroup(metric.value, theme.dialect());
    const std::vector<Token> tokens = tokenize(metric.value);
    if (theme.dialect() == Dialect::Sm5 && target.empty() && tokens.size() == 1 &&
        tokens[0].kind == Token::Kind::Name) {
        const std::string quoted = '"' + std::string(tokens[0].text) + '"';
        return findingAt(file, metric.valueSpan, Severity::Warning, "unquoted-fallback",
                         Text::tr("Without quotes this is a Lua variable, and names no group."),
                         Fix{Text::tr("Add quotes"), {{metric.valueSpan, quoted}}});
    }
    if (target.empty() || target.starts_with('@')) {
        return {};
    }
    const std::vector<std::string> onward = theme.groupChain(target);
    if (std::ranges::find(onward, metric.group) != onward.end()) {
        return findingAt(file, metric.valueSpan, Severity::Error, "circular-fallback",
                         Text::tr("“%1” leads back to this group, so the game gives up on any metric that neither has.")
                             .arg(shown(target)));
    }
    if (hasGroup(theme, target)) {
        return {};
    }
    if (const std::string name(trim(target)); hasGroup(theme, name) && theme.dialect() != Dialect::Sm5) {
        return findingAt(file, metric.valueSpan, Severity::Warning, "missing-group",
                         Text::tr("The spaces are part of the name, so this names no group."),
                         Fix{Text::tr("Remove the spaces"), {{metric.valueSpan, name}}});
    }
    // Before StepMania 5, screens also share a Fallback with no metrics for the sake of its files.
    const auto isSameFallback = [&](const Metric& other) {
        return other.name == metric.name && other.value == metric.value;
    };
    const bool isShared = theme.dialect() != Dialect::Sm5 && std::ranges::count_if(file.metrics(), isSameFallback) > 1;
    return findingAt(file, metric.valueSpan, isComplete(theme) && !isShared ? Severity::Warning : Severity::Note,
                     "missing-group",
                     Text::tr("Neither the theme nor its fallbacks have a group “%1”.").arg(shown(target)));
}

} // namespace

bool hasGroup(const Theme& theme, std::string_view group)
{
    return std::ranges::any_of(theme.layers(), [&](const Layer& layer) {
        return std::ranges::any_of(layer.files, [&](const auto& file) { return file->hasGroup(group); });
    });
}

bool isComplete(const Theme& theme)
{
    return std::ranges::none_of(theme.layers(), &QString::isEmpty, &Layer::folder);
}

std::vector<Finding> fallbackFindings(const Theme& theme)
{
    std::vector<Finding> findings;
    checkThemes(theme, findings);
    for (const Metric& metric : theme.file().metrics()) {
        if (metric.name == "Fallback" && theme.file().find(metric.group, metric.name) == &metric) {
            if (std::optional<Finding> finding = groupFinding(theme, metric)) {
                findings.push_back(std::move(*finding));
            }
        }
    }
    return findings;
}

} // namespace footwork::theme
