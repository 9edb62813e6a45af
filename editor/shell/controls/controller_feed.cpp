#include "editor/shell/controls/controller_feed.h"

namespace footwork {

using namespace std::chrono_literals;

ControllerFeed::ControllerFeed()
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &ControllerFeed::poll);
}

std::shared_ptr<void> ControllerFeed::listen(bool isEager)
{
    int& count = isEager ? m_eagerListeners : m_listeners;
    ++count;
    pace();
    return {this, [this, &count](void*) {
                --count;
                pace();
            }};
}

void ControllerFeed::poll()
{
    for (const ControlChange& change : m_controllers.poll()) {
        std::erase_if(m_held,
                      [&](const ControlChange& c) { return c.device == change.device && c.control == change.control; });
        if (change.isDown) {
            m_held.push_back(change);
        }
        emit changed(change);
    }
    if (const QStringList names = m_controllers.names(); std::exchange(m_names, names) != names) {
        emit namesChanged();
    }
}

void ControllerFeed::pace()
{
    if (m_listeners + m_eagerListeners == 0) {
        m_timer.stop();
    } else {
        m_timer.start(m_eagerListeners > 0 ? 4ms : 250ms);
    }
}

} // namespace footwork
