#include "core/theme/name_search.h"

#include <ranges>
#include <unordered_map>
#include <unordered_set>

namespace footwork::theme {
namespace {

struct Match {
    /// Groups first, then the names that hold the most words and the least besides, then in the order found.
    std::tuple<bool, qsizetype, std::size_t, std::size_t, std::size_t> rank;
    ListedName name;
};

QStringList wordsMissingFrom(const QString& text, QStringList words)
{
    words.removeIf([&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    return words;
}

/// Metrics that a group has only by its Fallback, where some words name the group and the others the metric.
std::vector<ListedName> inheritedNames(const Theme& theme, const Encoding& encoding, const QStringList& words,
                                       std::size_t most)
{
    constexpr int mostGroups = 30; // Each costs a walk through all that it inherits.
    std::vector<std::pair<QStringList, std::string_view>> named;
    for (const ListedName& header : groupsOf(theme)) {
        if (const QStringList rest = wordsMissingFrom(encoding.decode(header.group), words); rest != words) {
            named.emplace_back(rest, header.group);
        }
    }
    std::ranges::stable_sort(named, {},
                             [](const auto& each) { return std::pair(each.first.size(), each.second.size()); });
    std::vector<ListedName> names;
    for (const auto& [rest, group] : named | std::views::take(mostGroups)) {
        for (const std::string_view metric : theme.namesIn(group)) {
            if (names.size() < most && wordsMissingFrom(encoding.decode(metric), rest).isEmpty()) {
                names.push_back({group, metric});
            }
        }
    }
    return names;
}

std::vector<Match> matchesOf(const Theme& theme, const Encoding& encoding, const QStringList& words)
{
    // Names recur in many groups, so each is searched once.
    std::unordered_map<std::string_view, QStringList> missingByName;
    const auto missingFrom = [&](std::string_view name) { return wordsMissingFrom(encoding.decode(name), words); };
    std::vector<Match> matches;
    for (const ListedName& header : groupsOf(theme)) {
        if (missingFrom(header.group).isEmpty()) {
            matches.push_back({{false, 0, 0, header.group.size(), matches.size()}, header});
        }
    }
    for (const Layer& layer : theme.layers()) {
        std::optional<std::string_view> group;
        QStringList notInGroup;
        for (const Metric& metric : layer.files.empty() ? std::span<const Metric>() : layer.files.back()->metrics()) {
            if (std::exchange(group, metric.group) != metric.group) {
                notInGroup = missingFrom('[' + std::string(metric.group) + ']');
            }
            const auto [known, isNew] = missingByName.try_emplace(metric.name);
            const QStringList& missing = isNew ? known->second = missingFrom(metric.name) : known->second;
            if (std::ranges::find_first_of(missing, notInGroup) != missing.end()) {
                continue;
            }
            if (const Metric* own = theme.file().find(metric.group, metric.name); !own || own == &metric) {
                matches.push_back({{true, missing.size(), metric.name.size(), metric.group.size(), matches.size()},
                                   {metric.group, metric.name, own != nullptr}});
            }
        }
    }
    return matches;
}

} // namespace

std::vector<ListedName> groupsOf(const Theme& theme)
{
    std::vector<ListedName> groups;
    std::unordered_set<std::string_view> seen;
    for (const Layer& layer : theme.layers()) {
        if (layer.files.empty()) {
            continue;
        }
        for (const GroupHeader& header : layer.files.back()->headers()) {
            if (seen.insert(header.name).second) {
                groups.push_back({header.name, {}, layer.files.back().get() == &theme.file()});
            }
        }
    }
    return groups;
}

std::vector<ListedName> searchNames(const Theme& theme, const Encoding& encoding, const QStringList& words,
                                    std::size_t most)
{
    std::vector<Match> matches = matchesOf(theme, encoding, words);
    if (matches.empty()) {
        return inheritedNames(theme, encoding, words, most);
    }
    const std::span best = std::span(matches).first(std::min(matches.size(), most));
    std::ranges::partial_sort(matches, matches.begin() + std::ssize(best), {}, &Match::rank);
    std::vector<ListedName> names(best.size());
    std::ranges::transform(best, names.begin(), &Match::name);
    return names;
}

} // namespace footwork::theme
