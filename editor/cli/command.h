#pragma once

#include "core/text/diagnostic.h"

#include <QCommandLineParser>

#include <functional>

namespace footwork {

/// The code of a Failure that means the command line itself is wrong.
constexpr const char* usageCode = "usage";

struct Command {
    using Run = std::function<void(const QStringList& arguments, const QCommandLineParser& options)>;

    QString group;
    QString name;
    QString summary;
    /// The names of the arguments, all of which are required. The last may repeat, and then ends in "...".
    QStringList arguments;
    QList<QCommandLineOption> options;
    /// What follows `footwork-cli GROUP NAME` in a typical call.
    QString example;
    /// Throws a Failure when the job cannot be done.
    Run run;
};

/// Without the program's name. Not from `argv`, which on Windows lacks every letter outside the system's code page.
QStringList wordsOf(const QCoreApplication& application);
/// Returns the exit status.
int runCommandLine(const std::vector<Command>& commands, const QStringList& words);

/// The values of an option such as `--beats 1,2.5`. Throws a Failure for one that is no number.
std::vector<double> numbersOf(const QString& option, const QCommandLineParser& options);

/// To standard output.
void printResult(std::string_view text);

/// To standard error.
void printProblem(const Diagnostic& problem);

} // namespace footwork
