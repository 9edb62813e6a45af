#pragma once

#include "editor/chart/timeline/timeline_view.h"
#include "editor/shell/actions.h"
#include "editor/shell/editor.h"

// The chart editor's commands: each one's name, keys, effect and the rule for when it is available, stated together.
namespace footwork {

/// What the commands are made with.
struct ActionKit {
    Editor& editor;
    ChartState& state;
    TimelineView& timeline;

    /// An action whose keys work anywhere in the window.
    QAction* action(const ActionSpec& spec, std::function<void()> run) const;
    /// An action whose keys work only in the timeline, since lists and fields have uses for them too.
    QAction* timelineAction(const ActionSpec& spec, std::function<void()> run) const;
    QAction* toggle(const ActionSpec& spec, const Setting<bool>& setting) const;
    QAction* separator() const { return makeSeparator(&editor); }
    QMenu* menu(const QString& title, const QList<QAction*>& actions) const;

    /// Keeps the action enabled, or checked, while the rule holds.
    QAction* enabledWhen(std::function<bool()> rule, QAction* action) const;
    QAction* checkedWhen(std::function<bool()> rule, QAction* action) const;
};

QList<QAction*> makeFileActions(const ActionKit& kit);
QList<QAction*> makeEditActions(const ActionKit& kit);
QList<QAction*> makeViewActions(const ActionKit& kit);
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
