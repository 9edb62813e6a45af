#include "core/theme/commands/translation.h"
#include "core/theme/edits/number_edits.h"
#include "core/theme/take.h"
#include "tests/fuzz/fuzzing.h"

namespace footwork {
namespace {

using namespace theme;

void tryScript(const Script& script)
{
    const auto isInText = [&](Span span) { return span.begin <= span.end && span.end <= script.text.size(); };
    for (const Statement& statement : script.statements) {
        expect(isInText(statement.whole) && isInText(statement.name) &&
                   std::ranges::all_of(statement.arguments, isInText),
               "a statement is in the text");
        for (const Span argument : statement.arguments) {
            shiftedNumber(script.part(argument), 1.5, script.dialect);
            scaledNumber(script.part(argument), 2, script.dialect);
        }
    }
    script.lineAt(2);
}

} // namespace

void fuzz(std::string_view name, const std::string& bytes)
{
    if (name.ends_with(".lua")) {
        const Script script = Script::ofFile(bytes);
        tryScript(script);
        Sandbox sandbox;
        if (bytes.find("cmd") == std::string::npos && !sandbox.load(bytes, "plain")) {
            expect(!sandbox.load(script.lua(), "rewritten"), "plain Lua still compiles once it is rewritten");
        }
        return;
    }
    const Dialect dialect = allDialects.at(name.size() % allDialects.size());
    tryScript(Script(bytes, dialect));
    if (name.ends_with(".translate")) {
        for (const Dialect other : allDialects) {
            translateCommands(bytes, dialect, other);
        }
        return;
    }
    Stage stage{dialect};
    stage.isText = name.starts_with("text");
    stage.command = [&](const std::string& command) { return command == "On" ? bytes : "linear,0.1;x,1"; };
    const Take take(Programme{stage, {}, {"On"}});
    for (const double share : {0.0, 0.4, 3.0}) {
        take.actorAt(take.length() * share).pose();
        take.causesAt(take.length() * share);
    }
}

} // namespace footwork
