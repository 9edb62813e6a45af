#include "core/theme/metrics_file.h"

#include "core/text/diagnostic.h"
#include "core/text/difference.h"
#include "core/text/ini.h"
#include "core/text/text.h"

#include <ranges>

namespace footwork::theme {
namespace {

IniSyntax syntaxOf(Dialect dialect)
{
    if (dialect == Dialect::Sm39) {
        return IniSyntax::Sm39;
    }
    return dialect == Dialect::Itg ? IniSyntax::Itg : IniSyntax::Sm5;
}

std::uint32_t hashOf(std::string_view name)
{
    return static_cast<std::uint32_t>(std::hash<std::string_view>()(name));
}

/// The items, of a list in file order, that begin within a stretch.
template <class Item, class Offset>
std::span<const Item> within(const std::vector<Item>& items, Span stretch, Offset offsetOf)
{
    return {std::ranges::lower_bound(items, stretch.begin, {}, offsetOf),
            std::ranges::lower_bound(items, stretch.end, {}, offsetOf)};
}

constexpr auto lineBegin = [](const auto& item) { return item.line.begin; };

} // namespace

MetricsFile::MetricsFile(std::string text, Dialect dialect, QString path)
    : m_text(std::move(text)), m_dialect(dialect), m_path(std::move(path))
{
    read({0, m_text.size()});
    addKeys({0, m_metrics.size()});
}

MetricsFile::MetricsFile(const MetricsFile& earlier, const Splice& splice)
    : m_text(applySplices(earlier.m_text, {splice})), m_dialect(earlier.m_dialect), m_path(earlier.m_path)
{
    const Span stale = earlier.groupsAround(splice.span);
    const std::size_t mostLines = earlier.m_lineEnds.size() + std::ranges::count(splice.replacement, '\n') + 1;
    m_lineEnds.reserve(mostLines);
    m_metrics.reserve(mostLines);
    keep(earlier, {0, stale.begin}, 0);
    Range<std::size_t> fresh{m_metrics.size()};
    read({stale.begin, stale.end + growthOf(splice)});
    fresh.end = m_metrics.size();
    keep(earlier, {stale.end, earlier.m_text.size()}, growthOf(splice));

    const std::size_t added = m_metrics.size() - earlier.m_metrics.size();
    m_keys.reserve(m_metrics.size());
    for (const Key& key : earlier.m_keys) {
        if (const bool isLater = key.metric >= fresh.end - added; isLater || key.metric < fresh.begin) {
            m_keys.push_back({key.groupHash, key.nameHash, key.metric + (isLater ? added : 0)});
        }
    }
    addKeys(fresh);
}

Span MetricsFile::groupsAround(Span span) const
{
    constexpr std::size_t longestLineEnd = 2;
    const auto touched = std::ranges::upper_bound(
        m_headers, span.begin, {}, [](const GroupHeader& header) { return header.line.end + longestLineEnd; });
    // The next header may come to be joined to the line before it, so only the one after that is sure to stay.
    const auto next = std::ranges::lower_bound(m_headers, span.end, {}, lineBegin);
    return {touched == m_headers.begin() ? 0 : std::prev(touched)->line.begin,
            m_headers.end() - next > 1 ? std::next(next)->line.begin : m_text.size()};
}

void MetricsFile::keep(const MetricsFile& earlier, Span stretch, std::size_t growth)
{
    const std::string_view old = earlier.m_text;
    const auto own = [&](std::string_view part) -> std::string_view {
        if (std::less()(part.data(), old.data()) || std::less()(old.data() + old.size(), part.data())) {
            return m_joinedLines.emplace_back(part);
        }
        return {m_text.data() + (spanOf(part, old).begin + growth), part.size()};
    };
    for (const std::size_t end : within(earlier.m_lineEnds, stretch, std::identity())) {
        m_lineEnds.push_back(end + growth);
    }
    for (const Span line : within(earlier.m_strayLines, stretch, &Span::begin)) {
        m_strayLines.push_back(shifted(line, growth));
    }
    for (const GroupHeader& header : within(earlier.m_headers, stretch, lineBegin)) {
        m_headers.push_back({own(header.name), shifted(header.line, growth)});
    }
    for (const Metric& metric : within(earlier.m_metrics, stretch, lineBegin)) {
        m_metrics.push_back({own(metric.group), own(metric.name), own(metric.value), shifted(metric.line, growth),
                             shifted(metric.valueSpan, growth)});
    }
}

void MetricsFile::read(Span stretch)
{
    for (std::size_t end = m_text.find('\n', stretch.begin); end < stretch.end; end = m_text.find('\n', end + 1)) {
        m_lineEnds.push_back(end);
    }
    const std::vector<IniLine> lines = iniLines(slice(m_text, stretch), syntaxOf(m_dialect), m_joinedLines);
    m_metrics.reserve(m_metrics.size() + lines.size());
    for (const IniLine& line : lines) {
        if (line.isEnded) {
            readLine(line.text, shifted(line.span, stretch.begin));
        } else {
            m_strayLines.push_back(shifted(line.span, stretch.begin));
        }
    }
}

void MetricsFile::addKeys(Range<std::size_t> metrics)
{
    const auto sorted = std::ssize(m_keys);
    for (std::size_t index = metrics.begin; index < metrics.end; ++index) {
        m_keys.push_back({hashOf(m_metrics[index].group), hashOf(m_metrics[index].name), index});
    }
    std::sort(m_keys.begin() + sorted, m_keys.end());
    std::ranges::inplace_merge(m_keys, m_keys.begin() + sorted);
}

std::span<const MetricsFile::Key> MetricsFile::keysOf(std::string_view group) const
{
    return std::ranges::equal_range(m_keys, hashOf(group), {}, &Key::groupHash);
}

void MetricsFile::readLine(std::string_view line, Span span)
{
    if (const std::optional<std::string_view> name = iniHeader(line)) {
        m_headers.push_back({*name, span});
        return;
    }
    const std::optional<IniEntry> entry = iniEntry(line, syntaxOf(m_dialect));
    if (!entry || m_headers.empty()) {
        m_strayLines.push_back(span);
        return;
    }
    const std::size_t keyLength = spanOf(entry->value, line).begin;
    const std::size_t valueBegin =
        line.size() == span.length() ? span.begin + keyLength : advance(span.begin, keyLength);
    m_metrics.push_back({m_headers.back().name, entry->name, entry->value, span, {valueBegin, span.end}});
}

const Metric* MetricsFile::find(std::string_view group, std::string_view name) const
{
    const std::span<const Key> keys = keysOf(group);
    const std::span<const Key> named = std::ranges::equal_range(keys, hashOf(name), {}, &Key::nameHash);
    for (const Key& key : std::views::reverse(named)) {
        if (const Metric& metric = m_metrics[key.metric]; metric.name == name && metric.group == group) {
            return &metric;
        }
    }
    return nullptr;
}

std::vector<const Metric*> MetricsFile::metricsOf(std::string_view group) const
{
    std::vector<const Metric*> winners;
    const std::span<const Key> keys = keysOf(group);
    for (auto key = keys.begin(); key != keys.end(); ++key) {
        const Metric& metric = m_metrics[key->metric];
        const bool mayLose = std::next(key) != keys.end() && std::next(key)->nameHash == key->nameHash;
        if (mayLose ? find(group, metric.name) == &metric : metric.group == group) {
            winners.push_back(&metric);
        }
    }
    std::ranges::sort(winners);
    return winners;
}

bool MetricsFile::hasGroup(std::string_view group) const
{
    return std::ranges::any_of(keysOf(group), [&](const Key& key) { return m_metrics[key.metric].group == group; }) ||
           headerOf(group) != nullptr;
}

const Metric* MetricsFile::metricAt(std::size_t offset) const
{
    const auto found = std::ranges::lower_bound(m_metrics, offset, {}, [](const Metric& m) { return m.line.end; });
    return found != m_metrics.end() && found->line.begin <= offset ? &*found : nullptr;
}

const GroupHeader* MetricsFile::headerOf(std::string_view group) const
{
    const auto found = std::ranges::find(m_headers, group, &GroupHeader::name);
    return found == m_headers.end() ? nullptr : &*found;
}

const GroupHeader* MetricsFile::headerAt(std::size_t offset) const
{
    const auto after =
        std::ranges::upper_bound(m_headers, offset, {}, [](const GroupHeader& h) { return h.line.begin; });
    return after == m_headers.begin() ? nullptr : &*std::prev(after);
}

Span MetricsFile::fileSpan(const Metric& metric, Span inValue) const
{
    const std::size_t size = metric.value.size();
    const std::size_t first = std::min(inValue.begin, size);
    const std::size_t begin = skipJoins(advance(metric.valueSpan.begin, first));
    return {begin, advance(begin, std::clamp(inValue.end, first, size) - first)};
}

int MetricsFile::lineOf(std::size_t offset) const
{
    return 1 + static_cast<int>(std::ranges::lower_bound(m_lineEnds, offset) - m_lineEnds.begin());
}

std::size_t MetricsFile::startOfLine(int line) const
{
    if (line <= 1) {
        return 0;
    }
    return line - 1 > std::ssize(m_lineEnds) ? m_text.size() : m_lineEnds[static_cast<std::size_t>(line - 2)] + 1;
}

std::size_t MetricsFile::advance(std::size_t from, std::size_t count) const
{
    for (; count > 0; --count) {
        from = skipJoins(from) + 1;
    }
    return from;
}

std::size_t MetricsFile::skipJoins(std::size_t offset) const
{
    while (m_dialect == Dialect::Sm5 && m_text[offset] == '\\') {
        const std::string_view rest = std::string_view(m_text).substr(offset + 1);
        if (!rest.starts_with('\n') && !rest.starts_with("\r\n")) {
            break;
        }
        offset += rest.find('\n') + 2;
    }
    return offset;
}

std::optional<Splice> settingMetric(const MetricsFile& file, std::string_view group, std::string_view name,
                                    std::string_view value)
{
    const auto refusal = [&](const QString& why) { return Failure("invalid-metric", why, file.path()); };
    if (value.find_first_of("\r\n") != std::string_view::npos) {
        throw refusal(Text::tr("A value cannot hold a line break."));
    }
    if (file.dialect() == Dialect::Sm5 && value.ends_with('\\')) {
        throw refusal(Text::tr("A value cannot end in a backslash, which joins the next line to it."));
    }
    if (const Metric* metric = file.find(group, name)) {
        return metric->value == value ? std::nullopt : std::optional(Splice{metric->valueSpan, std::string(value)});
    }
    Splice splice =
        addingToIni(file.text(), syntaxOf(file.dialect()), group, std::string(name) + '=' + std::string(value));
    const MetricsFile result(file, splice);
    if (name.empty() || !result.find(group, name)) {
        throw refusal(Text::tr("The game would not find a metric with that group and name."));
    }
    return splice;
}

} // namespace footwork::theme
