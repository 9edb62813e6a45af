#include "tests/bench/harness/table.h"

#include <QStringList>

#include <cstdio>

namespace footwork::bench {
namespace {

using Run = benchmark::BenchmarkReporter::Run;

constexpr double mostGrowth = 12;
constexpr const char* failureMark = "FAILED: ";

double figureOf(const Run& run, const char* name)
{
    const auto found = run.counters.find(name);
    return found == run.counters.end() ? 0 : found->second.value;
}

/// Three digits, or nothing for a figure that was not taken.
QByteArray shown(double value)
{
    if (value <= 0) {
        return {};
    }
    return value >= 100 ? QByteArray::number(value, 'f', 0) : QByteArray::number(value, 'g', 3);
}

QString nameOf(const Run& run)
{
    return QString::fromStdString(run.run_name.function_name);
}

bool hasFailed(const Run& run)
{
    return run.report_label.starts_with(failureMark);
}

QString growthBetween(const Run& large, const Run& tenfold)
{
    const auto milliseconds = [](const Run& run) { return figureOf(run, "settled") * figureOf(run, "count"); };
    // Less than this is lost in what the allocator keeps.
    const auto megabytes = [](const Run& run) { return std::max(figureOf(run, "addedMegabytes"), 2.0); };
    const double time = milliseconds(tenfold) / milliseconds(large);
    const double memory = megabytes(tenfold) / megabytes(large);
    return QString::asprintf("%.1fx the time, %.1fx the memory%s", time, memory,
                             std::max(time, memory) > mostGrowth ? " GROWS" : "");
}

} // namespace

bool Table::ReportContext(const Context& context)
{
    // The library's width includes the options that it appends to a name.
    m_nameWidth = static_cast<int>(context.name_field_width - std::string_view("/iterations:1/manual_time").size());
    std::printf("\n%-*s %8s %9s %9s %9s %7s %7s %7s\n", m_nameWidth, "Times in ms", "size", "CPU", "+workers", "wall",
                "block", "its CPU", "peak MB");
    return true;
}

void Table::fail(benchmark::State& state, const std::string& reason)
{
    state.SetLabel(failureMark + reason);
    state.SkipWithError(reason.c_str());
}

void Table::ReportRuns(const std::vector<Run>& runs)
{
    for (const Run& run : runs) {
        if (run.run_type != Run::RT_Iteration) {
            continue;
        }
        QStringList remarks{QString::fromStdString(run.report_label)};
        m_hasFailures = m_hasFailures || hasFailed(run);
        if (!hasFailed(run) && !hasFailed(m_previous) && nameOf(run).endsWith("/tenfold") &&
            nameOf(m_previous) == nameOf(run).replace("/tenfold", "/large")) {
            remarks += growthBetween(m_previous, run);
        }
        remarks.removeAll(QString());
        const auto cell = [&](const char* name) { return shown(figureOf(run, name)); };
        const bool hasWindow = figureOf(run, "blockWall") > 0;
        std::printf("%-*s %8s %9s %9s %9s %7s %7s %7s  %s\n", m_nameWidth, run.run_name.function_name.c_str(),
                    cell("size").data(), cell("cpu").data(), hasWindow ? cell("settled").data() : "",
                    cell("wall").data(), cell("blockWall").data(), cell("blockCpu").data(), cell("megabytes").data(),
                    qUtf8Printable(remarks.join("; ")));
        std::fflush(stdout);
        m_previous = run;
    }
}

} // namespace footwork::bench
