#pragma once

#include "core/audio/mixer.h"

#include <QObject>
#include <QThread>
#include <QTimer>

#include <functional>

namespace footwork {

class AudioOutput;

/// Play, pause, seek, loop and rate. Used from the GUI thread only; the sound is made on another.
class Transport : public QObject {
    Q_OBJECT

public:
    using Clock = std::function<Seconds()>;
    /// Returns the ticks in a stretch of the song, sorted by time. Called on the GUI thread.
    using TickSource = std::function<std::vector<Tick>(Range<Seconds>)>;

    /// Plays on the default sound device, which is not looked for until `play`. Runs silently when there is none.
    explicit Transport(QObject* parent = nullptr);
    /// Runs silently on `clock`.
    explicit Transport(Clock clock, QObject* parent = nullptr);
    ~Transport() override;

    /// Does nothing at or past the end, unless there is a loop.
    void play();
    void pause();
    bool isPlaying() const { return m_frameTimer.isActive(); }
    void seek(Seconds position);
    /// What is being heard now. While playing it only goes back at a loop or a seek.
    Seconds position() const;

    /// Playback pauses here unless it is looping. There is no end at first.
    void setEnd(Seconds end);
    /// Playback before the loop runs into it, and playback after it jumps to its start. One under 1 ms counts as none.
    void setLoop(std::optional<Range<Seconds>> loop);
    std::optional<Range<Seconds>> loop() const { return m_loop; }
    /// Kept between 0.25 and 2.
    void setRate(double rate);
    double rate() const { return m_mix.course.rate; }
    /// Whether the music keeps its pitch at rates other than 1. It does not at first.
    void setKeepsPitch(bool keeps);
    /// Of the music, from 0 to 1.
    void setVolume(double volume);
    /// From 0 to 1.
    void setTickVolume(double volume);
    /// Positive when the sound comes out later than the device says.
    void setLatency(Seconds latency) { m_latency = latency; }

    /// May be null, or still being decoded.
    void setSound(std::shared_ptr<const Sound> sound);
    /// The sound's own time at position 0. Ticks and loops keep to the position.
    void setSoundLead(Seconds lead);
    void setTickSource(TickSource source);
    /// Asks the source again, after an edit. Does nothing when paused.
    void refreshTicks();

    /// Why the last attempt to make sound failed; empty when it did not.
    QString silenceReason() const { return m_silenceReason; }

signals:
    void playingChanged(bool playing);
    /// About 60 times a second while playing, and on reaching the end. Not on a seek.
    void advanced(footwork::Seconds position);
    void rateChanged();
    void silenceReasonChanged();

private:
    Seconds elapsed() const;
    int wantedSampleRate() const;
    void startRun(Seconds position);
    void rebaseCourse();
    void applyLoop();
    void fetchTicks();
    void sendMix();
    void advance();
    void createOutput();
    void setSilenceReason(const QString& reason);

    Clock m_clock;
    bool m_usesDevice = false;
    Mix m_mix; ///< When paused, the position is the start of its course.
    std::optional<Range<Seconds>> m_loop;
    Seconds m_latency;
    TickSource m_tickSource;
    QString m_silenceReason;

    // A run is the playback from one play or seek to the next.
    int m_run = 0;
    int m_sampleRate = 0;
    std::optional<Seconds> m_runStartTime; ///< On the clock. Unknown until the device has started.
    mutable Seconds m_elapsed;             ///< The most that `elapsed` has returned in this run.
    Seconds m_elapsedAtFetch;

    QTimer m_frameTimer;
    QThread m_audioThread;
    AudioOutput* m_output = nullptr; ///< Lives in the audio thread, and is deleted when that ends.
};

} // namespace footwork
