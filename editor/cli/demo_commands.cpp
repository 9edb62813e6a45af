#include "editor/cli/demo_commands.h"

#include "core/demo/demo_text.h"
#include "core/text/encoding.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "core/text/views.h"
#include "editor/cli/demo_source.h"
#include "editor/cli/json.h"
#include "editor/cli/route_commands.h"

namespace footwork {
namespace {

using namespace demo;

// Names for scripts, in the order of the enumerations.
constexpr std::array outcomeNames{"unfinished", "finished", "dead"};
constexpr std::array causeNames{"",          "crushed", "hard-landing", "mine",     "thwump", "floor-guard",
                                "zap-drone", "rocket",  "laser",        "chaingun", "gauss"};
constexpr std::array modeNames{"standing", "running", "skidding", "jumping", "falling", "sliding"};

void decode(const QStringList& arguments, const QCommandLineParser& options)
{
    const Source source(arguments[0]);
    printResult(writeFrameLines(source.demo(source.record(options))));
}

void encode(const QStringList& arguments, const QCommandLineParser& /*options*/)
{
    printResult(writeDemo(Source(arguments[0]).frameLines()) + '\n');
}

void writeVerdict(Json& json, const Source& source, const Record& record)
{
    const State start(source.level(record));
    const Inputs inputs = source.demo(record);
    const Verdict verdict = play(start, inputs).verdict();
    json.key("outcome").text(outcomeNames.at(static_cast<std::size_t>(verdict.outcome)));
    json.key("frames").number(verdict.frame.value);
    json.key("gold").number(verdict.gold);
    json.key("score").number(verdict.score().value);
    if (verdict.outcome == Outcome::Dead) {
        json.key("cause").text(causeNames.at(static_cast<std::size_t>(verdict.cause)));
    }
    json.key("keyboard").flag(unplayableFrames(inputs).empty());
}

/// Returns whether the record could be read. A level that has no demo yet is no error.
bool writeOutcome(Json& json, const Source& source, const Record& record)
{
    try {
        writeVerdict(json, source, record);
        return true;
    } catch (const Failure& failure) {
        const Diagnostic& problem = failure.diagnostic();
        if (problem.code == "no-demo") {
            json.key("outcome").text("no-demo");
            return true;
        }
        printProblem(problem);
        json.key("outcome").text("error");
        json.key("error").string(problem.message);
        return false;
    }
}

void verifyAll(const Source& source)
{
    const std::vector<Record> records = source.records();
    const Encoding encoding = Encoding::of(source.text());
    int unread = 0;
    for (std::size_t index = 0; index < records.size(); ++index) {
        Json json;
        json.object([&] {
            json.key("record").number(static_cast<double>(index));
            json.key("name").string(encoding.decode(slice(source.text(), records[index].name)));
            unread += writeOutcome(json, source, records[index]) ? 0 : 1;
        });
        json.endLine();
    }
    if (unread > 0) {
        throw Failure("bad-records", Text::tr("%1 of %2 records could not be read.").arg(unread).arg(records.size()),
                      source.name());
    }
}

void verify(const QStringList& arguments, const QCommandLineParser& options)
{
    if (options.isSet("all") && options.isSet("record")) {
        throw Failure(usageCode, Text::tr("Give --all or --record, not both."));
    }
    const Source source(arguments[0]);
    if (options.isSet("all")) {
        verifyAll(source);
        return;
    }
    const Record record = source.record(options);
    Json json;
    json.object([&] { writeVerdict(json, source, record); });
    json.endLine();
}

void trace(const QStringList& arguments, const QCommandLineParser& options)
{
    const Source source(arguments[0]);
    const Record record = source.record(options);
    State state(source.level(record));
    const Inputs inputs = source.demo(record);
    printResult("frame,x,y,vx,vy,mode,gold\n");
    for (Frame frame; frame.value <= std::ssize(inputs) && !state.isOver(); frame += Frame(1)) {
        state.step(playedAt(inputs, frame));
        const Ninja& ninja = state.ninja();
        std::string row = std::to_string(frame.value) + ',';
        for (const double value : {ninja.position.x, ninja.position.y, ninja.velocity().x, ninja.velocity().y}) {
            row += formatNumber(value) + ',';
        }
        row += modeNames.at(static_cast<std::size_t>(ninja.mode));
        printResult(row + ',' + std::to_string(state.verdict().gold) + '\n');
    }
}

} // namespace

std::pair<Level, Inputs> chosenLevel(const QString& path, const QCommandLineParser& options)
{
    const Source source(path);
    const Record record = source.record(options);
    return {source.level(record), record.demo.empty() ? Inputs() : source.demo(record)};
}

std::vector<Command> demoCommands(Command::Run render)
{
    const QCommandLineOption record("record", Text::tr("Which record, from 0, when FILE has several."), "N");
    return {
        {"demo",
         "decode",
         Text::tr("Prints a demo's keys, one LRJT line a frame. FILE may be - for standard input."),
         {"FILE"},
         {record},
         "demo.txt",
         decode},
        {"demo",
         "encode",
         Text::tr("Turns LRJT lines into a demo string. FILE may be - for standard input."),
         {"FILE"},
         {},
         "keys.txt",
         encode},
        {"demo",
         "verify",
         Text::tr("Plays a record's demo, and prints its outcome, frames, gold and score as JSON."),
         {"FILE"},
         {record, {"all", Text::tr("Checks every record, and prints a line of JSON for each.")}},
         "userlevels.txt --record 2",
         verify},
        solveCommand(record),
        optimizeCommand(record),
        {"demo",
         "trace",
         Text::tr("Plays a record's demo, and prints the ninja's every frame as CSV."),
         {"FILE"},
         {record},
         "record.txt > path.csv",
         trace},
        {"demo",
         "render",
         Text::tr("Draws a level with its run's path, and writes it as a PNG."),
         {"FILE"},
         {record,
          {"out", Text::tr("The PNG to write or replace. Required."), "FILE"},
          {"frame", Text::tr("The frame whose ninja and objects are shown. Without it, 0."), "N", "0"},
          {"size", Text::tr("In pixels; the level is fitted into it. Without it, 792x600."), "WxH", "792x600"}},
         "record.txt --frame 120 --size 1584x1200 --out run.png",
         std::move(render)},
    };
}

} // namespace footwork
