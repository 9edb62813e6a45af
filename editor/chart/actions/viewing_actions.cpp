#include "core/text/text.h"
#include "editor/chart/actions/action_groups.h"
#include "editor/chart/chart_settings.h"
#include "editor/chart/side/side_charts.h"

#include <QInputDialog>
#include <QMenu>

namespace footwork {
namespace {

/// Goes to the nearest of the lists' rows after the cursor, or before it, and selects a segment that is there.
void jumpToSegment(ChartState& state, std::span<const SegmentKind> kinds, int direction)
{
    const ChartDocument& document = state.document;
    std::optional<PlacedSegment> nearest;
    const auto distanceTo = [&](const PlacedSegment& placed) {
        return (toRow(document.shownBeat(placed.segment, placed.kind)) - toRow(state.cursor.beat())).value * direction;
    };
    for (const SegmentKind kind : kinds) {
        for (const Segment& segment : document.segments(kind)) {
            const PlacedSegment placed{kind, segment};
            if (distanceTo(placed) > 0 && (!nearest || distanceTo(placed) < distanceTo(*nearest))) {
                nearest = placed;
            }
        }
    }
    if (nearest) {
        state.cursor.moveTo(document.shownBeat(nearest->segment, nearest->kind));
        state.selection.select(Excerpt::of(nearest->segment, nearest->kind));
    }
}

void askForBeat(const ActionKit& kit)
{
    bool isAccepted = false;
    const double last = toBeat(lastEditableRow).value;
    const double beat = QInputDialog::getDouble(&kit.editor, Text::tr("Go to Beat"), Text::tr("Beat:"),
                                                kit.state.cursor.beat().value, -last, last, 3, &isAccepted);
    if (isAccepted) {
        kit.state.cursor.moveTo(toRow(Beat(beat)));
    }
}

/// Loops the region or selection, or else the bar that the cursor is in.
void toggleLoop(ChartState& state)
{
    Range<Row> rows = state.selection.rows();
    if (state.selection.region()) {
        rows.end -= Row(1);
    } else if (!rows.empty()) {
        rows.end = state.cursor.snap().stepped(toBeat(rows.end - Row(1)), 1);
    }
    if (state.playback.loop() && (rows.empty() || state.playback.loop() == rows)) {
        state.playback.setLoop(std::nullopt);
    } else {
        state.playback.setLoop(rows.empty() ? state.document.timing().bars().at(state.cursor.row()).rows : rows);
    }
}

QMenu* makeSideChartsMenu(const ActionKit& kit)
{
    QMenu* menu = kit.menu(Text::tr("Charts at the Sid&e"), {});
    auto* side = kit.editor.findChild<SideCharts*>();
    QObject::connect(menu, &QMenu::aboutToShow, side, [side, menu] { side->fillMenu(*menu); });
    return menu;
}

/// Plays from where playback last began, so that a phrase can be heard again without scrolling back.
QAction* makeReplayAction(const ActionKit& kit)
{
    Transport& transport = kit.editor.transport();
    const auto start = std::make_shared<Seconds>(transport.position());
    QAction* replay =
        kit.timelineAction({"playback.again", Text::tr("Play A&gain"), "Shift+Space"}, [&transport, start] {
            transport.pause();
            transport.seek(*start);
            transport.play();
        });
    QObject::connect(&transport, &Transport::playingChanged, replay,
                     [&transport, start](bool isPlaying) { *start = isPlaying ? transport.position() : *start; });
    return replay;
}

} // namespace

QList<QAction*> makeViewActions(const ActionKit& kit)
{
    Viewport& viewport = kit.timeline.viewport();
    Settings& settings = kit.state.settings;
    QList<QAction*> palettes;
    for (int index = 0; const NotePalette& palette : notePalettes()) {
        const QByteArray id = "view.palette." + QByteArray::number(index);
        palettes += kit.checkedWhen([&settings, index] { return settings.get(settings::notePalette) == index; },
                                    kit.action({id.constData(), palette.name},
                                               [&settings, index] { settings.set(settings::notePalette, index); }));
        ++index;
    }
    return {
        kit.action({"view.zoomIn", Text::tr("Zoom &In"), "+; =; Ctrl++; Ctrl+=", "zoom-in"},
                   [&viewport] { viewport.setZoom(viewport.zoom() * Viewport::zoomStep); }),
        kit.action({"view.zoomOut", Text::tr("Zoom &Out"), "-; Ctrl+-", "zoom-out"},
                   [&viewport] { viewport.setZoom(viewport.zoom() / Viewport::zoomStep); }),
        kit.action({"view.usualZoom", Text::tr("Usual &Zoom"), "Ctrl+0"}, [&viewport] { viewport.setZoom(1); }),
        kit.action({"view.wholeSong", Text::tr("Whole &Song"), "Ctrl+9"}, [&viewport] { viewport.zoomToWholeSong(); }),
        kit.separator(),
        kit.toggle({"view.byBeat", Text::tr("Space by &Beat"), "Shift+X"}, settings::spacedByBeat),
        kit.toggle({"view.laterAbove", Text::tr("Later Beats &Above")}, settings::laterBeatsAbove),
        kit.toggle({"view.waveform", Text::tr("&Waveform"), "Shift+W"}, settings::showsWaveform),
        kit.menu(Text::tr("Note &Colours"), palettes)->menuAction(),
        kit.toggle({"view.divisions", Text::tr("&Number Notes by Their Snap")}, settings::labelsDivisions),
        kit.toggle({"view.sideBySide", Text::tr("Charts Si&de by Side"), "V"}, settings::sideBySide),
        makeSideChartsMenu(kit)->menuAction(),
    };
}

QList<QAction*> makeGoActions(const ActionKit& kit)
{
    ChartState& state = kit.state;
    Cursor& cursor = state.cursor;
    // Up and Down follow the screen, whichever way the song runs.
    const auto down = [kit] { return kit.timeline.viewport().axis().direction(); };
    const auto labels = std::span(allKinds).subspan(static_cast<std::size_t>(SegmentKind::Label), 1);
    const auto goToEnd = [&state] {
        const Range<Row> notes = extentOf(state.document.notes());
        const Row last = notes.empty() ? Row(0) : notes.end - Row(1);
        state.cursor.moveTo(state.cursor.beat() < toBeat(last) ? last : state.cursor.snap().nearest(endBeatOf(state)));
    };
    const QList steps{
        kit.timelineAction({"go.up", Text::tr("&Up a Line"), "Up"}, [&cursor, down] { cursor.stepLines(-down()); }),
        kit.timelineAction({"go.down", Text::tr("&Down a Line"), "Down"},
                           [&cursor, down] { cursor.stepLines(down()); }),
        kit.timelineAction({"go.barUp", Text::tr("U&p a Bar"), "PgUp"}, [&cursor, down] { cursor.stepBars(-down()); }),
        kit.timelineAction({"go.barDown", Text::tr("D&own a Bar"), "PgDown"},
                           [&cursor, down] { cursor.stepBars(down()); }),
    };
    const QList places{
        kit.separator(),
        kit.timelineAction({"go.start", Text::tr("To Beat &0"), "Home"}, [&cursor] { cursor.moveTo(Row(0)); }),
        kit.timelineAction({"go.end", Text::tr("To the Last Note, Then the &End"), "End"}, goToEnd),
        kit.action({"go.beat", Text::tr("To &Beat…"), "Ctrl+G"}, [kit] { askForBeat(kit); }),
        kit.separator(),
        kit.timelineAction({"go.previousSegment", Text::tr("P&revious Segment"), "["},
                           [&state] { jumpToSegment(state, allKinds, -1); }),
        kit.timelineAction({"go.nextSegment", Text::tr("Next &Segment"), "]"},
                           [&state] { jumpToSegment(state, allKinds, 1); }),
        kit.timelineAction({"go.previousLabel", Text::tr("Pre&vious Label"), "Ctrl+PgUp"},
                           [&state, labels] { jumpToSegment(state, labels, -1); }),
        kit.timelineAction({"go.nextLabel", Text::tr("Next &Label"), "Ctrl+PgDown"},
                           [&state, labels] { jumpToSegment(state, labels, 1); }),
    };
    return steps + makeJumpActions(kit) + places;
}

QList<QAction*> makePlaybackActions(const ActionKit& kit)
{
    ChartState& state = kit.state;
    return {
        makeReplayAction(kit),
        kit.checkedWhen([&state] { return state.playback.loop().has_value(); },
                        kit.timelineAction({"playback.loop", Text::tr("&Loop the Selection or Bar"), "L", "loop"},
                                           [&state] { toggleLoop(state); })),
        kit.toggle({"playback.metronome", Text::tr("&Metronome"), "F3", "metronome"}, settings::metronome),
        kit.toggle({"playback.noteTicks", Text::tr("&Note Ticks"), "F4", "note-tick"}, settings::noteTicks),
    };
}

} // namespace footwork
