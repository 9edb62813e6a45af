#include "core/theme/metrics_file.h"

#include "core/text/diagnostic.h"
#include "core/text/ini.h"
#include "core/text/text.h"

namespace footwork::theme {
namespace {

IniSyntax syntaxOf(Dialect dialect)
{
    if (dialect == Dialect::Sm39) {
        return IniSyntax::Sm39;
    }
    return dialect == Dialect::Itg ? IniSyntax::Itg : IniSyntax::Sm5;
}

} // namespace

MetricsFile::MetricsFile(std::string text, Dialect dialect, QString path)
    : m_text(std::move(text)), m_dialect(dialect), m_path(std::move(path))
{
    for (std::size_t end = m_text.find('\n'); end != std::string::npos; end = m_text.find('\n', end + 1)) {
        m_lineEnds.push_back(end);
    }
    for (const IniLine& line : iniLines(m_text, syntaxOf(dialect), m_joinedLines)) {
        if (line.isEnded) {
            readLine(line.text, line.span);
        } else {
            m_strayLines.push_back(line.span);
        }
    }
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
    const Span valueSpan{advance(span.begin, spanOf(entry->value, line).begin), span.end};
    const Metric metric{m_headers.back().name, entry->name, entry->value, span, valueSpan};
    m_winners[metric.group][metric.name] = m_metrics.size();
    m_metrics.push_back(metric);
}

const Metric* MetricsFile::find(std::string_view group, std::string_view name) const
{
    const auto names = m_winners.find(group);
    if (names == m_winners.end()) {
        return nullptr;
    }
    const auto found = names->second.find(name);
    return found == names->second.end() ? nullptr : &m_metrics[found->second];
}

std::vector<const Metric*> MetricsFile::metricsOf(std::string_view group) const
{
    std::vector<const Metric*> winners;
    if (const auto names = m_winners.find(group); names != m_winners.end()) {
        for (const auto& [name, index] : names->second) {
            winners.push_back(&m_metrics[index]);
        }
    }
    std::ranges::sort(winners, {}, [](const Metric* metric) { return metric->line.begin; });
    return winners;
}

const Metric* MetricsFile::metricAt(std::size_t offset) const
{
    const auto found = std::ranges::lower_bound(m_metrics, offset, {}, [](const Metric& m) { return m.line.end; });
    return found != m_metrics.end() && found->line.begin <= offset ? &*found : nullptr;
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
    const MetricsFile result(applySplices(file.text(), {splice}), file.dialect());
    if (name.empty() || !result.find(group, name)) {
        throw refusal(Text::tr("The game would not find a metric with that group and name."));
    }
    return splice;
}

} // namespace footwork::theme
