#include "core/theme/checks/line_checks.h"

#include "core/text/numbers.h"
#include "core/text/plain_text.h"
#include "core/text/text.h"
#include "core/text/views.h"
#include "core/theme/checks/slips.h"
#include "core/theme/lua/tokens.h"

namespace footwork::theme {
namespace {

constexpr std::size_t mostFindings = 1000;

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

std::optional<Finding> keyFinding(const MetricsFile& file, const Metric& metric)
{
    // A header that has run into the next line reads as a metric.
    if (trim(metric.name).starts_with('[') && contains(metric.name, "]")) {
        return headerFinding(file, metric.line);
    }
    const Span key{metric.line.begin, std::min(metric.line.begin + metric.name.size(), metric.line.end)};
    const std::string name(trim(metric.name));
    if (name.empty() || name.find_first_of("/#;-") == 0) {
        return {}; // It is meant as a comment, and harms nothing.
    }
    if (name != metric.name) {
        return findingAt(file, key, Severity::Warning, "padded-key",
                         Text::tr("The spaces are part of the key, so the game does not find this metric."),
                         Fix{Text::tr("Remove the spaces"), {{key, name}}});
    }
    const Metric* winner = file.find(metric.group, metric.name);
    if (winner == &metric) {
        return {};
    }
    if (trim(winner->value) == trim(metric.value)) {
        return findingAt(file, key, Severity::Note, "duplicate-key",
                         Text::tr("A later line sets this key again, to the same value."));
    }
    return findingAt(file, key, Severity::Warning, "duplicate-key",
                     Text::tr("This value has no effect: line %1 sets “%2” again.")
                         .arg(QString::number(file.lineOf(winner->line.begin)), QString::fromStdString(name)));
}

std::vector<std::size_t> commasIn(const Metric& metric, Dialect dialect, bool isNumber)
{
    if (!metric.isCommand()) {
        const std::optional<std::size_t> comma = isNumber ? decimalCommaIn(metric.value) : std::nullopt;
        return comma ? std::vector{*comma} : std::vector<std::size_t>();
    }
    const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
    const auto endsNumber = [&](char a, char b) { return isDigit(a) && b == ','; };
    return std::ranges::adjacent_find(metric.value, endsNumber) == metric.value.end()
               ? std::vector<std::size_t>()
               : decimalCommasIn(Script(std::string(metric.value), dialect));
}

void checkValue(const MetricsFile& file, const Metric& metric, bool isNumber, std::vector<Finding>& findings)
{
    for (const std::size_t comma : commasIn(metric, file.dialect(), isNumber)) {
        if (findings.size() < mostFindings) {
            const Span span = file.fileSpan(metric, {comma, comma + 1});
            findings.push_back(findingAt(file, span, Severity::Warning, "decimal-comma", describeDecimalComma(),
                                         Fix{Text::tr("Use a decimal point"), {{span, "."}}}));
        }
    }
    const std::string_view code = trimStart(metric.value);
    if (metric.isCommand() && file.dialect() != Dialect::Sm39 && code.starts_with('%') && code != metric.value) {
        const Span span = file.fileSpan(metric, {0, metric.value.size() - code.size()});
        findings.push_back(
            findingAt(file, span, Severity::Warning, "padded-key",
                      Text::tr("The game takes a value for a function only if its very first character is %."),
                      Fix{Text::tr("Remove the spaces"), {{span, ""}}}));
    }
}

/// StepMania 5 joins lines before it looks for comments.
void checkContinuedComments(const MetricsFile& file, std::vector<Finding>& findings)
{
    const std::string_view text = file.text();
    const auto isComment = [](std::string_view line) {
        return line.starts_with("//") || line.starts_with('#') || line.starts_with(';') || line.starts_with("--");
    };
    std::string_view before;
    for (const std::string_view whole : split(text, '\n')) {
        const std::string_view line = whole.substr(0, whole.size() - (whole.ends_with('\r') ? 1 : 0));
        const Span span = spanOf(line, text);
        const bool isJoined = before.ends_with('\\') && span.begin - spanOf(before, text).end <= 2;
        // Only a line that looks like a metric of its own: a whole value is often commented out by its first line.
        if (isJoined && isComment(before) && !isComment(line) && !line.starts_with('\t') && !line.starts_with(' ') &&
            (contains(line, "=") || line.starts_with('[')) && !file.metricAt(span.begin)) {
            const std::size_t end = spanOf(before, text).end;
            findings.push_back(
                findingAt(file, span, Severity::Warning, "swallowed-line",
                          Text::tr("The comment above ends in a backslash, which makes this line part of it."),
                          Fix{Text::tr("Remove the backslash"), {{{end - 1, end}, ""}}}));
        }
        before = line;
    }
}

/// Where a comment starts, after a space and outside Lua's strings.
std::size_t commentIn(std::string_view value, Dialect dialect)
{
    if (dialect == Dialect::Sm39) {
        return std::min(value.find(" //"), value.find("\t//"));
    }
    if (!contains(value, "//") && !contains(value, "--")) {
        return std::string_view::npos;
    }
    std::size_t end = 0;
    for (const Token& token : tokenize(value)) {
        const std::size_t begin = spanOf(token.text, value).begin;
        if (value.substr(begin).starts_with("//")) {
            return begin > end ? end : std::string_view::npos;
        }
        end = begin + token.text.size();
    }
    return trim(value.substr(end)).empty() ? std::string_view::npos : end;
}

} // namespace

std::optional<QString> lineEndFault(const MetricsFile& file)
{
    if (contains(file.text(), "\n") || !contains(file.text(), "\r")) {
        return std::nullopt;
    }
    return Text::tr("The file's lines end in CR alone, so the game reads it as one line. Save it with LF or CRLF.");
}

bool isNamedLikeNumber(const Metric& metric)
{
    return std::ranges::any_of(std::array{"X", "Y", "Z", "Seconds", "Time", "Zoom", "Width", "Height", "Spacing"},
                               [&](const char* end) { return metric.name.ends_with(end); });
}

std::vector<Finding> lineFindings(const MetricsFile& file, bool (*isNumber)(const Metric&))
{
    std::vector<Finding> findings;
    if (const std::optional<QString> fault = lineEndFault(file)) {
        findings.push_back(findingAt(
            file, {}, Severity::Error, "line-endings", *fault,
            Fix{Text::tr("Use ordinary line ends"), {{{0, file.text().size()}, withLineFeeds(file.text())}}}));
    }
    for (const Span span : file.strayLines()) {
        if (trim(slice(file.text(), span)).starts_with('[') && findings.size() < mostFindings) {
            findings.push_back(headerFinding(file, span));
        }
    }
    for (const Metric& metric : file.metrics()) {
        if (std::optional<Finding> finding = keyFinding(file, metric); finding && findings.size() < mostFindings) {
            findings.push_back(std::move(*finding));
        }
        checkValue(file, metric, isNumber(metric), findings);
    }
    if (file.dialect() == Dialect::Sm5) {
        checkContinuedComments(file, findings);
    }
    return findings;
}

std::optional<Finding> commentFinding(const MetricsFile& file, const Metric& metric, bool isBroken)
{
    const std::size_t start = commentIn(metric.value, file.dialect());
    if (start == std::string_view::npos) {
        return {};
    }
    const std::string_view code = trimEnd(metric.value.substr(0, start));
    const std::string_view comment = trim(metric.value.substr(start));
    const Span span = file.fileSpan(metric, {code.size(), metric.value.size()});
    if (comment.starts_with("--") &&
        contains(slice(file.text(), file.fileSpan(metric, spanOf(comment, metric.value))), "\n")) {
        return findingAt(file, span, isBroken ? Severity::Error : Severity::Warning, "comment-in-value",
                         Text::tr("The lines of a value are joined, so this comment runs on over those below it."));
    }
    // Before StepMania 5, a number is read as far as it goes, and any other value is taken as it stands.
    const bool isName =
        metric.name.starts_with("Fallback") || metric.name.ends_with("Screen") || metric.name == "Class";
    const bool isText = file.dialect() == Dialect::Sm39
                            ? !metric.isCommand() && !readNumberPrefix(code).value && !code.starts_with('#')
                            : file.dialect() == Dialect::Itg && isName && !code.starts_with('@');
    if (!isBroken && !isText) {
        return findingAt(file, span, Severity::Note, "comment-in-value",
                         Text::tr("A comment after a value is part of the value. It does no harm here."));
    }
    const std::string line = std::string(comment).append(lineEndingNear(file.text(), span.begin));
    return findingAt(file, span, isBroken ? Severity::Error : Severity::Warning, "comment-in-value",
                     Text::tr("The game takes this comment for part of the value."),
                     Fix{Text::tr("Move the comment above"),
                         {{{metric.line.begin, metric.line.begin},
                           (comment.starts_with("//") || file.dialect() == Dialect::Sm5 ? "" : "// ") + line},
                          {span, ""}}});
}

} // namespace footwork::theme
