#pragma once

#include <atomic>
#include <exception>

namespace footwork {

/// Unwinds a job that is no longer wanted.
class Cancelled : public std::exception {};

/// How far a long job has come, and whether it is still wanted. Any thread may call any of it.
class Progress {
public:
    /// `fraction` is from 0 to 1. Throws Cancelled, so a job that reports needs no other check.
    void report(double fraction)
    {
        m_fraction = fraction;
        throwIfCancelled();
    }
    double fraction() const { return m_fraction; }

    void cancel() { m_isCancelled = true; }
    bool isCancelled() const { return m_isCancelled; }
    void throwIfCancelled() const
    {
        if (m_isCancelled) {
            throw Cancelled();
        }
    }

private:
    std::atomic<double> m_fraction = 0;
    std::atomic<bool> m_isCancelled = false;
};

} // namespace footwork
