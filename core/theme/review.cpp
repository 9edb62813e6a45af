#include "core/theme/review.h"

#include "core/text/text.h"
#include "core/text/views.h"
#include "core/theme/choices.h"
#include "core/theme/elements.h"

#include <QHash>

namespace footwork::theme {
namespace {

constexpr std::size_t mostFindings = 1000;

enum class Reading : char { Ignored = 'i', Commands = 'c', Position = 'p', Lua = 'l' };

Reading readingOf(const Metric& metric, const Theme& theme)
{
    if (trim(metric.value).empty() || metric.group == "Global") {
        return Reading::Ignored;
    }
    if (metric.isCommand()) {
        return Reading::Commands;
    }
    if (theme.dialect() != Dialect::Sm39 && (metric.name.ends_with('X') || metric.name.ends_with('Y'))) {
        return Reading::Position;
    }
    return theme.dialect() == Dialect::Sm5 ? Reading::Lua : Reading::Ignored;
}

std::vector<Complaint> complaintsOf(const Metric& metric, Reading reading, const Theme& theme)
{
    Stage stage = stageOf(theme, {std::string(metric.group)}, {640, 480});
    stage.command = {}; // Each command is reviewed on its own line.
    Performer performer(std::move(stage));
    if (reading == Reading::Commands) {
        performer.run({}, metric.value);
    } else if (reading == Reading::Position) {
        performer.number({}, metric.value);
    } else {
        performer.checkSyntax({}, metric.value);
    }
    return performer.complaints();
}

Finding findingAt(const MetricsFile& file, Span span, Severity severity, const char* code, const QString& message)
{
    const std::size_t lineStart = span.begin == 0 ? 0 : file.text().rfind('\n', span.begin - 1) + 1;
    return {
        span,
        {severity, code, message, file.path(), file.lineOf(span.begin), static_cast<int>(span.begin - lineStart) + 1}};
}

Finding findingOf(const Complaint& complaint, const Metric& metric, const MetricsFile& file)
{
    Finding finding =
        findingAt(file, file.fileSpan(metric, complaint.span), complaint.severity, complaint.code, complaint.message);
    if (finding.diagnostic.code != "unknown-command") {
        return finding;
    }
    const Script script(std::string(metric.value), file.dialect());
    const auto statement = std::ranges::find(script.statements, complaint.span, &Statement::whole);
    if (statement != script.statements.end()) {
        finding.span = file.fileSpan(metric, statement->name);
        if (const CommandSpec* meant = nearestCommand(script.part(statement->name), file.dialect())) {

            finding.diagnostic.fix = {Text::tr("Change to %1").arg(QString::fromStdString(meant->name)),
                                      {{finding.span, meant->name}}};
        }
    }
    return finding;
}

std::optional<QString> lineEndFault(const MetricsFile& file)
{
    if (contains(file.text(), "\n") || !contains(file.text(), "\r")) {
        return std::nullopt;
    }
    return Text::tr("The file's lines end in CR alone, so the game reads it as one line. Save it with LF or CRLF.");
}

bool hasGroup(const Theme& theme, std::string_view group)
{
    return std::ranges::any_of(theme.layers(), [&](const Layer& layer) {
        return std::ranges::any_of(layer.files, [&](const auto& file) {
            return std::ranges::count(file->headers(), group, &GroupHeader::name) > 0;
        });
    });
}

Finding headerFinding(const MetricsFile& file, Span span)
{
    Finding finding =
        findingAt(file, span, Severity::Warning, "not-a-header",
                  Text::tr("A group's header must start with [ and end with ], so the metrics below belong to "
                           "the group before."));
    const std::string_view line = trim(slice(file.text(), span));
    if (line.ends_with(']') && line.size() < span.length()) {
        finding.diagnostic.fix = {Text::tr("Remove the spaces"), {{span, std::string(line)}}};
    } else if (const std::size_t close = line.find(']'); close < line.size() - 1) {
        const std::string split = std::string(line.substr(0, close + 1)) +
                                  std::string(lineEndingNear(file.text(), span.begin)) +
                                  std::string(trimStart(line.substr(close + 1)));
        finding.diagnostic.fix = {Text::tr("Split the line"), {{{span.begin, spanOf(line, file.text()).end}, split}}};
    }
    return finding;
}

std::vector<Finding> structureFindings(const Theme& theme)
{
    const MetricsFile& file = theme.file();
    std::vector<Finding> findings;
    if (const std::optional<QString> fault = lineEndFault(file)) {
        findings.push_back(findingAt(file, {}, Severity::Error, "line-endings", *fault));
    }
    std::vector<Span> suspects = file.strayLines();
    // A header that has run into the next line reads as a metric.
    for (const Metric& metric : file.metrics()) {
        if (contains(metric.name, "]")) {
            suspects.push_back(metric.line);
        }
    }
    for (const Span span : suspects) {
        if (trim(slice(file.text(), span)).starts_with('[') && findings.size() < mostFindings) {
            findings.push_back(headerFinding(file, span));
        }
    }
    for (const Layer& layer : theme.layers()) {
        for (const Diagnostic& problem : layer.problems) {
            findings.push_back(
                findingAt(file, {}, Severity::Warning, "unreadable", problem.file + ": " + problem.message));
        }
    }
    const Metric* fallback = file.find("Global", "FallbackTheme");
    if (fallback && theme.layers().size() > 1 && theme.layers()[1].folder.isEmpty()) {
        findings.push_back(findingAt(file, fallback->valueSpan, Severity::Warning, "missing-fallback",
                                     Text::tr("There is no theme “%1” beside this one.").arg(theme.layers()[1].name)));
    }
    return findings;
}

} // namespace

std::vector<Finding> Reviewer::review(const Theme& theme, const std::stop_token& stop)
{
    const MetricsFile& file = theme.file();
    std::vector<Finding> findings = structureFindings(theme);
    std::ranges::move(choiceFindings(theme), std::back_inserter(findings));
    Memory seen;
    for (const Metric& metric : file.metrics()) {
        if (stop.stop_requested() || findings.size() >= mostFindings) {
            seen.merge(m_memory);
            break;
        }
        const Reading reading = readingOf(metric, theme);
        if (reading == Reading::Ignored) {
            continue;
        }
        const std::string key =
            dialectId(file.dialect()).toStdString() + static_cast<char>(reading) + std::string(metric.value);
        seen.insert(m_memory.extract(key));
        // What such a value gives depends on other lines.
        if (!seen.contains(key) || (reading != Reading::Lua && contains(metric.value, "GetMetric"))) {
            seen[key] = complaintsOf(metric, reading, theme);
        }
        for (const Complaint& complaint : seen[key]) {
            findings.push_back(findingOf(complaint, metric, file));
        }
    }
    m_memory = std::move(seen);
    std::ranges::stable_sort(findings, {}, [](const Finding& finding) { return finding.span.begin; });
    return findings;
}

std::vector<Diagnostic> digestOf(const std::vector<Finding>& findings)
{
    std::vector<Diagnostic> problems;
    QHash<QString, int> counts;
    for (const auto& [span, problem] : findings) {
        const bool isPreviewsLimit = problem.severity == Severity::Note ||
                                     (problem.severity == Severity::Warning && problem.code == "unknown-command");
        if (!isPreviewsLimit || ++counts[problem.message] == 1) {
            problems.push_back(problem);
        }
    }
    for (Diagnostic& problem : problems) {
        if (const int count = counts.value(problem.message); count > 1) {
            problem.message = Text::tr("%1 (The first of %2 places.)").arg(problem.message, QString::number(count));
        }
    }
    std::ranges::stable_sort(problems, {}, &Diagnostic::severity);
    return problems;
}

QString explainMissingMetric(const Theme& theme, std::string_view group, std::string_view name)
{
    const auto shown = [](std::string_view bytes) { return QString::fromUtf8(QByteArrayView(bytes)); };
    QString fact = Text::tr("Neither the theme nor its fallbacks have [%1] %2.").arg(shown(group), shown(name));
    if (const std::optional<QString> fault = lineEndFault(theme.file())) {
        return fact + ' ' + *fault;
    }
    for (const std::string_view other : theme.namesIn(group)) {
        if (other != name && lowerCased(trim(other)) == lowerCased(name)) {
            return fact + ' ' + Text::tr("There is “%1”, but case and spaces count.").arg(shown(other));
        }
    }
    for (const std::string& link : theme.groupChain(group)) {
        if (!hasGroup(theme, link)) {
            return fact + ' ' +
                   Text::tr("There is no group “%1”. Case counts, and so does a space or a comment after a header or a "
                            "Fallback.")
                       .arg(shown(link));
        }
    }
    return fact;
}

} // namespace footwork::theme
