#pragma once

#include "editor/demo/building/workbench.h"
#include "editor/demo/recording/trial.h"
#include "editor/demo/takes.h"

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
        QObject::connect(&recorder, &Recorder::recorded, &takes, &Takes::keepRecording);
    }

    /// What the level view shows and the game's keys play: the trial's while there is one.
    const DemoDocument& shown() const { return trial.isOn() ? trial.document() : document; }
    Recorder& player() { return trial.isOn() ? trial.recorder() : recorder; }
    const Recorder& player() const { return trial.isOn() ? trial.recorder() : recorder; }
    /// Ends any recording or trial.
    void stopPlaying()
    {
        trial.end();
        recorder.stop();
    }

    void showDifference()
    {
        stopPlaying();
        transport.pause();
        playhead.seek(document.difference().value_or(playhead.frame()));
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
    Recorder recorder{document, transport, playhead, settings, controllers};
    Trial trial{document, transport, playhead, settings, controllers};
    Workbench workbench{document, settings};
};

} // namespace footwork::demo
