#pragma once

#include "core/demo/input.h"

#include <QString>

#include <map>

namespace footwork::demo {

/// Turns presses and releases, which come at any time, into the keys of each frame.
class InputSampler {
public:
    /// `source` names a physical key or button. A key is down while any of its sources is.
    void press(const QString& source, Key key);
    void release(const QString& source);
    /// The source is down, and its last release did not happen.
    void resume(const QString& source, Key key);
    /// Also forgets the taps that no frame has taken yet.
    void releaseAll() { *this = {}; }

    Input held() const;
    /// Whether a key was pressed that no frame has taken yet.
    bool hasPress() const { return m_pressed != Input(); }
    /// The next frame's keys, without a trigger. A tap that ended since the last frame still gets this one. When time
    /// is running, so does a release that ended: it is the gap between two jumps.
    Input sample(bool isRunning);

private:
    std::map<QString, Key> m_sources;
    Input m_pressed;
    Input m_released;
    Input m_last;
};

} // namespace footwork::demo
