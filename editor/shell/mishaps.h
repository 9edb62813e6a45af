#pragma once

#include "core/text/diagnostic.h"

#include <QApplication>

// A mishap is an exception that no code on its way expected, such as running out of memory.
namespace footwork {

/// For a `catch` block: what was caught, in words for the user.
Diagnostic describeCaught();
/// Logs the cause, and has the Application announce it. From any thread.
void reportMishap(const Diagnostic& cause);

/// Runs the job, and reports whatever it throws. Returns whether it came to its end.
template <class Job>
bool survive(const Job& job)
{
    try {
        job();
        return true;
    } catch (...) {
        reportMishap(describeCaught());
        return false;
    }
}

/// Survives whatever the handler of an event throws.
class Application : public QApplication {
    Q_OBJECT

public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;

signals:
    void mishapOccurred(const QString& message);
};

} // namespace footwork
