#include "editor/shell/playback/sound_device.h"

#include <pulse/pulseaudio.h>

#include <bit>

namespace footwork {
namespace {

/// It has its own connection and no thread, so nothing of a server that has gone outlives it.
class PulseDevice : public SoundDevice {
public:
    explicit PulseDevice(int sampleRate)
        : m_format{PA_SAMPLE_S16NE, std::min(static_cast<std::uint32_t>(sampleRate), PA_RATE_MAX), 2}
    {
        if (m_loop) {
            m_context.reset(pa_context_new(pa_mainloop_get_api(m_loop.get()), "Footwork"));
        }
        if (!m_context || pa_context_connect(m_context.get(), nullptr, PA_CONTEXT_NOFLAGS, nullptr) < 0) {
            throw missing();
        }
    }

    int sampleRate() const override { return static_cast<int>(m_format.rate); }

    std::size_t room() override
    {
        serve();
        return m_isReady ? pa_stream_writable_size(m_stream.get()) / sizeof(StereoSample) : 0;
    }

    void write(std::span<const StereoSample> frames) override
    {
        if (pa_stream_write(m_stream.get(), frames.data(), frames.size_bytes(), nullptr, 0, PA_SEEK_RELATIVE) < 0) {
            throw lost();
        }
        m_writtenBytes += static_cast<std::int64_t>(frames.size_bytes());
        serve();
    }

    Seconds played() const override
    {
        const pa_timing_info* timing = m_isReady ? pa_stream_get_timing_info(m_stream.get()) : nullptr;
        if (!timing || timing->playing == 0) {
            return {};
        }
        const Seconds heardThen = timeOfBytes(timing->read_index) - secondsOf(timing->sink_usec);
        return std::min(heardThen + secondsOf(pa_timeval_age(&timing->timestamp)), timeOfBytes(m_writtenBytes));
    }

private:
    static Seconds secondsOf(pa_usec_t time) { return Seconds(static_cast<double>(time) / 1e6); }

    Seconds timeOfBytes(std::int64_t bytes) const
    {
        return timeOfFrame(AudioFrame(bytes / std::int64_t{sizeof(StereoSample)}), sampleRate());
    }

    /// Sends and takes what is due. While opening it waits a moment for each reply, so that sound starts soon.
    void serve()
    {
        constexpr int replyMicroseconds = 2000;
        while (pa_mainloop_prepare(m_loop.get(), m_isReady ? 0 : replyMicroseconds) >= 0 &&
               pa_mainloop_poll(m_loop.get()) >= 0 && pa_mainloop_dispatch(m_loop.get()) > 0) {
            followState();
        }
    }

    void followState()
    {
        const pa_context_state_t server = pa_context_get_state(m_context.get());
        if (!m_stream && server == PA_CONTEXT_READY) {
            connectStream();
        }
        const pa_stream_state_t stream = m_stream ? pa_stream_get_state(m_stream.get()) : PA_STREAM_CREATING;
        if (!PA_CONTEXT_IS_GOOD(server) || !PA_STREAM_IS_GOOD(stream)) {
            throw m_isReady ? lost() : missing();
        }
        m_isReady = stream == PA_STREAM_READY;
    }

    void connectStream()
    {
        constexpr auto any = static_cast<std::uint32_t>(-1);
        const auto length = static_cast<std::uint32_t>(pa_usec_to_bytes(bufferLength.count(), &m_format));
        const pa_buffer_attr buffer{any, length, any, any, any};
        const auto flags = std::bit_cast<pa_stream_flags_t>(PA_STREAM_AUTO_TIMING_UPDATE | PA_STREAM_ADJUST_LATENCY);
        m_stream.reset(pa_stream_new(m_context.get(), "Playback", &m_format, nullptr));
        if (!m_stream || pa_stream_connect_playback(m_stream.get(), nullptr, &buffer, flags, nullptr, nullptr) < 0) {
            throw missing();
        }
    }

    static void close(pa_context* context)
    {
        pa_context_disconnect(context);
        pa_context_unref(context);
    }

    pa_sample_spec m_format;
    std::unique_ptr<pa_mainloop, decltype(&pa_mainloop_free)> m_loop{pa_mainloop_new(), pa_mainloop_free};
    std::unique_ptr<pa_context, void (*)(pa_context*)> m_context{nullptr, close};
    std::unique_ptr<pa_stream, decltype(&pa_stream_unref)> m_stream{nullptr, pa_stream_unref};
    std::int64_t m_writtenBytes = 0;
    bool m_isReady = false;
};

} // namespace

std::unique_ptr<SoundDevice> openPulseDevice(int sampleRate)
{
    return std::make_unique<PulseDevice>(sampleRate);
}

} // namespace footwork
