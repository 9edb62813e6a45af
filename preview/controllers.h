#pragma once

#include <QStringList>

#include <memory>
#include <vector>

namespace footwork {

/// A button, or one way of an axis, that went down or up.
struct ControlChange {
    int device = 0;
    /// SDL's name for it, such as `a`, `dpleft` or `-leftx`. On a joystick that SDL has no layout for, as many dance
    /// pads are, it is numbered: `button3`, `hat0left` or `-axis1`.
    QString control;
    bool isDown = false;
    /// From 0: the first that was free when the controller was plugged in.
    int place = 0;
};

/// The game controllers that are plugged in, now or later. SDL has one queue of events, so a program has one of these.
class Controllers {
public:
    Controllers();
    ~Controllers();

    /// What happened since the last call, in order. Unplugging a controller releases all that it held.
    std::vector<ControlChange> poll();
    /// As of the last poll.
    QStringList names() const;

private:
    class Pads;
    std::unique_ptr<Pads> m_pads; ///< Made at the first poll.
};

} // namespace footwork
