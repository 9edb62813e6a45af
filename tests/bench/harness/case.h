#pragma once

#include <QStringList>

#include <functional>
#include <vector>

namespace benchmark {
class State;
}

namespace footwork::bench {

enum class Scale { Typical, Large, Tenfold };

/// What one run took, in milliseconds and MB.
struct Cost {
    /// Of the whole process. In a window, up to the frame that shows the result.
    double cpu = 0;
    double wall = 0;
    /// The same, and what the workers that it started go on to use.
    double settledCpu = 0;
    /// The longest stretch for which the GUI thread took no events.
    double blockWall = 0;
    double blockCpu = 0;
    double megabytes = 0;
};

/// A peer's figure for the same work, or a limit.
struct Baseline {
    double value;
    /// How many times less ours is meant to be.
    double target = 1;
    double Cost::* of = &Cost::cpu;
};

/// A program that the build made.
QString programPath(const QString& name);

/// A program to run to its end. What it prints is dropped.
struct Call {
    QStringList arguments;
    /// Any higher exit status fails the benchmark.
    int worstStatus = 0;
    QString program = programPath("footwork-cli");
};

/// One piece of work at one size. Each way of timing repeats its job for about a third of a second, with an untimed
/// `reset` after each run, and keeps the median times and the longest block.
class Case {
public:
    using Job = std::function<void()>;

    Case(benchmark::State& state, Scale scale, int size);

    int size() const { return m_size; }

    void time(const Job& job, const Job& reset = {});
    /// Also counts the repaints and the workers that the job sets off, and how long the GUI thread is blocked.
    void timeWindow(const Job& job, const Job& reset = {});
    /// Gives the time and memory of the child process.
    void timeCall(const Call& call, const Job& reset = {});
    /// For a job that measures itself.
    void record(const std::function<Cost()>& job, const Job& reset = {});

    /// Runs the job at most so often. Call it before timing.
    Case& atMost(int runs);
    /// Gives the times for each of so many megabytes, frames or lookups. Call it before timing.
    Case& per(double count, const QString& unit);
    /// Adds the ratio to the line of that scale. Call it after timing.
    void compare(Baseline baseline, Scale scale = Scale::Large);
    /// Adds a remark to the line, such as a figure that is no time.
    void note(const QString& text) { m_notes += text; }

    const Cost& cost() const { return m_cost; }
    /// Hands the figures to the library.
    void finish();

private:
    benchmark::State* m_state;
    Scale m_scale;
    int m_size;
    int m_mostRuns = 200;
    double m_count = 1;
    /// What the process held before the set-up.
    double m_megabytesBefore;
    Cost m_cost;
    QStringList m_notes;
};

} // namespace footwork::bench
