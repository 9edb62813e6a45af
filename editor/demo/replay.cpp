#include "editor/demo/replay.h"

#include "core/demo/edits/guides.h"

#include <ctime>

namespace footwork::demo {

Pause afterOneSlice()
{
    // Not the wall's time, so that on a busy computer too a usual run is whole at once.
    constexpr std::clock_t slice = CLOCKS_PER_SEC * 12 / 1000;
    return [start = std::clock()] { return std::clock() - start > slice; };
}

Replay::Replay()
{
    connect(&m_nextSlice, &QTimer::timeout, this, [this] {
        constexpr std::chrono::milliseconds newsInterval(200);
        m_run->playOn(afterOneSlice());
        compare(m_run->inputs());
        // Drawing after every slice would leave little time for playing.
        if (m_run->isPlayedOut() || m_nextNews.hasExpired()) {
            m_nextNews.setRemainingTime(newsInterval);
            emit advanced();
        }
    });
}

void Replay::setLevel(const std::optional<Level>& level, const Inputs& inputs, bool isEdit)
{
    std::unique_ptr<Run> replaced =
        std::exchange(m_run, level ? std::make_unique<Run>(*level, inputs, afterOneSlice()) : nullptr);
    if (!isEdit) {
        m_earlierRun.reset();
    } else if (!m_earlierRun && replaced && replaced->isPlayedOut()) {
        m_earlierRun = std::move(replaced);
    }
    compare(inputs);
}

void Replay::setInputs(const Inputs& inputs)
{
    if (m_run && m_run->inputs() != inputs) {
        m_run->setInputs(inputs, afterOneSlice());
    }
    compare(inputs);
}

void Replay::compare(const Inputs& inputs)
{
    if (m_earlierRun && (inputs.empty() || m_earlierRun->inputs() != inputs)) {
        m_earlierRun.reset();
    }
    const bool isWhole = m_run && m_run->isPlayedOut();
    m_difference = isWhole && m_earlierRun ? firstDifference(*m_earlierRun, *m_run) : std::nullopt;
    m_run && !isWhole ? m_nextSlice.start() : m_nextSlice.stop();
}

} // namespace footwork::demo
