#pragma once

#include "core/audio/mixer.h"

#include <QObject>
#include <QTimer>

class QAudioSink;
class QIODevice;

namespace footwork {

/// The time on a clock that never jumps, the same in every thread.
Seconds steadyTime();

/// Feeds a mixer's samples to the default sound device. It lives in a thread of its own, and is only used from there.
/// A run is the playback from one play or seek to the next; its number lets the receiver ignore late signals.
class AudioOutput : public QObject {
    Q_OBJECT

public:
    AudioOutput();

    /// Opens the device if need be, at `sampleRate` if it can.
    void start(int run, int sampleRate, Mix mix);
    void setMix(Mix mix);
    /// Closes the device.
    void stop();

signals:
    /// The steady time at which the run's first frame comes, or came, out. Sent again as the device's clock drifts.
    void synchronized(int run, double startTime);
    /// The output has stopped.
    void failed(int run, const QString& reason);

private:
    void open(int sampleRate);
    void fail(const QString& reason);
    void feed();
    void synchronize();

    /// What lasts as long as the device is open.
    struct Stream {
        Stream(int rate, QAudioSink* openSink, QIODevice* openDevice);

        int sampleRate;
        QAudioSink* sink;
        QIODevice* device;
        Mixer mixer;
        std::vector<StereoSample> buffer;
        QByteArrayView unwritten; ///< The end of `buffer`, when the device took only part of it.
        AudioFrame rendered;
        AudioFrame runStart;
        Seconds lastWriteTime = steadyTime();
        std::optional<Seconds> startTime; ///< When the stream's first frame came out, smoothed.
        std::optional<Seconds> reportedStartTime;
    };

    QTimer m_timer;
    std::unique_ptr<Stream> m_stream;
    int m_requestedRate = 0;
    int m_run = 0;
};

} // namespace footwork
