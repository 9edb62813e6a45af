#include "core/text/text.h"
#include "editor/cli/command.h"
#include "editor/cli/json.h"

namespace footwork {
namespace {

void printJson(const std::vector<Diagnostic>& problems)
{
    Json json;
    json.object([&] {
        json.objects("problems", problems, [&](const Diagnostic& problem) {
            json.key("file").string(problem.file);
            json.key("line").number(problem.line);
            json.key("column").number(problem.column);
            json.key("severity").text(nameOf(problem.severity));
            json.key("code").string(problem.code);
            json.key("message").string(problem.message);
        });
    });
    json.endLine();
}

} // namespace

void printCheckReport(const std::vector<Diagnostic>& problems, bool isJson)
{
    if (isJson) {
        printJson(problems);
    } else {
        for (const Diagnostic& problem : problems) {
            printResult((problem.toString() + '\n').toStdString());
        }
    }
    if (const auto errors = std::ranges::count(problems, Severity::Error, &Diagnostic::severity); errors > 0) {
        throw Failure("check-failed", Text::tr("Errors found: %1.").arg(errors));
    }
}

} // namespace footwork
