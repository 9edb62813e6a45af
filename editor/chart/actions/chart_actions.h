#pragma once

#include "editor/chart/timeline/timeline_view.h"
#include "editor/shell/action_maker.h"

// The chart editor's commands: each one's name, keys, effect and the rule for when it is available, stated together.
namespace footwork {

/// What the commands are made with.
struct ActionKit : ActionMaker {
    ChartState& state;
    TimelineView& timeline;

    QAction* timelineAction(const ActionSpec& spec, std::function<void()> run) const
    {
        return actionIn(timeline, spec, std::move(run));
    }
};

QList<QAction*> makeFileActions(const ActionKit& kit);
QList<QAction*> makeEditActions(const ActionKit& kit);
QList<QAction*> makeViewActions(const ActionKit& kit);
QList<QAction*> makePreviewActions(const ActionKit& kit);
QList<QAction*> makeGoActions(const ActionKit& kit);
QList<QAction*> makeNoteActions(const ActionKit& kit);
QList<QAction*> makeTimingActions(const ActionKit& kit);
QList<QAction*> makeChartActions(const ActionKit& kit);
QList<QAction*> makePlaybackActions(const ActionKit& kit);

/// The controls beside the transport, made from the actions above.
QList<QAction*> makeToolBar(const ActionKit& kit);

/// The pens in the order that N and M step through them, with their names.
std::vector<std::pair<NoteType, QString>> penChoices();

void askForCustomSnap(const ActionKit& kit);

} // namespace footwork
