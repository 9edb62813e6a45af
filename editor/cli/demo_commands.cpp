#include "editor/cli/demo_commands.h"

#include "core/demo/demo_text.h"
#include "core/demo/record.h"
#include "core/text/files.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "editor/cli/command.h"
#include "editor/cli/json.h"

#include <QFile>

namespace footwork {
namespace {

using namespace demo;

// Names for scripts, in the order of the enumerations.
constexpr std::array outcomeNames{"unfinished", "finished", "dead"};
constexpr std::array causeNames{"",          "crushed", "hard-landing", "mine",     "thwump", "floor-guard",
                                "zap-drone", "rocket",  "laser",        "chaingun", "gauss"};
constexpr std::array modeNames{"standing", "running", "skidding", "jumping", "falling", "sliding"};

std::string readStandardInput(const QString& name)
{
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly)) {
        throw Failure("unreadable", Text::tr("The file cannot be read: %1.").arg(input.errorString()), name);
    }
    std::string text;
    for (QByteArray chunk; !(chunk = input.read(65536)).isEmpty();) {
        text += chunk.toStdString();
        if (std::ssize(text) > largestFile) {
            throw Failure("too-large", Text::tr("The file is larger than the limit of %1 MB.").arg(largestFile >> 20),
                          name);
        }
    }
    return text;
}

/// The FILE of a command. Its readers print warnings, and throw the first error.
class Source {
public:
    explicit Source(const QString& path)
        : m_name(path == "-" ? "<stdin>" : path), m_text(path == "-" ? readStandardInput(m_name) : readFile(path))
    {
    }

    /// The one that `--record` names, or the only one.
    Record record(const QCommandLineParser& options) const
    {
        const RecordList list = findRecords(m_text);
        report(list.problems);
        if (list.records.empty()) {
            throw Failure("no-record", Text::tr("There is no demo or record here."), m_name);
        }
        bool chosen = false;
        const std::size_t index = options.value("record").toUInt(&chosen);
        if (options.isSet("record") ? !chosen || index >= list.records.size() : list.records.size() > 1) {
            throw Failure(usageCode,
                          Text::tr("Choose a record with --record, from 0 to %1.").arg(list.records.size() - 1),
                          m_name);
        }
        return list.records[index];
    }

    Level level(const Record& record) const
    {
        if (record.level.empty()) {
            throw Failure("no-level",
                          Text::tr("There is no level here. Give a record: “$name#author#type#level#demo#”."), m_name);
        }
        LevelText text = readLevel(m_text, record.level);
        return checked(std::move(text.level), text.problems);
    }

    Inputs demo(const Record& record) const
    {
        if (record.demo.empty()) {
            throw Failure("no-demo", Text::tr("The level has no demo after it."), m_name);
        }
        DemoText text = readDemo(m_text, record.demo);
        return checked(std::move(text.inputs), text.problems);
    }

    Inputs frameLines() const
    {
        DemoText text = readFrameLines(m_text);
        return checked(std::move(text.inputs), text.problems);
    }

private:
    void report(const std::vector<Diagnostic>& problems) const
    {
        for (Diagnostic problem : problems) {
            problem.file = m_name;
            if (problem.severity == Severity::Error) {
                throw Failure(std::move(problem));
            }
            printProblem(problem);
        }
    }

    /// A reader gives no value only with an error.
    template <class Value>
    Value checked(std::optional<Value> value, const std::vector<Diagnostic>& problems) const
    {
        report(problems);
        return std::move(value).value_or(Value());
    }

    QString m_name;
    std::string m_text;
};

void decode(const QStringList& arguments, const QCommandLineParser& options)
{
    const Source source(arguments[0]);
    printResult(writeFrameLines(source.demo(source.record(options))));
}

void encode(const QStringList& arguments, const QCommandLineParser& /*options*/)
{
    printResult(writeDemo(Source(arguments[0]).frameLines()) + '\n');
}

void verify(const QStringList& arguments, const QCommandLineParser& options)
{
    const Source source(arguments[0]);
    const Record record = source.record(options);
    const State start(source.level(record));
    const Inputs inputs = source.demo(record);
    const Verdict verdict = play(start, inputs).verdict();
    Json json;
    json.object([&] {
        json.key("outcome").text(outcomeNames.at(static_cast<std::size_t>(verdict.outcome)));
        json.key("frames").number(verdict.frame.value);
        json.key("gold").number(verdict.gold);
        json.key("score").number(verdict.score().value);
        if (verdict.outcome == Outcome::Dead) {
            json.key("cause").text(causeNames.at(static_cast<std::size_t>(verdict.cause)));
        }
        json.key("keyboard").flag(unplayableFrames(inputs).empty());
    });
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
         {record},
         "userlevels.txt --record 2",
         verify},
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
