#include "core/theme/actors/tween_queue.h"

namespace footwork::theme {

double TweenQueue::timeLeft() const
{
    double total = 0;
    for (const Tween& tween : m_tweens) {
        total += tween.timeLeft;
    }
    return total;
}

void TweenQueue::add(double duration, const Curve& curve)
{
    // 3.9 keeps the cue in the state, so later steps inherit it.
    const bool inheritsCue = m_dialect == Dialect::Sm39 && !m_tweens.empty();
    m_tweens.push_back({++m_lastId, duration, duration, curve, destination(), inheritsCue ? m_tweens.back().cue : ""});
}

void TweenQueue::addCue(std::string cue)
{
    add(0, {});
    m_tweens.back().cue = std::move(cue);
}

void TweenQueue::stop()
{
    m_tweens.clear();
}

void TweenQueue::finish()
{
    m_current = destination();
    m_tweens.clear();
}

void TweenQueue::hurry(double factor)
{
    for (Tween& tween : m_tweens) {
        tween.duration *= factor;
        tween.timeLeft *= factor;
    }
}

bool TweenQueue::update(double seconds, const TweenListener& listener)
{
    constexpr int mostNewTweens = 1000;
    const int lastAllowed = m_lastId + mostNewTweens;
    while (!m_tweens.empty() && seconds > 0) {
        if (m_lastId > lastAllowed) {
            return false;
        }
        const Tween& tween = m_tweens.front();
        std::string cue;
        if (tween.timeLeft == tween.duration) {
            m_start = m_current;
            cue = listener.runCue ? tween.cue : "";
            if (listener.began) {
                listener.began(tween, seconds);
            }
        }
        const bool runsFirst = m_dialect != Dialect::Sm5;
        const int id = tween.id;
        if (!cue.empty() && runsFirst) {
            listener.runCue(cue);
        }
        if (!m_tweens.empty() && m_tweens.front().id == id) {
            seconds = spend(seconds);
        }
        if (!cue.empty() && !runsFirst) {
            listener.runCue(cue);
        }
    }
    return true;
}

double TweenQueue::spend(double seconds)
{
    Tween& tween = m_tweens.front();
    if (seconds < tween.timeLeft) {
        tween.timeLeft -= seconds;
        m_current = mix(m_start, tween.target, tween.curve.at(1 - tween.timeLeft / tween.duration));
        return 0;
    }
    seconds -= std::max(0.0, tween.timeLeft);
    m_current = tween.target;
    m_tweens.erase(m_tweens.begin());
    return seconds;
}

} // namespace footwork::theme
