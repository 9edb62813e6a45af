#include "core/audio/mixer.h"

#include "core/audio/tick_sound.h"

#include <utility>

namespace footwork {

Mixer::Mixer(int sampleRate, std::unique_ptr<Stretcher> stretcher)
    : m_sampleRate(sampleRate),
      m_tickSounds{synthesizeTick(Tick::Kind::Note, sampleRate), synthesizeTick(Tick::Kind::Beat, sampleRate),
                   synthesizeTick(Tick::Kind::Bar, sampleRate)},
      m_stretcher(std::move(stretcher))
{
}

void Mixer::setMix(Mix mix)
{
    const auto music = [this] {
        return std::tuple(m_mix.sound.get(), m_mix.keepsPitch, m_mix.course.rate, m_loop, m_soundLead);
    };
    const auto musicBefore = music();
    const double positionBefore = currentPosition();

    m_mix = std::move(mix);
    m_soundLead = positionOf(m_mix.soundLead);
    const Course& course = m_mix.course;
    m_origin = positionOf(course.start - course.elapsed * course.rate);
    m_end = course.loop ? std::numeric_limits<double>::infinity() : positionOf(course.end);
    m_loop.reset();
    if (course.loop) {
        const double begin = positionOf(course.loop->begin);
        // Longer than any step, so that each lap is noticed.
        m_loop = {begin, std::max(positionOf(course.loop->end), begin + Course::fastestRate + 1)};
    }
    // New ticks or volumes must not interrupt the stretcher. A restated course is rounded anew, by a frame or so.
    m_isStretching = m_isStretching && music() == musicBefore && std::abs(currentPosition() - positionBefore) <= 2;
}

void Mixer::rewind()
{
    m_elapsed = {};
    m_isStretching = false;
}

void Mixer::render(std::span<StereoSample> output)
{
    const auto volume = static_cast<float>(m_mix.volume);
    const auto tickVolume = static_cast<float>(m_mix.tickVolume);
    double position = currentPosition();
    auto tick = firstTickFrom(position);
    for (StereoSample& frame : output) {
        ++m_elapsed.value;
        const double next = currentPosition();
        if (m_loop && next < position) {
            const Range<double> loop = *m_loop;
            strikeTicks(tick, loop.end);
            tick = firstTickFrom(loop.begin);
        }
        tick = strikeTicks(tick, std::min(next, m_end));

        const float ticks = nextTickSample() * tickVolume;
        const auto mixed = [&](float music) {
            const float value = (music * volume + ticks) * fullScale;
            return static_cast<std::int16_t>(std::lrint(std::clamp(value, -fullScale, fullScale - 1)));
        };
        const auto [left, right] = nextMusicFrame(position);
        frame = {mixed(left), mixed(right)};
        position = next;
    }
}

double Mixer::positionOf(Seconds time) const
{
    return std::round(time.value * m_sampleRate);
}

double Mixer::currentPosition() const
{
    const double position = m_origin + static_cast<double>(m_elapsed.value) * m_mix.course.rate;
    return m_loop ? wrapped(position, *m_loop) : position;
}

Mixer::TickIterator Mixer::firstTickFrom(double position) const
{
    return std::ranges::partition_point(m_mix.ticks,
                                        [&](const Tick& tick) { return positionOf(tick.time) < position; });
}

Mixer::TickIterator Mixer::strikeTicks(TickIterator tick, double until)
{
    for (; tick != m_mix.ticks.end() && positionOf(tick->time) < until; ++tick) {
        const std::span<const float> sound = m_tickSounds.at(static_cast<std::size_t>(tick->kind));
        // The notes of a jump make one tick, not a louder one.
        if (std::ranges::none_of(m_voices, [&](auto voice) { return voice.data() == sound.data(); })) {
            *std::ranges::min_element(m_voices, {}, [](auto voice) { return voice.size(); }) = sound;
        }
    }
    return tick;
}

float Mixer::nextTickSample()
{
    float sum = 0;
    for (std::span<const float>& voice : m_voices) {
        if (!voice.empty()) {
            sum += voice.front();
            voice = voice.subspan(1);
        }
    }
    return sum;
}

Stretcher::Frame Mixer::nextMusicFrame(double position)
{
    if (!m_stretcher || !m_mix.sound || !m_mix.keepsPitch || m_mix.course.rate == 1) {
        return musicAt(position);
    }
    if (!std::exchange(m_isStretching, true)) {
        m_stretcher->restart(m_mix.course.rate, [this, start = std::round(position)](double frames) {
            return musicAt(m_loop ? wrapped(start + frames, *m_loop) : start + frames);
        });
    }
    return m_stretcher->next();
}

Stretcher::Frame Mixer::musicAt(double position) const
{
    if (!m_mix.sound || position >= m_end) {
        return {};
    }
    const double exact = (position + m_soundLead) * m_mix.sound->sampleRate() / m_sampleRate;
    if (exact < 0 || exact >= static_cast<double>(m_mix.sound->frames().value)) {
        return {};
    }
    const auto whole = static_cast<std::int64_t>(exact);
    const auto t = static_cast<float>(exact - static_cast<double>(whole));
    // A Catmull-Rom spline: far less hiss than a straight line, and it passes through the samples.
    const auto level = [&](int channel) {
        const auto at = [&](int offset) { return m_mix.sound->sample(AudioFrame(whole + offset), channel); };
        const float a = at(-1);
        const float b = at(0);
        const float c = at(1);
        const float d = at(2);
        return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    };
    return {level(0), level(1)};
}

} // namespace footwork
