#include "editor/cli/demo_source.h"

#include "core/demo/demo_text.h"
#include "core/text/files.h"
#include "core/text/plain_text.h"
#include "core/text/text.h"
#include "editor/cli/command.h"

namespace footwork::demo {

Source::Source(const QString& path)
    : m_name(path == "-" ? "<stdin>" : path),
      m_text(asAsciiLines(path == "-" ? readStandardInput(m_name) : readFile(path)))
{
}

std::vector<Record> Source::records() const
{
    RecordList list = findRecords(m_text);
    report(list.problems);
    if (list.records.empty()) {
        throw Failure("no-record", Text::tr("There is no demo or record here."), m_name);
    }
    return std::move(list.records);
}

Record Source::record(const QCommandLineParser& options) const
{
    const std::vector<Record> all = records();
    bool chosen = false;
    const std::size_t index = options.value("record").toUInt(&chosen);
    if (options.isSet("record") ? !chosen || index >= all.size() : all.size() > 1) {
        throw Failure(usageCode, Text::tr("Choose a record with --record, from 0 to %1.").arg(all.size() - 1), m_name);
    }
    return all[index];
}

Level Source::level(const Record& record) const
{
    if (record.level.empty()) {
        throw Failure("no-level", Text::tr("There is no level here. Give a record: “$name#author#type#level#demo#”."),
                      m_name);
    }
    LevelText text = readLevel(slice(m_text, record.level));
    return checked(std::move(text.level), m_placer.placed(std::move(text.problems), record.level.begin));
}

Inputs Source::demo(const Record& record) const
{
    if (record.demo.empty()) {
        throw Failure("no-demo", Text::tr("The level has no demo after it."), m_name);
    }
    DemoText text = readDemo(slice(m_text, record.demo));
    return checked(std::move(text.inputs), m_placer.placed(std::move(text.problems), record.demo.begin));
}

Inputs Source::frameLines() const
{
    DemoText text = readFrameLines(m_text);
    return checked(std::move(text.inputs), text.problems);
}

void Source::report(const std::vector<Diagnostic>& problems) const
{
    for (Diagnostic problem : problems) {
        problem.file = m_name;
        if (problem.severity == Severity::Error) {
            throw Failure(std::move(problem));
        }
        printProblem(problem);
    }
}

} // namespace footwork::demo
