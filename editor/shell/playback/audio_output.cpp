#include "editor/shell/playback/audio_output.h"

#include "editor/shell/playback/pitch_keeper.h"
#include "editor/shell/playback/sound_device.h"

namespace footwork {
namespace {

using namespace std::chrono_literals;

/// A device that takes nothing for this long is gone. Wireless ones can need a second or two to wake.
constexpr Seconds longestStall(3);

#ifdef Q_OS_LINUX
constexpr auto openDevice = openPulseDevice;
#else
constexpr auto openDevice = openQtDevice;
#endif

} // namespace

Seconds steadyTime()
{
    return Seconds(std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count());
}

/// What lasts as long as the device is open.
struct AudioOutput::Stream {
    explicit Stream(int wantedRate) : device(openDevice(wantedRate)) {}

    std::unique_ptr<SoundDevice> device;
    int sampleRate = device->sampleRate();
    Mixer mixer{sampleRate, makePitchKeeper(sampleRate)};
    std::vector<StereoSample> buffer = std::vector<StereoSample>(static_cast<std::size_t>(sampleRate));
    AudioFrame rendered;
    AudioFrame runStart;
    Seconds lastWriteTime = steadyTime();
    std::optional<Seconds> startTime; ///< When the stream's first frame came out, smoothed.
    std::optional<Seconds> reportedStartTime;
};

AudioOutput::AudioOutput() : m_timer(this), m_retry(this)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(4ms);
    connect(&m_timer, &QTimer::timeout, this, &AudioOutput::feed);
    m_retry.setInterval(1s);
    connect(&m_retry, &QTimer::timeout, this, &AudioOutput::open);
}

AudioOutput::~AudioOutput() = default;

void AudioOutput::start(int run, int sampleRate, Mix mix)
{
    m_run = run;
    m_hasFailed = false;
    if (std::exchange(m_requestedRate, sampleRate) != sampleRate || !m_stream) {
        open();
    }
    if (m_stream) {
        m_stream->runStart = m_stream->rendered;
        m_stream->reportedStartTime.reset();
        m_stream->mixer.rewind();
        m_stream->mixer.setMix(std::move(mix));
        feed();
    }
}

void AudioOutput::setMix(Mix mix)
{
    if (m_stream && !m_hasFailed) {
        m_stream->mixer.setMix(std::move(mix));
    }
}

void AudioOutput::stop()
{
    m_timer.stop();
    m_retry.stop();
    m_stream.reset();
}

void AudioOutput::open()
{
    stop();
    try {
        m_stream = std::make_unique<Stream>(m_requestedRate);
        m_timer.start();
    } catch (const Failure& failure) {
        fail(failure.diagnostic().message);
    }
}

void AudioOutput::fail(const QString& reason)
{
    stop();
    m_retry.start();
    if (!std::exchange(m_hasFailed, true)) {
        emit failed(m_run, reason);
    }
}

void AudioOutput::feed()
{
    Stream& stream = *m_stream;
    try {
        if (const std::size_t count = std::min(stream.device->room(), stream.buffer.size()); count > 0) {
            const std::span frames = std::span(stream.buffer).first(count);
            stream.mixer.render(frames);
            stream.rendered += AudioFrame(std::ssize(frames));
            stream.device->write(frames);
            stream.lastWriteTime = steadyTime();
        } else if (steadyTime() - stream.lastWriteTime > longestStall) {
            throw SoundDevice::lost();
        }
        synchronize();
    } catch (const Failure& failure) {
        fail(failure.diagnostic().message);
    }
}

void AudioOutput::synchronize()
{
    Stream& stream = *m_stream;
    const Seconds played = stream.device->played();
    if (played <= Seconds()) {
        return;
    }
    if (m_hasFailed) {
        emit returned(m_run);
        return;
    }
    // The device's clock jitters by tens of milliseconds at first, so it is followed gently. More than that is a
    // dropout.
    constexpr double largestJitter = 0.05;
    constexpr double pull = 0.02;
    const Seconds measured = steadyTime() - played;
    const Seconds error = stream.startTime.value_or(measured) - measured;
    const Seconds smoothed = std::abs(error.value) > largestJitter ? measured : measured + error * (1 - pull);
    stream.startTime = smoothed;

    constexpr double worthReporting = 0.0002;
    if (!stream.reportedStartTime || std::abs((smoothed - *stream.reportedStartTime).value) > worthReporting) {
        stream.reportedStartTime = smoothed;
        emit synchronized(m_run, (smoothed + timeOfFrame(stream.runStart, stream.sampleRate)).value);
    }
}

} // namespace footwork
