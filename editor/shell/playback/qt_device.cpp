#include "editor/shell/playback/sound_device.h"

#include <QAudioSink>
#include <QMediaDevices>

namespace footwork {
namespace {

class QtDevice : public SoundDevice {
public:
    QtDevice(const QAudioDevice& device, const QAudioFormat& format) : m_sink(new QAudioSink(device, format))
    {
        m_sink->setBufferSize(format.bytesForDuration(bufferLength.count()));
        m_input = m_sink->start();
        if (!m_input || m_sink->state() == QAudio::StoppedState) {
            throw Failure("no-sound-device",
                          Text::tr("The sound device \"%1\" could not be opened.").arg(device.description()));
        }
    }
    QtDevice(const QtDevice&) = delete;
    QtDevice& operator=(const QtDevice&) = delete;
    ~QtDevice() override { m_sink->stop(); }

    int sampleRate() const override { return m_sink->format().sampleRate(); }

    std::size_t room() override
    {
        flush();
        return m_unwritten.isEmpty() ? static_cast<std::size_t>(m_sink->bytesFree()) / sizeof(StereoSample) : 0;
    }

    void write(std::span<const StereoSample> frames) override
    {
        m_unwritten += QByteArrayView(std::as_bytes(frames).data(), static_cast<qsizetype>(frames.size_bytes()));
        flush();
    }

    Seconds played() const override { return Seconds(static_cast<double>(m_sink->processedUSecs()) / 1e6); }

private:
    void flush()
    {
        if (m_sink->state() == QAudio::StoppedState) {
            throw lost();
        }
        if (!m_unwritten.isEmpty()) {
            m_unwritten.remove(0, std::max<qint64>(m_input->write(m_unwritten), 0));
        }
    }

    /// A sink's destructor may process events, which must not happen in the middle of a call.
    QScopedPointer<QAudioSink, QScopedPointerDeleteLater> m_sink;
    QIODevice* m_input = nullptr;
    QByteArray m_unwritten; ///< When the device took only part of a write.
};

} // namespace

std::unique_ptr<SoundDevice> openQtDevice(int sampleRate)
{
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull()) {
        throw SoundDevice::missing();
    }
    QAudioFormat format;
    format.setSampleFormat(QAudioFormat::Int16);
    format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
    format.setSampleRate(sampleRate);
    if (!device.isFormatSupported(format)) {
        format.setSampleRate(device.preferredFormat().sampleRate());
    }
    return std::make_unique<QtDevice>(device, format);
}

} // namespace footwork
