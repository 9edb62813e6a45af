#pragma once

#include "tests/bench/harness/case.h"

#include <QTimer>

// These need Linux.
namespace footwork::bench {

/// Reads the process's CPU time and the wall time since it was made.
class Stopwatch {
public:
    Stopwatch();
    Cost cost() const;

private:
    double m_cpu;
    double m_wall;
};

/// Finds the longest gap between the ticks of a fast timer, in which the thread could have taken no event either.
class BlockWatch {
public:
    BlockWatch();
    void addTo(Cost& cost);

private:
    void tick();

    QTimer m_timer;
    double m_lastCpu;
    double m_lastWall;
    double m_longestCpu = 0;
    double m_longestWall = 0;
};

/// Draws what is due.
void repaint();
/// Takes events until the condition holds. QTest's waits sleep instead, which would count as a block.
void waitUntil(const std::function<bool()>& isDone);
/// Takes events until the global thread pool is idle and its results are drawn.
void settle();

/// The most memory that this process has held since the restart.
double peakMegabytes();
/// The same for another, which still runs.
double peakMegabytes(qint64 processId);
/// Gives freed memory back, and returns what is still held.
double restartPeakMegabytes();

Cost costOf(const Call& call);
/// Takes a millisecond more.
Cost costWithMemoryOf(const Call& call);

} // namespace footwork::bench
