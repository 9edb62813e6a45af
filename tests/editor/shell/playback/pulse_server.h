#pragma once

#include "core/audio/sound.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>
#include <sys/prctl.h>

namespace footwork::pulse {

/// Not the rate that the transport assumes for a sound it knows nothing about.
constexpr int sampleRate = 48'000;
constexpr int patience = 30'000;
using Samples = std::vector<StereoSample>;

/// A program that ends with the test, even if that crashes.
class Child : public QProcess {
public:
    Child()
    {
        setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    }
    ~Child() override { end(); }

    void end()
    {
        kill();
        waitForFinished();
    }
};

/// Records into a file, which goes on while the test's thread is blocked.
class Recorder {
public:
    Recorder() : m_path(m_folder.filePath("recording"))
    {
        m_process.setStandardOutputFile(m_path);
        m_process.startCommand(
            QString("parec -d test.monitor --format=s16le --rate=%1 --channels=2 --latency-msec=20 --raw")
                .arg(sampleRate));
    }

    bool hasStarted() const { return QFile(m_path).size() > 0; }

    /// Up to `count` frames, from the first that is not silent.
    Samples heard(std::size_t count) const
    {
        QFile file(m_path);
        const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        Samples samples(static_cast<std::size_t>(bytes.size()) / sizeof(StereoSample));
        std::copy_n(bytes.data(), std::span(samples).size_bytes(), reinterpret_cast<char*>(samples.data()));
        samples.erase(samples.begin(),
                      std::ranges::find_if(samples, [](auto frame) { return frame != StereoSample{}; }));
        samples.resize(std::min(samples.size(), count));
        return samples;
    }

private:
    QTemporaryDir m_folder;
    QString m_path;
    Child m_process;
};

/// A private PulseAudio server, the only one that this program and its children see.
class PulseServer {
public:
    PulseServer()
    {
        for (const char* name :
             {"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH"}) {
            qputenv(name, m_folder.path().toLocal8Bit());
        }
        qputenv("PULSE_SERVER", "unix:" + m_socket.toLocal8Bit());
        qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        qputenv("DBUS_SYSTEM_BUS_ADDRESS", "disabled:");
    }

    void start()
    {
        QFile::remove(m_socket);
        m_process.start("pulseaudio",
                        {"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes", "-L",
                         "module-null-sink " + sinkOptions(), "-L",
                         QString("module-native-protocol-unix socket='%1' auth-anonymous=1").arg(m_socket)});
        QVERIFY2(m_process.waitForStarted(), "This test needs the pulseaudio program.");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(m_socket), patience);
    }

    void end() { m_process.end(); }
    void freeze(bool isFrozen) { ::kill(static_cast<pid_t>(m_process.processId()), isFrozen ? SIGSTOP : SIGCONT); }
    static void removeSink() { control({"unload-module", "module-null-sink"}); }
    static void addSink() { control({"load-module", "module-null-sink", sinkOptions()}); }

private:
    /// With rewinds, a recording would lose the start of each stream.
    static QString sinkOptions()
    {
        return QString("sink_name=test rate=%1 format=s16le channels=2 norewinds=1").arg(sampleRate);
    }

    static void control(const QStringList& command) { QCOMPARE(QProcess::execute("pactl", command), 0); }

    QTemporaryDir m_folder;
    QString m_socket = m_folder.filePath("socket");
    Child m_process;
};

} // namespace footwork::pulse
