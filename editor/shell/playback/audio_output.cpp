#include "editor/shell/playback/audio_output.h"

#include "editor/shell/playback/pitch_keeper.h"

#include <QAudioSink>
#include <QMediaDevices>

namespace footwork {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::microseconds bufferLength = 40ms;
/// A device that takes nothing for this long is gone. Wireless ones can need a second or two to wake.
constexpr Seconds longestStall(3);
constexpr std::chrono::milliseconds longestReply = 5s;

} // namespace

Seconds steadyTime()
{
    return Seconds(std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count());
}

AudioOutput::Stream::Stream(int rate, QAudioSink* openSink, QIODevice* openDevice)
    : sampleRate(rate),
      sink(openSink),
      device(openDevice),
      mixer(rate, makePitchKeeper(rate)),
      buffer(static_cast<std::size_t>(rate))
{
}

AudioOutput::AudioOutput() : m_timer(this)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(4ms);
    connect(&m_timer, &QTimer::timeout, this, &AudioOutput::feed);
}

void AudioOutput::start(int run, int sampleRate, Mix mix)
{
    m_run = run;
    if (!m_stream || sampleRate != m_requestedRate) {
        open(sampleRate);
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
    if (m_stream) {
        m_stream->mixer.setMix(std::move(mix));
    }
}

void AudioOutput::stop()
{
    m_timer.stop();
    if (m_stream) {
        m_stream->sink->stop();
        // A sink's destructor processes events, which must not happen in the middle of a call.
        // After a dropout, Qt 6.4 also leaves PulseAudio a callback into the sink, which may come after the stop.
        QTimer::singleShot(longestReply, m_stream->sink, &QObject::deleteLater);
        m_stream.reset();
    }
}

void AudioOutput::open(int sampleRate)
{
    stop();
    m_requestedRate = sampleRate;
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull()) {
        fail(tr("No sound device was found."));
        return;
    }
    QAudioFormat format;
    format.setSampleFormat(QAudioFormat::Int16);
    format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
    format.setSampleRate(sampleRate);
    if (!device.isFormatSupported(format)) {
        format.setSampleRate(device.preferredFormat().sampleRate());
    }
    // No parent: Qt 6.4 would give it the sink's back end too, and both of them would delete that.
    auto* sink = new QAudioSink(device, format);
    sink->setBufferSize(format.bytesForDuration(bufferLength.count()));
    // Push mode, because pull mode plays nothing on PulseAudio with a buffer this short.
    QIODevice* input = sink->start();
    if (!input || sink->state() == QAudio::StoppedState) {
        sink->deleteLater();
        fail(tr("The sound device \"%1\" could not be opened.").arg(device.description()));
        return;
    }
    m_stream = std::make_unique<Stream>(format.sampleRate(), sink, input);
    m_timer.start();
}

void AudioOutput::fail(const QString& reason)
{
    stop();
    emit failed(m_run, reason);
}

void AudioOutput::feed()
{
    Stream& stream = *m_stream;
    const qsizetype room = stream.sink->state() == QAudio::StoppedState ? -1 : stream.sink->bytesFree();
    if (room > 0) {
        if (stream.unwritten.isEmpty()) {
            const std::size_t count =
                std::min(static_cast<std::size_t>(room) / sizeof(StereoSample), stream.buffer.size());
            const std::span frames = std::span(stream.buffer).first(count);
            stream.mixer.render(frames);
            stream.rendered += AudioFrame(std::ssize(frames));
            stream.unwritten =
                QByteArrayView(std::as_bytes(frames).data(), static_cast<qsizetype>(frames.size_bytes()));
        }
        const qint64 written = stream.device->write(stream.unwritten.data(), stream.unwritten.size());
        if (written > 0) {
            stream.unwritten = stream.unwritten.sliced(written);
            stream.lastWriteTime = steadyTime();
        }
    }
    if (room < 0 || steadyTime() - stream.lastWriteTime > longestStall) {
        fail(tr("The sound device was lost."));
    } else {
        synchronize();
    }
}

void AudioOutput::synchronize()
{
    Stream& stream = *m_stream;
    const Seconds played(static_cast<double>(stream.sink->processedUSecs()) / 1e6);
    if (played <= Seconds()) {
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
