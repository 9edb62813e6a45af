#include "core/theme/elements.h"

#include "core/text/numbers.h"
#include "core/text/views.h"
#include "core/theme/commands/performer.h"

#include <cmath>

namespace footwork::theme {
namespace {

constexpr std::string_view commandSuffix = "Command";

bool isPosition(std::string_view part)
{
    return part == "X" || part == "Y";
}

std::optional<std::string_view> before(std::string_view suffix, std::string_view text)
{
    return text.ends_with(suffix) ? std::optional(text.substr(0, text.size() - suffix.size())) : std::nullopt;
}

/// The element that a metric shows to exist, whatever other metrics there are.
std::optional<std::string_view> elementProvedBy(std::string_view key, const std::set<std::string_view>& keys)
{
    if (const auto name = before("X", key); name && keys.contains(std::string(*name) + 'Y')) {
        return name;
    }
    for (const char* suffix : {"OnCommand", "OffCommand", "InitCommand", "GainFocusCommand", "LoseFocusCommand"}) {
        if (const auto name = before(suffix, key)) {
            return name;
        }
    }
    return std::nullopt;
}

double numberIn(const Theme& theme, const char* name, double otherwise)
{
    const auto text = theme.value("Common", name);
    if (!text) {
        return otherwise;
    }
    const NumberPrefix plain = readNumberPrefix(*text);
    const double number =
        (plain.rest.empty() ? plain.value : Performer({theme.dialect()}).number(name, *text)).value_or(0);
    return number >= 1 && number <= 100'000 ? number : otherwise;
}

} // namespace

std::string Element::key(std::string_view part) const
{
    return name + std::string(part) + std::string(isPosition(part) ? "" : commandSuffix);
}

std::optional<std::string> Element::partOf(std::string_view metricName) const
{
    const auto found = std::ranges::find(parts, metricName, [this](const std::string& part) { return key(part); });
    return found == parts.end() ? std::nullopt : std::optional(*found);
}

std::vector<std::string> Element::commands() const
{
    std::vector<std::string> names = parts;
    std::erase_if(names, isPosition);
    return names;
}

std::vector<Element> elementsOf(const Theme& theme, std::string_view group)
{
    const std::set<std::string_view> keys = theme.namesIn(group);
    std::map<std::string_view, std::vector<std::string>> parts;
    for (const std::string_view key : keys) {
        if (const auto name = elementProvedBy(key, keys)) {
            parts[*name];
        }
    }
    std::vector<std::string_view> loners;
    for (const std::string_view key : keys) {
        const std::optional<std::string_view> stem = before(commandSuffix, key);
        if (!stem) {
            if ((key.ends_with('X') || key.ends_with('Y')) && parts.contains(key.substr(0, key.size() - 1))) {
                parts[key.substr(0, key.size() - 1)].emplace_back(1, key.back());
            }
            continue;
        }
        // `Icon1GainFocusCommand` is Icon1's, though there may be an Icon too.
        std::size_t length = stem->size();
        while (length > 0 && !parts.contains(stem->substr(0, length))) {
            --length;
        }
        if (const auto owner = parts.find(stem->substr(0, length)); owner != parts.end()) {
            owner->second.emplace_back(stem->substr(length));
        } else {
            loners.push_back(*stem);
        }
    }
    for (const std::string_view name : loners) {
        parts[name].emplace_back();
    }
    std::vector<Element> elements;
    for (auto& [name, own] : parts) {
        constexpr std::array<std::string_view, 5> first{"X", "Y", "Init", "On", "Off"};
        std::ranges::stable_sort(own, {}, [&](const std::string& part) { return std::ranges::find(first, part); });
        elements.push_back({std::string(group), std::string(name), std::move(own)});
    }
    return elements;
}

std::vector<Element> elementsToDraw(const Theme& theme, std::string_view group)
{
    // Where each metric is first written, so that overriding it changes no order.
    std::unordered_map<std::string, std::size_t> places;
    std::size_t place = 0;
    for (const std::string& link : theme.groupChain(group)) {
        for (const Layer& layer : theme.layers()) {
            for (const auto& file : layer.files) {
                for (const Metric* metric : file->metricsOf(link)) {
                    places[std::string(metric->name)] = ++place;
                }
            }
        }
    }
    std::vector<Element> elements = elementsOf(theme, group);
    std::ranges::sort(elements, {},
                      [&](const Element& e) { return e.parts.empty() ? 0 : places[e.key(e.parts.front())]; });
    // The game draws all the parts of one choice, such as `InfoPage1Choice2`, before those of the next.
    const auto choiceOf = [](const Element& e) { return e.name.substr(std::min(e.name.rfind("Page"), e.name.size())); };
    const auto isChoice = [&](const Element& e) { return contains(choiceOf(e), "Choice"); };
    const auto first = std::ranges::find_if(elements, isChoice);
    std::ranges::stable_sort(first, std::find_if_not(first, elements.end(), isChoice), {}, choiceOf);
    return elements;
}

std::optional<Element> layerOf(const Theme& animation, std::string_view group)
{
    Element layer{std::string(group)};
    for (const Metric* metric : animation.file().metricsOf(group)) {
        if (const std::optional<std::string_view> name = before(commandSuffix, metric->name)) {
            layer.parts.emplace_back(*name);
        }
    }
    return group.empty() ? std::nullopt : std::optional(layer);
}

QSizeF screenSize(const Theme& theme, double aspect)
{
    if (theme.dialect() == Dialect::Sm39) {
        return {640, 480};
    }
    const double width = numberIn(theme, "ScreenWidth", theme.dialect() == Dialect::Sm5 ? 1 : 640);
    const double height = numberIn(theme, "ScreenHeight", 480);
    constexpr double slack = 1e-9; // 480 × 4/3 must be 640, though 4/3 has no exact double.
    if (theme.dialect() == Dialect::Itg) {
        const double stretch = aspect / (4.0 / 3);
        return {std::trunc(width * std::max(stretch, 1.0) + slack),
                std::trunc(height / std::min(stretch, 1.0) + slack)};
    }
    if (aspect > width / height) {
        return {2 * std::floor(std::ceil(height * aspect - slack) / 2), height};
    }
    return {width, std::ceil(width / aspect - slack)};
}

Stage stageOf(const Theme& theme, const Element& element, QSizeF screen)
{
    Stage stage{theme.dialect(), screen};
    stage.skipsUnknownNames = true;
    stage.screenName = element.group;
    stage.metric = [&theme](std::string_view group, std::string_view name) { return theme.value(group, name); };
    stage.command = [&theme, element](const std::string& name) {
        const auto value = theme.value(element.group, element.key(name));
        return value ? std::optional<std::string>(*value) : std::nullopt;
    };
    return stage;
}

} // namespace footwork::theme
