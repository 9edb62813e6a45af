#include "tests/bench/harness/suite.h"

#include "core/heap.h"
#include "tests/bench/harness/dialog_watch.h"
#include "tests/bench/harness/table.h"

#include <QDirIterator>

#include <iostream>

namespace footwork::bench {
namespace {

void addCase(const QString& name, Scale scale, int size, const Suite::Work& work)
{
    const auto run = [=](benchmark::State& state) {
        DialogWatch watch;
        try {
            Case timed(state, scale, size);
            work(timed);
            DialogWatch::check();
            timed.finish();
        } catch (const UnexpectedDialog& dialog) {
            Table::fail(state, dialog.what());
        }
    };
    // Left to choose the number of runs, the library would repeat the set-up too.
    benchmark::RegisterBenchmark(qUtf8Printable(name), run)
        ->Iterations(1)
        ->UseManualTime()
        ->Unit(benchmark::kMillisecond);
}

} // namespace

Suite::Suite(int& argc, char** argv)
{
    reuseFreedMemory(); // as the programs do
    benchmark::Initialize(&argc, argv);
    for (int index = 1; index < argc; ++index) {
        m_arguments += QString::fromLocal8Bit(argv[index]);
    }
}

QStringList Suite::realFiles(const QStringList& patterns) const
{
    QStringList files;
    if (!m_arguments.isEmpty()) {
        for (QDirIterator entries(m_arguments.first(), patterns, QDir::Files, QDirIterator::Subdirectories);
             entries.hasNext();) {
            files += entries.next();
        }
    }
    files.sort();
    return files;
}

void Suite::add(const QString& name, Sizes sizes, const Work& work)
{
    addCase(name + "/typical", Scale::Typical, sizes.typical, work);
    addCase(name + "/large", Scale::Large, sizes.large, work);
    addCase(name + "/tenfold", Scale::Tenfold, 10 * sizes.large, work);
}

void Suite::add(const QString& name, const Work& work)
{
    addCase(name, Scale::Large, 0, work);
}

int Suite::run()
{
    try {
        Table table;
        benchmark::RunSpecifiedBenchmarks(&table);
        return table.hasFailures() ? 1 : 0;
    } catch (const std::exception& failure) {
        std::cerr << "FAILED: " << failure.what() << '\n';
        return 1;
    }
}

} // namespace footwork::bench
