#pragma once

#include "core/text/files.h"
#include "tests/bench/harness/meters.h"
#include "tests/bench/harness/suite.h"
#include "tests/editor/chart/chart_window.h"

#include <QProcess>

namespace footwork {

/// The window at 1920x1080.
class BenchWindow : public ChartWindow {
public:
    BenchWindow() { window().resize(1920, 1080); }

    /// Keys and the ids of commands, such as "Ctrl+A; transform.flip".
    void perform(const QByteArray& steps)
    {
        for (const QByteArray& step : steps.split(';')) {
            if (const QByteArray name = step.trimmed(); name.contains('.')) {
                command(name.constData());
            } else if (!name.isEmpty()) {
                keys(name.constData());
            }
        }
    }

    bench::Case::Job performing(const QByteArray& steps)
    {
        return [this, steps] { perform(steps); };
    }

    /// Waits until the music is decoded and the workers rest.
    void openAndSettle(const QByteArray& text)
    {
        openSong("song", text);
        bench::waitUntil([this] { return !state().music.isLoading(); });
        bench::settle();
    }

    void closeTab()
    {
        window().currentEditor()->document().history().setClean();
        window().closeEditor(window().currentEditor());
    }

    /// The sample song's music, over and over.
    void makeMusic(const QString& name, int seconds, int sampleRate = 44'100) const
    {
        writeFile(path("short.ogg"), readFile(":/samples/first-steps/first-steps.ogg"));
        runFfmpeg({"-i", path("short.ogg"), "-t", "50", "-ar", QString::number(sampleRate), path("short.wav")});
        runFfmpeg({"-stream_loop", "-1", "-i", path("short.wav"), "-t", QString::number(seconds), path(name)});
    }

    static void runFfmpeg(const QStringList& arguments)
    {
        if (QProcess::execute("ffmpeg", QStringList{"-v", "error", "-y"} + arguments) != 0) {
            throw std::runtime_error("ffmpeg failed.");
        }
    }
};

} // namespace footwork
