#include "core/theme/checks/slips.h"

#include "core/text/shown.h"
#include "core/text/text.h"
#include "core/text/views.h"

namespace footwork::theme {
namespace {

/// The spellings that the fallback themes use, by their small letters.
class Spellings {
public:
    void add(std::string_view group, std::string_view name) { m_names[keyOf(group, name)].insert(name); }

    /// Empty if some fallback has it as it is, or none has it at all.
    std::string_view correctionOf(std::string_view group, std::string_view name) const
    {
        const auto found = m_names.find(keyOf(group, name));
        return found == m_names.end() || found->second.contains(name) ? std::string_view() : *found->second.begin();
    }

private:
    static std::string keyOf(std::string_view group, std::string_view name)
    {
        return std::string(group) + '\n' + lowerCased(name);
    }

    std::unordered_map<std::string, std::set<std::string_view>> m_names;
};

} // namespace

std::optional<std::size_t> decimalCommaIn(std::string_view value)
{
    const auto isDigits = [](std::string_view text) {
        return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
    };
    const std::size_t comma = value.find(',');
    if (comma == std::string_view::npos) {
        return {};
    }
    const std::string_view before = value.substr(0, comma);
    const std::string_view whole = trimStart(before.substr(before.find_last_of("+-") + 1));
    return isDigits(whole) && isDigits(trimEnd(value.substr(comma + 1))) ? std::optional(comma) : std::nullopt;
}

std::vector<std::size_t> decimalCommasIn(const Script& script)
{
    std::vector<std::size_t> commas;
    for (const auto& [whole, name, arguments, spec, isMethodCall] : script.statements) {
        if (!spec || spec->parameters.size() != 1 || spec->parameters[0].kind != Parameter::Kind::Number ||
            arguments.size() != 2) {
            continue;
        }
        // Themes are full of the likes of `zoom,1,1`, whose second value is only idle.
        const std::string_view second = trim(script.part(arguments[1]));
        const bool isIdle = second == "0" || second == trim(script.part(arguments[0]));
        if (const auto comma = decimalCommaIn(script.part({arguments[0].begin, arguments[1].end})); comma && !isIdle) {
            commas.push_back(arguments[0].begin + *comma);
        }
    }
    return commas;
}

QString describeDecimalComma()
{
    return Text::tr("The game stops reading the number at this comma.");
}

std::vector<Finding> caseFindings(const Theme& theme)
{
    const MetricsFile& file = theme.file();
    Spellings groups;
    Spellings keys;
    for (const Layer& layer : std::span(theme.layers()).subspan(1)) {
        for (const auto& fallback : layer.files) {
            for (const GroupHeader& header : fallback->headers()) {
                groups.add({}, header.name);
            }
            for (const Metric& metric : fallback->metrics()) {
                keys.add(metric.group, metric.name);
            }
        }
    }
    std::vector<Finding> findings;
    const auto check = [&](Span line, std::string_view written, std::string_view meant) {
        const std::size_t start = meant.empty() ? std::string_view::npos : slice(file.text(), line).find(written);
        if (start != std::string_view::npos) {
            const Span span{line.begin + start, line.begin + start + written.size()};
            findings.push_back(findingAt(file, span, Severity::Warning, "letter-case",
                                         describeWrongCase(written, meant),
                                         Fix{Text::tr("Correct the spelling"), {{span, std::string(meant)}}}));
        }
    };
    for (const GroupHeader& header : file.headers()) {
        check(header.line, header.name, groups.correctionOf({}, header.name));
    }
    for (const Metric& metric : file.metrics()) {
        check(metric.line, metric.name, keys.correctionOf(metric.group, metric.name));
    }
    return findings;
}

QString describeWrongCase(std::string_view written, std::string_view meant)
{
    return Text::tr("The game ignores “%1”: it is spelled %2.").arg(shown(written), shown(meant));
}

} // namespace footwork::theme
