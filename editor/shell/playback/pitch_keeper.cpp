#include "editor/shell/playback/pitch_keeper.h"

#include <rubberband/RubberBandStretcher.h>

#include <algorithm>

namespace footwork {
namespace {

using Engine = RubberBand::RubberBandStretcher;

/// Slowing down draws an attack out to both sides. Measured on clicks and kicks, it starts this many frames early
/// for each time that the music's length is added: 20 ms at 0.25x.
constexpr double earlyFramesPerStretch = 300;

class PitchKeeper : public Stretcher {
public:
    explicit PitchKeeper(int sampleRate) : m_sampleRate(static_cast<std::size_t>(sampleRate)) {}

    void restart(double rate, Source source) override
    {
        m_engine = std::make_unique<Engine>(
            m_sampleRate, 2, Engine::OptionProcessRealTime | Engine::OptionEngineFiner | Engine::OptionChannelsTogether,
            1 / rate);
        m_source = std::move(source);
        // The music before the start pads better than silence, which would be heard as an attack.
        m_read = -static_cast<double>(m_engine->getPreferredStartPad());
        m_next = m_count = 0;
        const double delay =
            static_cast<double>(m_engine->getStartDelay()) - earlyFramesPerStretch * std::max(1 / rate - 1, 0.0);
        for (int frame = 0; frame < delay; ++frame) {
            next();
        }
    }

    Frame next() override
    {
        if (m_next == m_count) {
            refill();
        }
        const std::size_t index = m_next++;
        return {m_left.at(index), m_right.at(index)};
    }

private:
    static constexpr std::size_t blockSize = 512;

    void refill()
    {
        const std::array channels{m_left.data(), m_right.data()};
        while (m_engine->available() <= 0) {
            const std::size_t count = std::clamp<std::size_t>(m_engine->getSamplesRequired(), 1, blockSize);
            for (std::size_t index = 0; index < count; ++index) {
                const Frame frame = m_source(m_read++);
                m_left.at(index) = frame[0];
                m_right.at(index) = frame[1];
            }
            m_engine->process(channels.data(), count, false);
        }
        m_next = 0;
        m_count =
            m_engine->retrieve(channels.data(), std::min(static_cast<std::size_t>(m_engine->available()), blockSize));
    }

    std::size_t m_sampleRate;
    std::unique_ptr<Engine> m_engine;
    Source m_source;
    double m_read = 0;
    std::array<float, blockSize> m_left{}; ///< On the way in, and then on the way out.
    std::array<float, blockSize> m_right{};
    std::size_t m_next = 0;
    std::size_t m_count = 0;
};

} // namespace

std::unique_ptr<Stretcher> makePitchKeeper(int sampleRate)
{
    return std::make_unique<PitchKeeper>(sampleRate);
}

} // namespace footwork
