#pragma once

#include <QTimer>

#include <chrono>

namespace footwork {

/// Times out once, a while after it was last started. So a burst of changes leads to one piece of work.
class OneShotTimer : public QTimer {
public:
    /// With no delay, it times out as soon as the waiting events are handled.
    explicit OneShotTimer(std::chrono::milliseconds delay = {})
    {
        setSingleShot(true);
        setInterval(delay);
    }

    template <class Sender, class Signal>
    void startOn(const Sender* sender, Signal signal)
    {
        connect(sender, signal, this, qOverload<>(&QTimer::start));
    }
};

} // namespace footwork
