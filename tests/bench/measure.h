#pragma once

#include <QCoreApplication>
#include <QFile>
#include <QProcess>
#include <QThread>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <optional>
#include <vector>

namespace footwork {

/// The median CPU time of the whole process, in milliseconds, for `job` and the repainting that it causes.
/// `reset` runs after each and is not counted.
template <class Job, class Reset>
double medianMilliseconds(int runs, Job job, Reset reset)
{
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        const std::clock_t start = std::clock();
        job();
        // A second pass takes the repaints that the first one's layout asked for.
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        times.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        reset();
        QCoreApplication::processEvents();
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

template <class Job>
double medianMilliseconds(int runs, Job job)
{
    return medianMilliseconds(runs, job, [] {});
}

/// A program that the build made, from the folder of the benchmarks.
inline QString programPath(const QString& name)
{
    return QCoreApplication::applicationDirPath() + "/../bin/" + name;
}

/// The most memory that a running process has held, in MB. Needs Linux's /proc.
inline double peakMegabytes(qint64 processId)
{
    QFile status(QString("/proc/%1/status").arg(processId));
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.section("VmHWM:", 1).section("kB", 0, 0).trimmed().toDouble() / 1024;
}

/// The most memory that the editor has held three seconds after starting on the file, in MB. Needs Linux's /proc.
inline double editorMegabytes(const QString& file, const QString& scratchFolder)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_CONFIG_HOME", scratchFolder);
    QProcess editor;
    editor.setProcessEnvironment(environment);
    editor.start(programPath("footwork"), {file});
    QThread::sleep(3);
    const double megabytes = peakMegabytes(editor.processId());
    editor.kill();
    editor.waitForFinished();
    return megabytes;
}

struct Baseline {
    double value;
    /// How many times less ours is meant to be.
    double target;
};

inline void report(const char* what, double value, const char* unit, std::optional<Baseline> baseline = {})
{
    std::printf("%-58s %9.2f %-4s", what, value, unit);
    if (baseline) {
        const double ratio = baseline->value / value;
        std::printf(" %7.1fx the baseline of %g (target %gx)%s", ratio, baseline->value, baseline->target,
                    ratio < baseline->target ? "  MISSED" : "");
    }
    std::printf("\n");
    std::fflush(stdout);
}

} // namespace footwork
