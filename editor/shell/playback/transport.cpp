#include "editor/shell/playback/transport.h"

#include "editor/shell/playback/audio_output.h"

namespace footwork {
namespace {

using namespace std::chrono_literals;

// Ticks are fetched far enough ahead to outlast a blocked GUI thread, and from a little behind, because the mixer
// trails the playhead when the latency is negative.
constexpr Seconds tickHorizon(30);
constexpr Seconds tickMargin(1);
constexpr Seconds tickFetchInterval(5);

/// The stretches of the song that can be played soon after `position`, in order and apart.
std::vector<Range<Seconds>> upcoming(Seconds position, std::optional<Range<Seconds>> loop)
{
    const auto from = [](Seconds start) { return Range<Seconds>{start - tickMargin, start + tickHorizon}; };
    if (!loop || position + tickHorizon < loop->end) {
        return {from(position)};
    }
    const Range<Seconds> first = from(std::min(position, loop->begin));
    const Range<Seconds> second = from(std::max(position, loop->begin));
    if (first.end < second.begin) {
        return {first, second};
    }
    return {{first.begin, second.end}};
}

} // namespace

Transport::Transport(QObject* parent) : Transport(steadyTime, parent)
{
    m_usesDevice = true;
}

Transport::Transport(Clock clock, QObject* parent) : QObject(parent), m_clock(std::move(clock)), m_frameTimer(this)
{
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    m_frameTimer.setInterval(16ms);
    connect(&m_frameTimer, &QTimer::timeout, this, &Transport::advance);
}

Transport::~Transport()
{
    if (m_output) {
        // Calls that are still queued must run first: a QAudioSink delivers them to the output as it is deleted.
        QMetaObject::invokeMethod(m_output, &AudioOutput::stop, Qt::BlockingQueuedConnection);
    }
    m_audioThread.quit();
    m_audioThread.wait();
}

void Transport::play()
{
    if (isPlaying() || m_mix.course.isOverAt(position())) {
        return;
    }
    if (m_usesDevice && !m_output) {
        createOutput();
    }
    m_frameTimer.start();
    startRun(m_mix.course.start);
    emit playingChanged(true);
}

void Transport::pause()
{
    if (!isPlaying()) {
        return;
    }
    rebaseCourse();
    m_frameTimer.stop();
    if (m_output) {
        QMetaObject::invokeMethod(m_output, &AudioOutput::stop);
    }
    emit playingChanged(false);
}

void Transport::seek(Seconds position)
{
    if (isPlaying()) {
        startRun(position);
    } else {
        m_mix.course.start = position;
    }
}

Seconds Transport::position() const
{
    return isPlaying() ? m_mix.course.positionAfter(elapsed()) : m_mix.course.start;
}

void Transport::setEnd(Seconds end)
{
    if (end != m_mix.course.end) {
        rebaseCourse();
        m_mix.course.end = end;
        sendMix();
    }
}

void Transport::setLoop(std::optional<Range<Seconds>> loop)
{
    rebaseCourse();
    m_loop = loop && loop->length() >= Course::shortestLoop ? loop : std::nullopt;
    applyLoop();
    if (isPlaying() && m_loop && m_mix.course.start >= m_loop->end) {
        startRun(m_loop->begin);
    } else {
        refreshTicks();
    }
}

void Transport::setRate(double rate)
{
    rebaseCourse();
    m_mix.course.rate = std::clamp(rate, Course::slowestRate, Course::fastestRate);
    sendMix();
    emit rateChanged();
}

void Transport::setKeepsPitch(bool keeps)
{
    m_mix.keepsPitch = keeps;
    sendMix();
}

void Transport::setVolume(double volume)
{
    m_mix.volume = std::clamp(volume, 0.0, 1.0);
    sendMix();
}

void Transport::setTickVolume(double volume)
{
    m_mix.tickVolume = std::clamp(volume, 0.0, 1.0);
    sendMix();
}

void Transport::setSound(std::shared_ptr<const Sound> sound)
{
    m_mix.sound = std::move(sound);
    sendMix();
}

void Transport::setSoundLead(Seconds lead)
{
    m_mix.soundLead = lead;
    sendMix();
}

void Transport::setTickSource(TickSource source)
{
    m_tickSource = std::move(source);
    refreshTicks();
}

void Transport::refreshTicks()
{
    if (isPlaying()) {
        fetchTicks();
        sendMix();
    }
}

/// How much of this run has been heard.
Seconds Transport::elapsed() const
{
    if (m_runStartTime) {
        m_elapsed = std::max(m_elapsed, m_clock() - *m_runStartTime - m_latency);
    }
    return m_elapsed;
}

/// The sound's own, so that its samples reach the device untouched.
int Transport::wantedSampleRate() const
{
    constexpr int usualRate = 44'100;
    const int known = m_mix.sound ? m_mix.sound->sampleRate() : 0;
    return known > 0 ? known : usualRate;
}

void Transport::startRun(Seconds position)
{
    ++m_run;
    m_sampleRate = wantedSampleRate();
    m_elapsed = {};
    m_runStartTime = m_output ? std::nullopt : std::optional(m_clock());
    m_mix.course.start = m_loop && position >= m_loop->end ? m_loop->begin : position;
    m_mix.course.elapsed = {};
    applyLoop();
    fetchTicks();
    if (m_output) {
        QMetaObject::invokeMethod(m_output, [output = m_output, run = m_run, rate = m_sampleRate,
                                             mix = m_mix]() mutable { output->start(run, rate, std::move(mix)); });
    }
}

/// Restates the course from the present, so that a change to it leaves the position where it is.
void Transport::rebaseCourse()
{
    m_mix.course.start = position();
    m_mix.course.elapsed = m_elapsed;
}

void Transport::applyLoop()
{
    m_mix.course.loop = m_loop;
    if (m_loop && m_output) {
        // A lap is a whole number of frames. The playhead's must be as long, or it would drift from the sound.
        const auto onFrame = [this](Seconds time) {
            return timeOfFrame(nearestFrame(time, m_sampleRate), m_sampleRate);
        };
        m_mix.course.loop = {onFrame(m_loop->begin), onFrame(m_loop->end)};
    }
}

void Transport::fetchTicks()
{
    m_elapsedAtFetch = elapsed();
    m_mix.ticks.clear();
    if (m_tickSource) {
        for (const Range<Seconds> range : upcoming(position(), m_loop)) {
            std::ranges::copy(m_tickSource(range), std::back_inserter(m_mix.ticks));
        }
    }
}

void Transport::sendMix()
{
    if (m_output && isPlaying()) {
        QMetaObject::invokeMethod(m_output,
                                  [output = m_output, mix = m_mix]() mutable { output->setMix(std::move(mix)); });
    }
}

void Transport::advance()
{
    const Seconds now = position();
    if (m_output && m_sampleRate != wantedSampleRate()) {
        startRun(now);
    } else if (elapsed() - m_elapsedAtFetch >= tickFetchInterval) {
        refreshTicks();
    }
    emit advanced(now);
    // A receiver may have moved the playhead.
    if (m_mix.course.isOverAt(now) && m_mix.course.isOverAt(position())) {
        pause();
    }
}

void Transport::createOutput()
{
    m_output = new AudioOutput;
    m_output->moveToThread(&m_audioThread);
    connect(&m_audioThread, &QThread::finished, m_output, &QObject::deleteLater);
    connect(m_output, &AudioOutput::synchronized, this, [this](int run, double startTime) {
        if (run == m_run) {
            m_runStartTime = Seconds(startTime);
            setSilenceReason({});
        }
    });
    connect(m_output, &AudioOutput::failed, this, [this](int run, const QString& reason) {
        if (run == m_run) {
            m_runStartTime = m_runStartTime.value_or(m_clock()); // The playhead goes on by the steady clock.
            setSilenceReason(reason);
        }
    });
    connect(m_output, &AudioOutput::returned, this, [this](int run) {
        if (run == m_run && isPlaying()) {
            startRun(position());
        }
    });
    m_audioThread.setObjectName("Audio");
    m_audioThread.start(QThread::TimeCriticalPriority);
}

void Transport::setSilenceReason(const QString& reason)
{
    if (std::exchange(m_silenceReason, reason) != reason) {
        emit silenceReasonChanged();
    }
}

} // namespace footwork
