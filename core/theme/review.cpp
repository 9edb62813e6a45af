#include "core/theme/review.h"

#include "core/text/shown.h"
#include "core/text/text.h"
#include "core/text/views.h"
#include "core/theme/checks/choice_checks.h"
#include "core/theme/checks/fallback_checks.h"
#include "core/theme/checks/line_checks.h"
#include "core/theme/checks/other_methods.h"
#include "core/theme/checks/slips.h"
#include "core/theme/elements.h"
#include "core/theme/lua/globals.h"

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

/// Runs values, each on a new actor. Making an interpreter costs more than most values do, so they share one.
class Bench {
public:
    explicit Bench(const Theme& theme) : m_stage(stageOf(theme, {}, {640, 480}))
    {
        m_stage.command = {}; // Each command is reviewed on its own line.
    }

    std::vector<Complaint> complaintsOf(const Metric& metric, Reading reading)
    {
        if (reading == Reading::Ignored) {
            return {};
        }
        std::vector<Complaint> complaints = run(metric, reading);
        // Earlier values may have used up its allowance.
        return m_sandbox && m_sandbox->isSpent() && m_uses > 1 ? run(metric, reading) : complaints;
    }

private:
    std::vector<Complaint> run(const Metric& metric, Reading reading)
    {
        Stage stage = m_stage;
        if (m_stage.dialect != Dialect::Sm39) {
            stage.scripts = &sandbox();
        }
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

    Sandbox& sandbox()
    {
        constexpr int mostUses = 200;
        if (!m_sandbox || m_sandbox->isSpent() || m_uses++ == mostUses) {
            m_uses = 1;
            defineGlobals(m_sandbox.emplace(), m_stage);
        }
        return *m_sandbox;
    }

    Stage m_stage;
    std::optional<Sandbox> m_sandbox;
    int m_uses = 0;
};

Finding findingOf(const Complaint& complaint, const Metric& metric, const MetricsFile& file, OtherMethods& others)
{
    Finding finding =
        findingAt(file, file.fileSpan(metric, complaint.span), complaint.severity, complaint.code, complaint.message);
    // Values run on stand-ins for the game and the theme's scripts, which may be what fails.
    const bool isDoubtful = (complaint.severity == Severity::Warning && finding.diagnostic.code == "lua-error") ||
                            (finding.diagnostic.code == "wrong-argument" && contains(metric.value, "GetMetric"));
    if (isDoubtful) {
        finding.diagnostic.severity = Severity::Note;
        finding.diagnostic.message = Text::tr("This cannot be checked outside the game. %1").arg(complaint.message);
    }
    if (finding.diagnostic.code != "unknown-command") {
        return finding;
    }
    const Script script(std::string(metric.value), file.dialect());
    const auto statement = std::ranges::find(script.statements, complaint.span, &Statement::whole);
    if (statement != script.statements.end()) {
        finding.span = file.fileSpan(metric, statement->name);
        if (const std::string_view name = script.part(statement->name);
            file.dialect() != Dialect::Sm39 && others.contains(name)) {
            finding.diagnostic.severity = Severity::Note;
            finding.diagnostic.message =
                Text::tr("“%1” is a command of only some kinds of actor, or of the theme's scripts.").arg(shown(name));
        } else if (const CommandSpec* meant = nearestCommand(script.part(statement->name), file.dialect())) {
            finding.diagnostic.fix = {Text::tr("Change to %1").arg(QString::fromStdString(meant->name)),
                                      {{finding.span, meant->name}}};
        }
    }
    return finding;
}

/// Where a comment is what breaks a value, that is said instead of what it leads to.
std::vector<Finding> findingsOf(const std::vector<Complaint>& complaints, const Metric& metric, const MetricsFile& file,
                                OtherMethods& others)
{
    std::vector<Finding> findings;
    findings.reserve(complaints.size());
    for (const Complaint& complaint : complaints) {
        findings.push_back(findingOf(complaint, metric, file, others));
    }
    if (const std::optional<Finding> comment = commentFinding(file, metric, false)) {
        const auto isCausedByIt = [&](const Finding& finding) {
            return finding.diagnostic.severity == Severity::Error && finding.span.end > comment->span.begin;
        };
        const bool isBroken = std::erase_if(findings, isCausedByIt) > 0;
        findings.push_back(commentFinding(file, metric, isBroken).value_or(*comment));
    }
    return findings;
}

std::vector<Finding> inFileOrder(std::vector<Finding> findings)
{
    std::ranges::stable_sort(findings, {}, [](const Finding& finding) { return finding.span.begin; });
    return findings;
}

} // namespace

