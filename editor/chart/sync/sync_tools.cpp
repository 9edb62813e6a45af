#include "editor/chart/sync/sync_tools.h"

#include "core/text/text.h"
#include "editor/chart/sync/beat_tool.h"
#include "editor/chart/sync/sync_panel.h"
#include "editor/chart/sync/sync_settings.h"
#include "editor/shell/widgets.h"

#include <QMenu>
#include <QStyle>
#include <QToolButton>
#include <QWidgetAction>

namespace footwork {
namespace {

QList<QAction*> makeFinderActions(const ActionKit& kit, TempoFinder& finder)
{
    ChartState& state = kit.state;
    Audition& audition = state.sync.audition;
    const auto hasMusic = [&state] { return state.music.isLoading() || state.music.duration() > Seconds(); };
    const auto isTrying = [&audition] { return audition.isActive(); };
    QAction* tap = kit.action({"sync.tap", Text::tr("&Tap the Tempo"), "Ctrl+T"}, [&finder] { finder.tap(); });
    tap->setAutoRepeat(false);
    return {
        kit.enabledWhen(hasMusic,
                        kit.action({"sync.detect", Text::tr("&Detect the Tempo")}, [&finder] { finder.detect(); })),
        kit.enabledWhen(hasMusic, kit.action({"sync.follow", Text::tr("&Follow Tempo Changes")},
                                             [&finder] { finder.followChanges(); })),
        tap,
        kit.enabledWhen(isTrying, kit.action({"sync.apply", Text::tr("&Apply the Tempo on Trial")},
                                             [&state] { applyAudition(state); })),
        kit.enabledWhen(isTrying, kit.action({"sync.discard", Text::tr("D&iscard the Tempo on Trial")},
                                             [&audition] { audition.discard(); })),
    };
}

QList<QAction*> makeGridActions(const ActionKit& kit)
{
    ChartState& state = kit.state;
    const auto moving = [&](const ActionSpec& spec, double beats) {
        return kit.action(spec, [&state, beats] { moveBeatZero(state, Beat(beats)); });
    };
    return {
        kit.action({"sync.halve", Text::tr("&Halve the Tempo")}, [&state] { scaleTempo(state, 0.5); }),
        kit.action({"sync.double", Text::tr("D&ouble the Tempo")}, [&state] { scaleTempo(state, 2); }),
        kit.menu(Text::tr("Move Beat &0"),
                 {moving({"sync.beatEarlier", Text::tr("Beat 0 a Beat &Earlier")}, -1),
                  moving({"sync.halfBeatEarlier", Text::tr("Beat 0 Half a Beat E&arlier")}, -0.5),
                  moving({"sync.halfBeatLater", Text::tr("Beat 0 &Half a Beat Later")}, 0.5),
                  moving({"sync.beatLater", Text::tr("Beat 0 a Beat &Later")}, 1)})
            ->menuAction(),
    };
}

QAction* makeNudgeMenu(const ActionKit& kit, Nudger& nudger)
{
    using enum Nudger::Size;
    const auto offset = [&](const ActionSpec& spec, int steps, Nudger::Size size) {
        return kit.action(spec, [&nudger, steps, size] { nudger.nudgeOffset(steps, size); });
    };
    const auto bpm = [&](const ActionSpec& spec, int steps, Nudger::Size size) {
        return kit.action(spec, [&nudger, &cursor = kit.state.cursor, steps, size] {
            nudger.nudgeBpm(toRow(cursor.beat()), steps, size);
        });
    };
    return kit
        .menu(Text::tr("&Nudge"),
              {offset({"sync.later", Text::tr("Beats 1 ms &Later"), "F11"}, -1, Fine),
               offset({"sync.earlier", Text::tr("Beats 1 ms &Earlier"), "F12"}, 1, Fine),
               offset({"sync.muchLater", Text::tr("Beats 10 ms L&ater"), "Shift+F11"}, -1, Coarse),
               offset({"sync.muchEarlier", Text::tr("Beats 10 ms Ea&rlier"), "Shift+F12"}, 1, Coarse), kit.separator(),
               bpm({"sync.slower", Text::tr("Tempo 0.01 BPM &Slower"), "F7"}, -1, Fine),
               bpm({"sync.faster", Text::tr("Tempo 0.01 BPM &Faster"), "F8"}, 1, Fine),
               bpm({"sync.muchSlower", Text::tr("Tempo 0.1 BPM Sl&ower"), "Shift+F7"}, -1, Coarse),
               bpm({"sync.muchFaster", Text::tr("Tempo 0.1 BPM Fas&ter"), "Shift+F8"}, 1, Coarse)})
        ->menuAction();
}

QList<QAction*> makeBeatActions(const ActionKit& kit, BeatTool& tool)
{
    ChartState& state = kit.state;
    const auto onSong = [&](QAction* action) {
        return kit.enabledWhen([&state] { return !state.sync.audition.isActive(); }, action);
    };
    return {
        makeNudgeMenu(kit, tool.nudger()),
        onSong(kit.timelineAction({"sync.moveBeat", Text::tr("Move the &Beat to the Sound"), "B"},
                                  [&tool] { tool.moveNearestBeat(LaterBeats::StayPinned); })),
        onSong(kit.timelineAction({"sync.moveLaterBeats", Text::tr("Move the Beat and All &Later Ones"), "Alt+B"},
                                  [&tool] { tool.moveNearestBeat(LaterBeats::MoveAlong); })),
        onSong(kit.action({"sync.pin", Text::tr("&Pin or Unpin the Beat")},
                          [&tool, &state] { tool.togglePin(state.cursor.row()); })),
    };
}

QList<QAction*> makeCheckActions(const ActionKit& kit, SyncCheck& check)
{
    ChartState& state = kit.state;
    Convention& convention = state.sync.convention;
    QAction* convert = kit.action({"sync.convert", {}}, [&convention] { convention.convert(); });
    const auto nameConversion = [convert, &convention] {
        const bool isToItg = convention.other() == SyncConvention::Itg;
        convert->setText(isToItg ? Text::tr("Con&vert to ITG Sync") : Text::tr("Con&vert to Null Sync"));
        convert->setToolTip(isToItg ? Text::tr("Adds 0.009 to the offsets of the song and its charts")
                                    : Text::tr("Takes 0.009 from the offsets of the song and its charts"));
    };
    nameConversion();
    QObject::connect(&convention, &Convention::changed, convert, nameConversion);
    return {
        kit.enabledWhen([&state] { return !state.music.isLoading() && state.music.duration() > Seconds(); },
                        kit.action({"sync.measure", Text::tr("&Measure the Sync")}, [&check] { check.measure(); })),
        kit.enabledWhen(
            [&check] { return check.correction().has_value(); },
            kit.action({"sync.correct", Text::tr("&Correct the Offset as Measured")}, [&check] { check.correct(); })),
        convert,
    };
}

void addSoundViews(const ActionKit& kit, Chrome& chrome)
{
    const QList<QAction*> views{
        kit.toggle({"view.spectrogram", Text::tr("Spectro&gram"), "Ctrl+Shift+W"}, settings::showsSpectrogram),
        kit.toggle({"view.onsets", Text::tr("Onset Mar&ks")}, settings::showsOnsets),
        kit.toggle({"view.lowBand", Text::tr("Low-Pass Wavefor&m")}, settings::showsLowBand),
        kit.toggle({"view.highBand", Text::tr("&High-Pass Waveform")}, settings::showsHighBand),
    };
    const auto waveform = std::ranges::find(chrome.viewActions, QString("view.waveform"), &QAction::objectName);
    const qsizetype after = waveform - chrome.viewActions.begin() + 1;
    chrome.viewActions = chrome.viewActions.first(after) + views + chrome.viewActions.sliced(after);

    QToolButton* button = iconButton("waveform", Text::tr("Views of the sound"));
    button->setMenu(kit.menu({}, chrome.viewActions.mid(after - 1, views.size() + 1)));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setIconSize(QSize(1, 1) * button->style()->pixelMetric(QStyle::PM_ToolBarIconSize));
    auto* holder = new QWidgetAction(&kit.editor);
    holder->setDefaultWidget(button);
    chrome.toolBarActions += holder;
}

} // namespace

void addSyncTools(const ActionKit& kit, Chrome& chrome)
{
    auto* finder = new TempoFinder(kit.state, kit.editor);
    auto* check = new SyncCheck(kit.state, kit.editor);
    auto* tool = new BeatTool(kit.state, kit.timeline);
    kit.follow(kit.state.music, &Music::changed);
    kit.follow(kit.state.sync.audition, &Audition::changed);
    kit.follow(*check, &SyncCheck::changed);

    QList<QAction*> actions{kit.timelineAction({"timing.sync", Text::tr("&Sync Panel"), "Shift+S"},
                                               [&editor = kit.editor] { emit editor.panelWanted("sync", true); })};
    for (const QList<QAction*>& group : {makeFinderActions(kit, *finder), makeGridActions(kit),
                                         makeBeatActions(kit, *tool), makeCheckActions(kit, *check)}) {
        actions += QList{kit.separator()} + group;
    }
    const auto timing = std::ranges::find(chrome.menus, Text::tr("&Timing"), &QMenu::title);
    chrome.menus.insert(timing, kit.menu(Text::tr("&Sync"), actions));
    addSoundViews(kit, chrome);

    auto* panel = new SyncPanel(kit.state, kit.editor, *finder, *check);
    QObject::connect(panel, &FormPanel::finished, &kit.timeline, qOverload<>(&QWidget::setFocus));
    chrome.panels.push_back({"sync", Text::tr("Sync"), Qt::LeftDockWidgetArea, panel, Docking::Occasional});
}

} // namespace footwork
