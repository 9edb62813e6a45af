#pragma once

#include "editor/demo/recording/recorder.h"

namespace footwork::demo {

/// The frames that are selected in the roll.
class FrameSelection : public QObject {
    Q_OBJECT

public:
    Range<Frame> range() const { return m_range; }
    void set(Range<Frame> range)
    {
        if (std::exchange(m_range, range) != range) {
            emit changed();
        }
    }

signals:
    void changed();

private:
    Range<Frame> m_range;
};

/// What the views of one open file share.
struct DemoState {
    DemoState(std::unique_ptr<DemoDocument> opened, Transport& player, Settings& preferences, ControllerFeed& feed,
              const QString& dataFolder)
        : owned(std::move(opened)),
          transport(player),
          settings(preferences),
          controllers(feed),
          takes(document, dataFolder)
    {
    }

    /// The selection, or else the frame at the playhead.
    Range<Frame> target() const
    {
        return selection.range().empty() ? Range{playhead.frame(), playhead.frame() + Frame(1)} : selection.range();
    }

    std::unique_ptr<DemoDocument> owned;
    DemoDocument& document = *owned;
    Transport& transport;
    Settings& settings;
    ControllerFeed& controllers;
    Playhead playhead{transport};
    FrameSelection selection;
    Takes takes;
    Recorder recorder{document, transport, playhead, takes, settings, controllers};
};

} // namespace footwork::demo