std::vector<Finding> Reviewer::review(const Theme& theme, const Progress& progress)
{
    std::vector<Finding> findings = reviewValues(theme, false, progress);
    if (progress.isCancelled()) {
        return findings;
    }
    for (auto more :
         {lineFindings(theme.file()), fallbackFindings(theme), caseFindings(theme), choiceFindings(theme)}) {
        std::ranges::move(more, std::back_inserter(findings));
    }
    return inFileOrder(std::move(findings));
}

std::vector<Finding> Reviewer::reviewAnimation(const Theme& layers, const Progress& progress)
{
    std::vector<Finding> findings = reviewValues(layers, true, progress);
    for (Finding& finding : lineFindings(layers.file())) {
        const Metric* metric = layers.file().metricAt(finding.span.begin);
        const bool applies = !metric || metric->isCommand() || finding.diagnostic.code == "not-a-header";
        if (applies && !finding.diagnostic.fix) {
            findings.push_back(std::move(finding));
        }
    }
    return inFileOrder(std::move(findings));
}

std::vector<Finding> Reviewer::reviewValues(const Theme& theme, bool isCommandsOnly, const Progress& progress)
{
    const MetricsFile& file = theme.file();
    std::vector<Finding> findings;
    std::size_t faults = 0;
    bool hasCommentNote = false;
    Memory seen;
    Bench bench(theme);
    OtherMethods others(theme);
    for (const Metric& metric : file.metrics()) {
        if (progress.isCancelled() || faults >= mostFindings) {
            seen.merge(m_memory);
            break;
        }
        const Reading reading = readingOf(metric, theme);
        if (isCommandsOnly && reading != Reading::Commands) {
            continue;
        }
        const std::string key = std::string{static_cast<char>(file.dialect()), static_cast<char>(reading)}.append(
            reading == Reading::Ignored ? std::string_view() : metric.value);
        seen.insert(m_memory.extract(key));
        // What such a value gives depends on other lines.
        if (!seen.contains(key) || (reading != Reading::Lua && contains(metric.value, "GetMetric"))) {
            seen[key] = bench.complaintsOf(metric, reading);
        }
        for (Finding& finding : findingsOf(seen[key], metric, file, others)) {
            const bool isNote = finding.diagnostic.severity == Severity::Note;
            faults += isNote ? 0 : 1;
            // Old themes have harmless comments on hundreds of lines, and once is enough to say so.
            if (!isNote || finding.diagnostic.code != "comment-in-value" || !std::exchange(hasCommentNote, true)) {
                findings.push_back(std::move(finding));
            }
        }
    }
    m_memory = std::move(seen);
    return findings;
}

std::vector<Diagnostic> digestOf(const std::vector<Finding>& findings, const std::vector<Diagnostic>& elsewhere)
{
    std::vector<Diagnostic> all;
    std::ranges::transform(findings, std::back_inserter(all), &Finding::diagnostic);
    all.insert(all.end(), elsewhere.begin(), elsewhere.end());
    std::vector<Diagnostic> problems;
    QHash<QString, int> counts;
    for (const Diagnostic& problem : all) {
        const bool isGivenOnce = problem.severity == Severity::Note ||
                                 (problem.severity == Severity::Warning && problem.code == "unknown-command");
        if (!isGivenOnce || ++counts[problem.message] == 1) {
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
