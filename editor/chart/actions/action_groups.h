#pragma once

#include "editor/chart/actions/chart_actions.h"

// Groups of commands that the chart editor's menus take in.
namespace footwork {

/// Cut, copy and the ways to paste.
QList<QAction*> makeClipboardActions(const ActionKit& kit);
/// The menus that select by type, quantisation, column and kind of segment.
QList<QAction*> makeSelectByMenus(const ActionKit& kit);
QList<QAction*> makeTransformActions(const ActionKit& kit);
/// The columns' keys, and auto-advance.
QList<QAction*> makeEntryActions(const ActionKit& kit);
/// To notes, streams, beats and the ends of the selection.
QList<QAction*> makeJumpActions(const ActionKit& kit);

/// The editor's action with this id, which has been made already.
inline QAction* findAction(const ActionKit& kit, const char* id)
{
    return kit.editor.findChild<QAction*>(id, Qt::FindDirectChildrenOnly);
}

/// The plural of each type that can be placed, with its mnemonic.
std::vector<std::pair<NoteType, QString>> noteTypeNames();

/// Gives the timeline a menu for a right click, while the key preset wants one.
void addContextMenu(const ActionKit& kit, const QList<QAction*>& transforms);

} // namespace footwork
