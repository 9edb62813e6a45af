#pragma once

#include "core/demo/run.h"
#include "editor/shell/one_shot_timer.h"

#include <QDeadlineTimer>

namespace footwork::demo {

/// Pauses a run once it has had as much of the processor as the window can spare at a time.
Pause afterOneSlice();

/// A demo's run on its level. One that takes long is played a slice at a time, between the window's events.
class Replay : public QObject {
    Q_OBJECT

public:
    Replay();

    /// Null without a level.
    const Run* run() const { return m_run.get(); }
    const Run* earlierRun() const { return m_earlierRun.get(); }
    /// Empty until the run is played out.
    std::optional<Frame> difference() const { return m_difference; }

    /// After an edit of the level, the run before it is kept to compare with.
    void setLevel(const std::optional<Level>& level, const Inputs& inputs, bool isEdit);
    void setInputs(const Inputs& inputs);

signals:
    /// More of the run has been played, with no edit.
    void advanced();

private:
    void compare(const Inputs& inputs);

    std::unique_ptr<Run> m_run;
    std::unique_ptr<Run> m_earlierRun;
    std::optional<Frame> m_difference;
    OneShotTimer m_nextSlice;
    QDeadlineTimer m_nextNews;
};

} // namespace footwork::demo
