#include "core/theme/edits/position_merging.h"

#include "core/text/numbers.h"
#include "core/text/shown.h"
#include "core/text/text.h"
#include "core/text/views.h"
#include "core/theme/element_names.h"
#include "core/theme/lua/globals.h"

#include <QRegularExpression>

#include <map>

namespace footwork::theme {
namespace {

/// What places an element.
struct Placing {
    Placing(const Theme& theme, const Element& element)
        : x(theme.value(element.group, element.key("X"))),
          y(theme.value(element.group, element.key("Y"))),
          on(theme.value(element.group, element.key("On")))
    {
    }

    std::optional<std::string_view> x, y, on;

    friend bool operator==(const Placing&, const Placing&) = default;
};

/// A value that the game reads as a number, as a command's argument.
std::string argumentOf(std::string_view value, Dialect dialect)
{
    if (dialect == Dialect::Sm39) {
        return formatNumber(readNumber(value));
    }
    value = numberExpression(value, dialect);
    return std::string(trim(value.substr(0, value.find("--"))));
}

std::string mergedCommand(const Placing& placing, Dialect dialect)
{
    const std::string_view on = placing.on.value_or("");
    return "x," + argumentOf(placing.x.value_or(""), dialect) + ";y," + argumentOf(placing.y.value_or(""), dialect) +
           (trim(on).empty() ? "" : ';' + std::string(on));
}

/// The text up to each X or Y that ends a Lua string, which may be the name of a metric that is read.
std::vector<std::string_view> beforeQuotedAxes(std::string_view text)
{
    std::vector<std::string_view> leads;
    for (std::size_t at = 1; at < text.size(); ++at) {
        if ((text[at] == '"' || text[at] == '\'') && (text[at - 1] == 'X' || text[at - 1] == 'Y')) {
            leads.push_back(text.substr(0, at - 1));
        }
    }
    return leads;
}

QString objectionTo(const Element& element, const Theme& theme, std::span<const std::string_view> leads, bool wasChosen)
{
    static const QRegularExpression replay(R"(command\s*[,(]\s*["']?On\b)", QRegularExpression::CaseInsensitiveOption);
    const Placing placing(theme, element);
    const Dialect dialect = theme.dialect();
    const std::string x = argumentOf(placing.x.value_or(""), dialect);
    const std::string y = argumentOf(placing.y.value_or(""), dialect);
    if (!placing.on && !wasChosen && (namesAmount(element.name) || namesReferencePoint(element.name))) {
        return Text::tr("its name is that of a distance, not of an actor");
    }
    if (trim(placing.x.value_or("")).empty() || trim(placing.y.value_or("")).empty()) {
        return Text::tr("its position is blank");
    }
    if (x.empty() || y.empty() || (x + y).find_first_of(";@#") != std::string::npos ||
        (dialect != Dialect::Sm39 &&
         (placing.on.value_or("").starts_with('%') || placing.on.value_or("").starts_with('@')))) {
        return Text::tr("its position or its OnCommand is no plain list of values");
    }
    if (dialect == Dialect::Sm5 && x == "0" && y == "0") {
        return Text::tr("the game does not move an actor to 0, 0");
    }
    for (const std::string& command : element.commands()) {
        if (shown(theme.value(element.group, element.key(command)).value_or("")).contains(replay)) {
            return Text::tr("its OnCommand is played more than once");
        }
    }
    const auto isOwn = [&](std::string_view lead) { return lead.ends_with(element.name); };
    if (dialect != Dialect::Sm39 && std::ranges::any_of(leads, isOwn)) {
        return Text::tr("another metric reads its position");
    }
    return {};
}

/// A comment after a position is kept, on a line of its own.
std::string commentLineOf(const Metric& metric, const MetricsFile& file)
{
    const std::size_t start = metric.value.find(file.dialect() == Dialect::Sm5 ? "--" : "//");
    return start == std::string_view::npos
               ? std::string()
               : std::string(metric.value.substr(start)).append(lineEndingNear(file.text(), metric.line.begin));
}

using MetricsByKey = std::multimap<std::pair<std::string_view, std::string_view>, const Metric*>;

void addSplices(std::vector<Splice>& splices, const Theme& theme, const Element& element, const MetricsByKey& lines)
{
    const MetricsFile& file = theme.file();
    const std::string line = element.key("On") + '=' + mergedCommand({theme, element}, theme.dialect());
    const Metric* on = file.find(element.group, element.key("On"));
    const Metric* home = on ? on : file.find(element.group, element.key("X"));
    if (on) {
        splices.push_back({on->line, line});
    }
    for (const char* part : {"X", "Y"}) {
        const std::string key = element.key(part);
        const auto [first, last] = lines.equal_range({element.group, key});
        for (const auto& [name, metric] : std::ranges::subrange(first, last)) {
            const std::size_t next = std::min(file.text().find('\n', metric->line.end), file.text().size() - 1) + 1;
            splices.push_back(metric == home ? Splice{metric->line, commentLineOf(*metric, file) + line}
                                             : Splice{{metric->line.begin, next}, commentLineOf(*metric, file)});
        }
    }
}

/// The elements whose X and Y this file writes.
std::vector<Element> placedElements(const Theme& theme)
{
    const MetricsFile& file = theme.file();
    std::vector<Element> placed;
    std::set<std::string_view> groups;
    for (const GroupHeader& header : file.headers()) {
        for (Element& element :
             groups.insert(header.name).second ? elementsOf(theme, header.name) : std::vector<Element>()) {
            if (file.find(element.group, element.key("X")) && file.find(element.group, element.key("Y"))) {
                placed.push_back(std::move(element));
            }
        }
    }
    return placed;
}

/// For each group, those that inherit from it, itself included.
std::map<std::string, std::set<std::string>> heirsIn(const Theme& theme)
{
    std::map<std::string, std::set<std::string>> heirs;
    for (const Layer& layer : theme.layers()) {
        for (const auto& file : layer.files) {
            for (const GroupHeader& header : file->headers()) {
                for (const std::string& ancestor : theme.groupChain(header.name)) {
                    heirs[ancestor].emplace(header.name);
                }
            }
        }
    }
    return heirs;
}

} // namespace

PositionMerging mergePositions(const Theme& theme, const std::optional<Element>& only)
{
    const MetricsFile& file = theme.file();
    PositionMerging merging;
    const auto skips = [&](const Element& element, const QString& why) {
        if (!why.isEmpty()) {
            merging.skipped += Text::tr("[%1] %2: %3.").arg(shown(element.group), shown(element.name), why);
        }
        return !why.isEmpty();
    };
    std::vector<Element> elements = placedElements(theme);
    const std::vector<std::string_view> leads = beforeQuotedAxes(file.text());
    std::erase_if(elements, [&](const Element& element) {
        return (only && !only->isSame(element)) || skips(element, objectionTo(element, theme, leads, only.has_value()));
    });
    MetricsByKey lines;
    for (const Metric& metric : file.metrics()) {
        lines.insert({{metric.group, metric.name}, &metric});
    }
    auto heirs = heirsIn(theme);
    // Leaving one element out can spoil another, so this goes on until the new text places everything as the old did.
    for (bool isSettled = false; !isSettled;) {
        merging.splices.clear();
        for (const Element& element : elements) {
            addSplices(merging.splices, theme, element, lines);
        }
        const Theme after(
            std::make_shared<MetricsFile>(applySplices(file.text(), merging.splices), file.dialect(), file.path()),
            &theme);
        isSettled = std::erase_if(elements, [&](const Element& element) {
                        const auto changes = [&](const std::string& group) {
                            const Placing old(theme, {group, element.name});
                            const Placing now(after, {group, element.name});
                            return now != old && now.on != mergedCommand(old, file.dialect());
                        };
                        const auto heir = std::ranges::find_if(heirs[element.group], changes);
                        return heir != heirs[element.group].end() &&
                               skips(element, Text::tr("it would move in [%1]").arg(shown(*heir)));
                    }) == 0;
    }
    merging.elements = static_cast<int>(elements.size());
    std::ranges::sort(merging.splices, {}, [](const Splice& splice) { return splice.span.begin; });
    return merging;
}

std::string describeSplices(const MetricsFile& file, const std::vector<Splice>& splices)
{
    std::string text;
    const GroupHeader* group = nullptr;
    for (const Splice& splice : splices) {
        if (const GroupHeader* header = file.headerAt(splice.span.begin);
            header && std::exchange(group, header) != header) {
            text.append(text.empty() ? "[" : "\n[").append(header->name).append("]\n");
        }
        const auto add = [&](std::string_view lines, const char* sign) {
            for (const std::string_view line : split(lines, '\n')) {
                text.append(sign)
                    .append(std::to_string(file.lineOf(splice.span.begin)))
                    .append(": ")
                    .append(trimEnd(line)) += '\n';
            }
        };
        add(slice(file.text(), splice.span), "- ");
        add(splice.replacement, "+ ");
    }
    return text;
}

} // namespace footwork::theme
