#pragma once

#include "core/audio/mixer.h"

#include <QObject>
#include <QTimer>

namespace footwork {

/// The time on a clock that never jumps, the same in every thread.
Seconds steadyTime();

/// Feeds a mixer's samples to the default sound device. It lives in a thread of its own, and is only used from there.
/// A run is the playback from one play or seek to the next; its number lets the receiver ignore late signals.
class AudioOutput : public QObject {
    Q_OBJECT

public:
    AudioOutput();
    ~AudioOutput() override;

    /// Opens the device if need be, at `sampleRate` if it can.
    void start(int run, int sampleRate, Mix mix);
    void setMix(Mix mix);
    /// Closes the device.
    void stop();

signals:
    /// The steady time at which the run's first frame comes, or came, out. Sent again as the device's clock drifts.
    void synchronized(int run, double startTime);
    /// The output has stopped. Until the next `start` or `stop` it looks for a device every second.
    void failed(int run, const QString& reason);
    /// After a failure, a device plays again, and waits for a `start`.
    void returned(int run);

private:
    struct Stream;

    void open();
    void fail(const QString& reason);
    void feed();
    void synchronize();

    QTimer m_timer;
    QTimer m_retry;
    std::unique_ptr<Stream> m_stream;
    bool m_hasFailed = false; ///< In this run. A stream is then a trial, and silent.
    int m_requestedRate = 0;
    int m_run = 0;
};

} // namespace footwork
