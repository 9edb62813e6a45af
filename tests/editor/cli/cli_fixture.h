#pragma once

#include "tests/support/scratch_folder.h"

#include <QProcess>

namespace footwork {

/// Runs footwork-cli in a folder of its own, and keeps what it printed last.
struct CliFixture {
    /// Returns the exit status, or -1 if the program did not start or crashed.
    int run(const QStringList& arguments, const std::string& input = {})
    {
        QProcess process;
        process.setWorkingDirectory(folder.path());
        process.start(CLI, arguments);
        process.write(QByteArray::fromStdString(input));
        process.closeWriteChannel();
        const bool hasFinished = process.waitForFinished(-1);
        output = process.readAllStandardOutput();
        messages = process.readAllStandardError();
        return hasFinished && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    ScratchFolder folder;
    QByteArray output;
    QString messages;
};

} // namespace footwork
