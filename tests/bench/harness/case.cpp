#include "tests/bench/harness/case.h"

#include "tests/bench/harness/meters.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

#include <benchmark/benchmark.h>

#include <algorithm>

namespace footwork::bench {
namespace {

constexpr int usualMilliseconds = 300;
/// A slow job still gets three runs for its median, if they fit into this.
constexpr int longestMilliseconds = 1000;
constexpr double longestBlockMilliseconds = 50;

double medianOf(std::vector<Cost> runs, double Cost::* figure)
{
    std::ranges::sort(runs, {}, figure);
    return runs[(runs.size() - 1) / 2].*figure;
}

double largestOf(const std::vector<Cost>& runs, double Cost::* figure)
{
    return std::ranges::max(runs, {}, figure).*figure;
}

} // namespace

QString programPath(const QString& name)
{
    return QCoreApplication::applicationDirPath() + "/../bin/" + name;
}

Case::Case(benchmark::State& state, Scale scale, int size)
    : m_state(&state), m_scale(scale), m_size(size), m_megabytesBefore(restartPeakMegabytes())
{
}

void Case::time(const Job& job, const Job& reset)
{
    restartPeakMegabytes();
    const auto once = [&] {
        const Stopwatch watch;
        job();
        return watch.cost();
    };
    record(once, reset);
    m_cost.megabytes = peakMegabytes();
}

void Case::timeWindow(const Job& job, const Job& reset)
{
    settle();
    restartPeakMegabytes();
    const auto once = [&] {
        BlockWatch blocks;
        const Stopwatch watch;
        job();
        repaint();
        Cost cost = watch.cost();
        settle();
        cost.settledCpu = watch.cost().cpu;
        blocks.addTo(cost);
        return cost;
    };
    record(once, [&] {
        if (reset) {
            reset();
            settle();
        }
    });
    m_cost.megabytes = peakMegabytes();
}

void Case::timeCall(const Call& call, const Job& reset)
{
    m_megabytesBefore = 0;
    bool isFirst = true;
    record([&] { return std::exchange(isFirst, false) ? costWithMemoryOf(call) : costOf(call); }, reset);
}

void Case::record(const std::function<Cost()>& job, const Job& reset)
{
    std::vector<Cost> runs;
    while (m_state->KeepRunning()) {
        const QDeadlineTimer usual(usualMilliseconds);
        const QDeadlineTimer longest(longestMilliseconds);
        do {
            runs.push_back(job());
            if (reset) {
                reset();
            }
        } while (std::ssize(runs) < m_mostRuns && !(runs.size() < 3 ? longest : usual).hasExpired());
        for (const auto figure : {&Cost::cpu, &Cost::wall, &Cost::settledCpu}) {
            m_cost.*figure = medianOf(runs, figure) / m_count;
        }
        for (const auto figure : {&Cost::blockWall, &Cost::blockCpu, &Cost::megabytes}) {
            m_cost.*figure = largestOf(runs, figure);
        }
        m_state->SetIterationTime(m_cost.cpu / 1000);
    }
    m_state->counters["runs"] = static_cast<double>(runs.size());
}

Case& Case::atMost(int runs)
{
    m_mostRuns = runs;
    return *this;
}

Case& Case::per(double count, const QString& unit)
{
    m_count = count;
    note("per " + unit);
    return *this;
}

void Case::compare(Baseline baseline, Scale scale)
{
    if (scale == m_scale) {
        const double ratio = baseline.value / m_cost.*baseline.of;
        note(QString::asprintf("%.1fx the baseline of %g (target %gx)%s", ratio, baseline.value, baseline.target,
                               ratio < baseline.target ? " MISSED" : ""));
    }
}

void Case::finish()
{
    if (m_scale != Scale::Tenfold && m_cost.blockWall > longestBlockMilliseconds) {
        note(m_cost.blockCpu > longestBlockMilliseconds ? "BLOCKS" : "WAITS");
    }
    m_state->counters.insert({{"size", m_size},
                              {"count", m_count},
                              {"cpu", m_cost.cpu},
                              {"wall", m_cost.wall},
                              {"settled", std::max(m_cost.cpu, m_cost.settledCpu)},
                              {"blockWall", m_cost.blockWall},
                              {"blockCpu", m_cost.blockCpu},
                              {"megabytes", m_cost.megabytes},
                              {"addedMegabytes", m_cost.megabytes - m_megabytesBefore}});
    m_state->SetLabel(m_notes.join("; ").toStdString());
}

} // namespace footwork::bench
