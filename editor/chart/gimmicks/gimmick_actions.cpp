#include "editor/chart/gimmicks/gimmick_actions.h"

#include "core/chart/difficulty.h"
#include "core/chart/edits/beat_edits.h"
#include "core/chart/edits/timing_edits.h"
#include "core/chart/gimmicks/time_shift.h"
#include "editor/chart/conversions.h"
#include "editor/chart/gimmicks/gimmick_panel.h"
#include "editor/chart/gimmicks/shift_notice.h"

#include <QMenu>

namespace footwork {
namespace {

/// The selection, or else one line of the snap from the cursor.
Range<Row> spanOrLine(const ChartState& state)
{
    const Row here = std::max(state.cursor.row(), Row(0));
    const Range<Row> selected = selectedSpan(state);
    return selected.empty() ? Range{here, state.cursor.snap().stepped(toBeat(here), 1)} : selected;
}

std::size_t notesInSong(const Song& song)
{
    std::size_t count = 0;
    for (const Chart& chart : song.charts) {
        count += noteCount(chart.notes);
    }
    return count;
}

void shiftBeats(ChartState& state, ShiftNotice& notice, bool inserts, BeatScope scope)
{
    ChartDocument& document = state.document;
    const Range<Row> rows = spanOrLine(state);
    const Target target = document.target();
    const Row last = extentOf(document.notes()).end - Row(1);
    const Seconds lastTime = document.timing().tempo().timeAt(last);
    const std::size_t notes = notesInSong(document.song());
    const EditLabel label{.text = inserts ? Text::tr("Insert beats") : Text::tr("Delete beats"),
                          .row = rows.begin,
                          .meansToMoveNotes = true};
    if (!document.edit(label,
                       [=](Transaction& edit) { (inserts ? insertBeats : deleteBeats)(edit, target, rows, scope); })) {
        return;
    }
    QStringList remarks;
    std::vector<Notice::Offer> offers;
    const Seconds shift =
        document.timing().tempo().timeAt(inserts ? last + rows.length() : last - rows.length()) - lastTime;
    if (last >= (inserts ? rows.begin : rows.end) && std::abs(shift.value) > smallestMove.value) {
        remarks += Text::tr("The notes from beat %1 on are now %2.").arg(showBeat(rows.begin), describeShift(shift));
        const auto pay = [=](Transaction& edit) { compensateForBeats(edit, target, rows, shift); };
        if (scope == BeatScope::NotesAndTiming) {
            offers.push_back(
                {inserts ? Text::tr("Warp over the New Beats") : Text::tr("Compensate with a Delay"), [=, &document] {
                     document.edit({.text = Text::tr("Compensate"), .row = rows.begin, .meansToMoveNotes = true}, pay);
                 }});
        }
    }
    if (const std::size_t lost = notes - notesInSong(document.song()); lost > 0) {
        remarks += Text::tr("Notes deleted with the beats, in all charts: %1.").arg(lost);
    }
    if (!remarks.isEmpty()) {
        notice.post(remarks.join(' '), offers);
    }
}

QList<QAction*> makeBeatActions(const ActionKit& kit, ShiftNotice& notice)
{
    const auto action = [&](const ActionSpec& spec, bool inserts, BeatScope scope) {
        return kit.timelineAction(spec,
                                  [=, &notice, &state = kit.state] { shiftBeats(state, notice, inserts, scope); });
    };
    return {action({"beats.insert", Text::tr("&Insert Beats"), "Ins"}, true, BeatScope::NotesAndTiming),
            action({"beats.delete", Text::tr("&Delete Beats"), "Ctrl+Del"}, false, BeatScope::NotesAndTiming),
            action({"beats.insertInNotes", Text::tr("Insert Beats in This Chart’s Notes")}, true, BeatScope::Notes),
            action({"beats.deleteInNotes", Text::tr("Delete Beats in This Chart’s Notes")}, false, BeatScope::Notes)};
}

QAction* makeCompensateAction(const ActionKit& kit, ShiftNotice& notice)
{
    QAction* action =
        kit.action({"timing.compensate", Text::tr("&Compensate for Moved Notes")}, [&notice] { notice.acceptOffer(); });
    action->setEnabled(false);
    QObject::connect(&notice, &ShiftNotice::offerChanged, action, &QAction::setEnabled);
    return action;
}

void copyTimingToAll(ChartDocument& document, ShiftNotice& notice)
{
    const Song& song = document.song();
    const ChartIndex from = document.chart();
    QStringList moved;
    Seconds largest;
    for (const std::size_t chart : song.playableCharts()) {
        const Row last = extentOf(song.charts[chart].notes).end - Row(1);
        const Seconds shift = document.timing().tempo().timeAt(last) - song.gameTimingOf(chart).tempo().timeAt(last);
        if (last >= Row(0) && std::abs(shift.value) > smallestMove.value) {
            moved += describeChart(song.charts[chart], song.format());
            largest = std::abs(shift.value) > std::abs(largest.value) ? shift : largest;
        }
    }
    const bool isDone = document.edit({Text::tr("Copy timing to all charts")}, [from](Transaction& edit) {
        for (const std::size_t chart : edit.song().playableCharts()) {
            copyTiming(edit, from, chart);
        }
    });
    if (isDone && !moved.isEmpty()) {
        notice.post(
            moved.size() == 1
                ? Text::tr("The last note of %1 is now %2.").arg(moved.front(), describeShift(largest))
                : Text::tr("The last notes of %n charts are now up to %1.", nullptr, static_cast<int>(moved.size()))
                      .arg(describeShift(largest)));
    }
}

QList<QAction*> makeCopyingActions(const ActionKit& kit, ShiftNotice& notice)
{
    ChartDocument& document = kit.state.document;
    QMenu* sources = kit.menu(Text::tr("Copy Timing &From"), {});
    QObject::connect(sources, &QMenu::aboutToShow, sources, [sources, &document] {
        const Song& song = document.song();
        const auto offer = [&](ChartIndex from, const QString& name) {
            const auto copy = [from, to = document.chart()](Transaction& edit) { copyTiming(edit, from, to); };
            sources
                ->addAction(withoutMnemonic(name),
                            [&document, copy] { document.edit({Text::tr("Copy timing")}, copy); })
                ->setEnabled(from != document.chart() &&
                             (song.hasOwnTiming(from) || song.hasOwnTiming(document.chart())));
        };
        sources->clear();
        offer({}, Text::tr("The Song"));
        for (const std::size_t chart : song.playableCharts()) {
            offer(chart, describeChart(song.charts[chart], song.format()));
        }
    });
    const auto differs = [&document] {
        return std::ranges::any_of(document.song().charts, [](const Chart& chart) { return chart.timing.has_value(); });
    };
    return {kit.enabledWhen(differs, sources->menuAction()),
            kit.enabledWhen(differs, kit.action({"timing.copyToAll", Text::tr("Copy This Timing to &All Charts")},
                                                [&document, &notice] { copyTimingToAll(document, notice); }))};
}

QMenu* makeWarpMenu(const ActionKit& kit)
{
    ChartDocument& document = kit.state.document;
    const auto hasWarps = [&document] { return !document.timing().tempo().warps().empty(); };
    const auto isSm = [&document] { return document.song().format() == Format::Sm; };
    const auto respelling = [&](const ActionSpec& spec, WarpSpelling spelling) {
        return kit.enabledWhen(hasWarps, kit.action(spec, [=, &document] {
            if (isSm() || convertDocument(document, Format::Sm, &kit.editor)) {
                document.edit({Text::tr("Rewrite the warps")},
                              [spelling](Transaction& edit) { respellWarps(edit, spelling); });
            }
        }));
    };
    return kit.menu(Text::tr("&Write Warps As"),
                    {respelling({"warps.toStops", Text::tr("Negative &Stops, in an .sm")}, WarpSpelling::NegativeStops),
                     respelling({"warps.toBpms", Text::tr("Negative &BPMs, in an .sm")}, WarpSpelling::NegativeBpms),
                     kit.enabledWhen([=] { return hasWarps() && isSm(); },
                                     kit.action({"warps.toWarps", Text::tr("&Warps, in an .ssc")}, [kit] {
                                         convertDocument(kit.state.document, Format::Ssc, &kit.editor);
                                     }))});
}

} // namespace

void addGimmickTools(const ActionKit& kit, Chrome& chrome)
{
    ChartState& state = kit.state;
    auto* notice = new ShiftNotice(state.document, kit.editor.notices());
    auto* panel = new GimmickPanel(state);
    QObject::connect(panel, &FormPanel::finished, &kit.timeline, qOverload<>(&QWidget::setFocus));
    chrome.panels.push_back({"gimmicks", Text::tr("Gimmicks"), Qt::LeftDockWidgetArea, panel, Docking::Occasional});

    const auto reveal = [kit](bool takesKeyboard) { emit kit.editor.panelWanted("gimmicks", takesKeyboard); };
    QList<QAction*> actions{
        kit.timelineAction({"gimmicks.panel", Text::tr("&Gimmicks Panel"), "Shift+K"}, [=] { reveal(true); })};
    for (std::size_t index = 0; index < gimmicks().size(); ++index) {
        const QByteArray id = QByteArray("gimmicks.") + gimmicks()[index].id;
        actions += kit.action({id.constData(), gimmicks()[index].name}, [=] {
            reveal(false);
            panel->tryGimmick(index);
        });
    }
    actions += kit.separator();
    for (const CueKind kind : cueKinds) {
        actions += kit.action(
            {kind == CueKind::Attack ? "cues.attack" : "cues.spellcard", Text::tr("Add %1").arg(nameOf(kind))},
            [kit, kind] {
                kit.state.cues.add(kind, spanOrLine(kit.state));
                emit kit.editor.panelWanted("inspector", true);
            });
    }
    actions << kit.separator() << makeBeatActions(kit, *notice) << makeCompensateAction(kit, *notice) << kit.separator()
            << makeCopyingActions(kit, *notice) << makeWarpMenu(kit)->menuAction();
    chrome.menus += kit.menu(Text::tr("Gi&mmicks"), actions);
}

} // namespace footwork
