#include "core/chart/analysis/landmarks.h"
#include "editor/chart/actions/action_groups.h"
#include "editor/chart/chart_settings.h"

#include <QMenu>

namespace footwork {
namespace {

using Search = std::optional<Row> (*)(const NoteGrid&, Beat, int direction);

void jump(ChartState& state, Search search, int direction)
{
    if (const std::optional<Row> row = search(state.document.notes(), state.cursor.beat(), direction)) {
        state.cursor.moveTo(*row);
    }
}

} // namespace

QList<QAction*> makeEntryActions(const ActionKit& kit)
{
    NoteKeys& keys = kit.timeline.noteKeys();
    QList<QAction*> columns;
    for (std::size_t column = 0; column < NoteKeys::keyCount; ++column) {
        const QByteArray id = "notes.column." + QByteArray::number(column + 1);
        const QByteArray digit = QByteArray::number((column + 1) % 10);
        columns += kit.enabledWhen(
            [&document = kit.state.document, column] { return column < document.notes().size(); },
            kit.timelineAction({id.constData(), Text::tr("Column %1").arg(column + 1), digit.constData()},
                               [&keys, column] { keys.tap(column); }));
    }
    keys.setColumnActions(columns);
    return {kit.menu(Text::tr("Toggle a Note &In"), columns)->menuAction(),
            kit.toggle({"notes.autoAdvance", Text::tr("&Advance After Each Note"), "Shift+J"}, settings::autoAdvance)};
}

QList<QAction*> makeJumpActions(const ActionKit& kit)
{
    ChartState& state = kit.state;
    const auto down = [kit] { return kit.timeline.viewport().axis().direction(); };
    const auto stepBeats = [&cursor = state.cursor](int beats) {
        cursor.moveTo(Snap(4).stepped(cursor.beat(), beats));
    };
    const auto hasRows = [&state] { return !state.selection.rows().empty(); };
    const QList streams{
        kit.timelineAction({"go.streamUp", Text::tr("&Up to an End of a Stream"), "Ctrl+Up"},
                           [&state, down] { jump(state, nextStreamEdge, -down()); }),
        kit.timelineAction({"go.streamDown", Text::tr("&Down to an End of a Stream"), "Ctrl+Down"},
                           [&state, down] { jump(state, nextStreamEdge, down()); }),
        kit.timelineAction({"go.previousStream", Text::tr("&Previous Stream")},
                           [&state] { jump(state, nextStreamStart, -1); }),
        kit.timelineAction({"go.nextStream", Text::tr("&Next Stream")}, [&state] { jump(state, nextStreamStart, 1); })};
    return {
        kit.timelineAction({"go.beatUp", Text::tr("Up a Be&at"), "Shift+PgUp"}, [=] { stepBeats(-down()); }),
        kit.timelineAction({"go.beatDown", Text::tr("Down a Bea&t"), "Shift+PgDown"}, [=] { stepBeats(down()); }),
        kit.timelineAction({"go.previousNote", Text::tr("Prev&ious Note"), ","},
                           [&state] { jump(state, nextNoteRow, -1); }),
        kit.timelineAction({"go.nextNote", Text::tr("&Next Note"), "."}, [&state] { jump(state, nextNoteRow, 1); }),
        kit.menu(Text::tr("Strea&ms"), streams)->menuAction(),
        kit.enabledWhen(hasRows,
                        kit.timelineAction({"go.selectionStart", Text::tr("To the Selection’s Start"), "Ctrl+Home"},
                                           [&state] { state.cursor.moveTo(state.selection.rows().begin); })),
        kit.enabledWhen(hasRows,
                        kit.timelineAction({"go.selectionEnd", Text::tr("To the Selection’s End"), "Ctrl+End"},
                                           [&state] { state.cursor.moveTo(state.selection.rows().end - Row(1)); })),
    };
}

} // namespace footwork
