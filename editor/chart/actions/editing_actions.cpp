#include "core/chart/segment_kinds.h"
#include "core/text/text.h"
#include "editor/chart/actions/action_groups.h"
#include "editor/chart/selection_edits.h"
#include "editor/chart/timeline/timing_bar.h"

#include <QMenu>

namespace footwork {
namespace {

void stepPen(Tools& tools, qsizetype steps)
{
    const auto pens = penChoices();
    const auto index = std::ranges::find(pens, tools.pen().type, &decltype(pens)::value_type::first) - pens.begin();
    tools.setPen({pens[static_cast<std::size_t>((index + steps + std::ssize(pens)) % std::ssize(pens))].first,
                  tools.pen().player});
}

} // namespace

QList<QAction*> makeEditActions(const ActionKit& kit)
{
    ChartState& state = kit.state;
    Selection& selection = state.selection;
    const auto hasItems = [&selection] { return !selection.items().isEmpty(); };
    const auto selectUntil = [&state](Row row) {
        const Row here = state.cursor.row();
        state.selection.selectRegion(rowsThrough(std::min(here, row), std::max(here, row)));
    };
    const QList actions{
        kit.enabledWhen([=, &state] { return hasItems() || state.cues.chosen(); },
                        kit.timelineAction({"edit.delete", Text::tr("&Delete"), "Del; Backspace"},
                                           [&state] { deleteSelection(state); })),
        kit.separator(),
        kit.action({"select.notes", Text::tr("Select &All Notes"), "Ctrl+A"},
                   [&state] { state.selection.select(notesIn(state.document.notes(), allRows)); }),
        kit.action({"select.withSegments", Text::tr("Select Notes and &Segments"), "Ctrl+Shift+A"},
                   [&selection] { selection.selectWithSegments(); }),
        kit.timelineAction({"select.mark", Text::tr("Mark Re&gion"), "Tab"},
                           [&state] { state.selection.mark(state.cursor.row()); }),
        kit.timelineAction({"select.before", Text::tr("Select &Before Cursor"), "Shift+Home"},
                           [=] { selectUntil(Row(0)); }),
        kit.timelineAction({"select.after", Text::tr("Select A&fter Cursor"), "Shift+End"},
                           [=, &state] { selectUntil(state.document.lastRow()); }),
        kit.timelineAction({"select.nothing", Text::tr("Select &Nothing"), "Esc"}, [kit] { kit.timeline.escape(); }),
    };
    return makeClipboardActions(kit) + actions + makeSelectByMenus(kit);
}

QList<QAction*> makeNoteActions(const ActionKit& kit)
{
    ChartState& state = kit.state;
    Tools& tools = state.tools;
    Cursor& cursor = state.cursor;
    const auto isRoutine = [&state] { return state.document.isRoutine(); };
    QList<QAction*> pens;
    for (const auto& [type, name] : penChoices()) {
        const QByteArray id = QByteArray("notes.pen.") + noteCharacters.at(static_cast<std::size_t>(type));
        pens += kit.checkedWhen(
            [&tools, pen = type] { return tools.pen().type == pen; },
            kit.action({id.constData(), name}, [&tools, pen = type] { tools.setPen({pen, tools.pen().player}); }));
    }
    pens +=
        {kit.separator(),
         kit.timelineAction({"notes.previousType", Text::tr("&Previous Type"), "N"}, [&tools] { stepPen(tools, -1); }),
         kit.timelineAction({"notes.nextType", Text::tr("&Next Type"), "M"}, [&tools] { stepPen(tools, 1); })};
    const auto switchPlayer = [&tools] {
        tools.setPen({tools.pen().type, static_cast<std::uint8_t>(1 - tools.pen().player)});
    };
    const QList actions{
        kit.checkedWhen([&tools] { return tools.mousePlacesNotes(); },
                        kit.timelineAction({"notes.mouse", Text::tr("Place Notes by &Clicking"), "Shift+M", "pencil"},
                                           [&tools] { tools.setMousePlacesNotes(!tools.mousePlacesNotes()); })),
        kit.menu(Text::tr("Note &Type"), pens)->menuAction(),
        kit.enabledWhen(
            isRoutine,
            kit.checkedWhen([&tools] { return tools.pen().player == 1; },
                            kit.timelineAction({"notes.player", Text::tr("Place for &Player 2"), "/"}, switchPlayer))),
        kit.timelineAction({"notes.swapHolds", Text::tr("&Swap Holds and Rolls"), "`"},
                           [&state] { swapHoldsAndRolls(state); }),
        kit.separator(),
        kit.timelineAction({"snap.coarser", Text::tr("C&oarser Snap"), "Left"},
                           [&cursor] { cursor.setSnap(cursor.snap().coarser()); }),
        kit.timelineAction({"snap.finer", Text::tr("&Finer Snap"), "Right"},
                           [&cursor] { cursor.setSnap(cursor.snap().finer()); }),
        kit.action({"snap.custom", Text::tr("C&ustom Snap…")}, [kit] { askForCustomSnap(kit); }),
        kit.separator(),
    };
    const QList<QAction*> transforms = makeTransformActions(kit);
    addContextMenu(kit, transforms);
    return makeEntryActions(kit) + actions + transforms;
}

QList<QAction*> makeTimingActions(const ActionKit& kit)
{
    ChartState& state = kit.state;
    ChartDocument& document = state.document;
    QList<QAction*> adders;
    for (const SegmentKind kind : allKinds) {
        const QByteArray id = QByteArray("timing.add.") + infoOf(kind).tag;
        adders += kit.action(
            {id.constData(), Text::tr("Add %1").arg(infoOf(kind).name), kind == SegmentKind::Bpm ? "Ctrl+B" : ""},
            [kit, kind] { kit.timeline.placeAndEdit(kind, kit.state.cursor.row()); });
    }
    QMenu* popup = kit.menu({}, adders);
    const auto showPopup = [kit, popup] {
        const Scene scene = kit.timeline.scene();
        popup->popup(kit.timeline.mapToGlobal(QPoint(scene.layout.lanesLeft(), qRound(scene.cursorY))));
        popup->setActiveAction(popup->actions().front());
    };
    const auto dropOwnTiming = [&document] {
        document.edit(
            {Text::tr("Remove the chart’s own timing")},
            [chart = document.chart().value_or(0)](Transaction& edit) { edit.setOwnTiming(chart, std::nullopt); });
    };
    return adders +
           QList{
               kit.separator(),
               kit.timelineAction({"timing.add", Text::tr("Add at the &Cursor…"), "Shift+T"}, showPopup),
               kit.enabledWhen(
                   [&state] { return state.selection.onlySegment().has_value(); },
                   kit.timelineAction({"timing.edit", Text::tr("&Edit the Selected Segment"), "Return; Enter; F2"},
                                      [kit] { kit.timeline.editSelectedSegment(); })),
               kit.separator(),
               kit.enabledWhen(
                   [&document] { return document.chart().has_value(); },
                   kit.checkedWhen([&document] { return document.editsOwnTiming(); },
                                   kit.action({"timing.own", Text::tr("Edit &This Chart’s Timing Alone")},
                                              [&document] { chooseTiming(document, !document.editsOwnTiming()); }))),
               kit.enabledWhen(
                   [&document] { return document.song().hasOwnTiming(document.chart()); },
                   kit.action({"timing.dropOwn", Text::tr("&Remove This Chart’s Own Timing")}, dropOwnTiming)),
           };
}

std::vector<std::pair<NoteType, QString>> penChoices()
{
    return {{NoteType::Tap, Text::tr("Tap or hold")},
            {NoteType::Roll, Text::tr("Tap or roll")},
            {NoteType::Mine, Text::tr("Mine")},
            {NoteType::Lift, Text::tr("Lift")},
            {NoteType::Fake, Text::tr("Fake")}};
}

} // namespace footwork
