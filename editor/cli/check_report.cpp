#include "editor/cli/check_report.h"

#include "core/text/text.h"
#include "editor/cli/command.h"
#include "editor/cli/json.h"

namespace footwork {
namespace {

void printJson(Json& json, const Diagnostic& problem)
{
    json.object([&] {
        json.key("file").string(problem.file);
        json.key("line").number(problem.line);
        json.key("column").number(problem.column);
        json.key("severity").text(nameOf(problem.severity));
        json.key("code").string(problem.code);
        json.key("message").string(problem.message);
    });
}

} // namespace

void streamCheckReport(bool isJson, const std::function<void(const ProblemSink&)>& check)
{
    Json json;
    int errors = 0;
    const auto print = [&](const Diagnostic& problem) {
        errors += problem.severity == Severity::Error ? 1 : 0;
        if (isJson) {
            printJson(json, problem);
        } else {
            printResult((problem.toString() + '\n').toStdString());
        }
    };
    if (isJson) {
        json.object([&] { json.key("problems").array([&] { check(print); }); });
        json.endLine();
    } else {
        check(print);
    }
    std::fflush(stdout);
    if (errors > 0) {
        throw Failure("check-failed", Text::tr("Errors found: %1.").arg(errors));
    }
}

void printCheckReport(const std::vector<Diagnostic>& problems, bool isJson)
{
    streamCheckReport(isJson, [&](const ProblemSink& print) { std::ranges::for_each(problems, print); });
}

} // namespace footwork
