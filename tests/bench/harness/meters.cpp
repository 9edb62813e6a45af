#include "tests/bench/harness/meters.h"

#include "core/heap.h"
#include "tests/bench/harness/dialog_watch.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTemporaryFile>
#include <QThreadPool>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>

namespace footwork::bench {
namespace {

double millisecondsOn(clockid_t clock)
{
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

double millisecondsOf(timeval time)
{
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
}

/// QProcess would fork, and charge the child for a copy of this process.
pid_t spawn(const Call& call, const QFile& messages)
{
    QByteArrayList words;
    for (const QString& word : QStringList(call.program) + call.arguments) {
        words += word.toLocal8Bit();
    }
    std::vector<char*> pointers;
    for (QByteArray& word : words) {
        pointers.push_back(word.data());
    }
    pointers.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, messages.handle(), STDERR_FILENO);
    pid_t child = 0;
    const int error = posix_spawnp(&child, pointers.front(), &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), call.program.toStdString());
    }
    return child;
}

void openOrThrow(QTemporaryFile& file)
{
    if (!file.open()) {
        throw std::runtime_error(file.errorString().toStdString());
    }
}

} // namespace

Stopwatch::Stopwatch() : m_cpu(millisecondsOn(CLOCK_PROCESS_CPUTIME_ID)), m_wall(millisecondsOn(CLOCK_MONOTONIC)) {}

Cost Stopwatch::cost() const
{
    return {.cpu = millisecondsOn(CLOCK_PROCESS_CPUTIME_ID) - m_cpu, .wall = millisecondsOn(CLOCK_MONOTONIC) - m_wall};
}

BlockWatch::BlockWatch()
    : m_lastCpu(millisecondsOn(CLOCK_THREAD_CPUTIME_ID)), m_lastWall(millisecondsOn(CLOCK_MONOTONIC))
{
    m_timer.callOnTimeout([this] { tick(); });
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.start(2);
}

void BlockWatch::addTo(Cost& cost)
{
    tick();
    cost.blockCpu = m_longestCpu;
    cost.blockWall = m_longestWall;
}

void BlockWatch::tick()
{
    const double cpu = millisecondsOn(CLOCK_THREAD_CPUTIME_ID);
    const double wall = millisecondsOn(CLOCK_MONOTONIC);
    m_longestCpu = std::max(m_longestCpu, cpu - std::exchange(m_lastCpu, cpu));
    m_longestWall = std::max(m_longestWall, wall - std::exchange(m_lastWall, wall));
}

void repaint()
{
    // The second pass takes the repaints that the first one's layout asked for.
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
}

void waitUntil(const std::function<bool()>& isDone)
{
    QTimer poll;
    poll.start(2);
    for (const QDeadlineTimer deadline(std::chrono::minutes(5)); !isDone();) {
        DialogWatch::check();
        if (deadline.hasExpired()) {
            throw std::runtime_error("What the benchmark waits for did not happen.");
        }
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

void settle()
{
    waitUntil([] {
        const auto isIdle = [] { return QThreadPool::globalInstance()->activeThreadCount() == 0; };
        if (!isIdle()) {
            return false;
        }
        // A result may start the next job.
        repaint();
        return isIdle();
    });
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

double peakMegabytes()
{
    return peakMegabytes(QCoreApplication::applicationPid());
}

double peakMegabytes(qint64 processId)
{
    QFile status(QString("/proc/%1/status").arg(processId));
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.section("VmHWM:", 1).section("kB", 0, 0).trimmed().toDouble() / 1024;
}

double restartPeakMegabytes()
{
    returnFreedMemory();
    std::ofstream("/proc/self/clear_refs") << "5";
    return peakMegabytes();
}

Cost costOf(const Call& call)
{
    QTemporaryFile messages;
    openOrThrow(messages);
    const Stopwatch watch;
    int status = 0;
    rusage usage{};
    wait4(spawn(call, messages), &status, 0, &usage);
    const double wall = watch.cost().wall;
    if (!WIFEXITED(status) || WEXITSTATUS(status) > call.worstStatus) {
        messages.seek(0);
        throw std::runtime_error((call.arguments.join(' ') + '\n' + messages.read(1000)).toStdString());
    }
    return {.cpu = millisecondsOf(usage.ru_utime) + millisecondsOf(usage.ru_stime), .wall = wall};
}

Cost costWithMemoryOf(const Call& call)
{
    // A child's peak starts at its parent's, so its parent is GNU time, which is small.
    QTemporaryFile kilobytes;
    openOrThrow(kilobytes);
    const QStringList options{"--quiet", "--format=%M", "--output=" + kilobytes.fileName(), call.program};
    Cost cost = costOf({options + call.arguments, call.worstStatus, "time"});
    cost.megabytes = kilobytes.readAll().trimmed().toDouble() / 1024;
    return cost;
}

} // namespace footwork::bench
