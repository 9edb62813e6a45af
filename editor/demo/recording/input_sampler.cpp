#include "editor/demo/recording/input_sampler.h"

#include "editor/demo/recording/bindings.h"

namespace footwork::demo {

void InputSampler::press(const QString& source, Key key)
{
    if (!held().has(key)) {
        m_pressed = m_pressed.with(key);
    }
    m_sources[source] = key;
}

void InputSampler::release(const QString& source)
{
    if (const auto gone = m_sources.extract(source); gone && !held().has(gone.mapped())) {
        m_released = m_released.with(gone.mapped());
    }
}

void InputSampler::resume(const QString& source, Key key)
{
    m_sources[source] = key;
    m_released = m_released.with(key, false);
}

Input InputSampler::held() const
{
    Input input;
    for (const auto& [source, key] : m_sources) {
        input = input.with(key);
    }
    return input;
}

Input InputSampler::sample(bool isRunning)
{
    for (const Key key : playedKeys) {
        const bool isGap = isRunning && m_last.has(key) && m_released.has(key);
        m_last = m_last.with(key, !isGap && (held().has(key) || m_pressed.has(key)));
        m_pressed = m_pressed.with(key, isGap && m_pressed.has(key));
    }
    m_released = {};
    return m_last;
}

} // namespace footwork::demo
