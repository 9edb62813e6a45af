#include "editor/demo/demo_actions.h"

#include "core/demo/edits/frame_edits.h"
#include "core/text/text.h"
#include "editor/demo/demo_settings.h"
#include "editor/shell/action_maker.h"

#include <QMenu>

namespace footwork::demo {
namespace {

using Actions = QList<QAction*>;

struct Kit : ActionMaker {
    DemoState& state;
    LevelView& level;
    PianoRoll& roll;

    /// Its keys work only in the level and the roll.
    QAction* local(const ActionSpec& spec, std::function<void()> run) const
    {
        QAction* made = actionIn(level, spec, std::move(run));
        roll.addAction(made);
        return made;
    }

    /// Ends any recording or trial first.
    QAction* idle(const ActionSpec& spec, const std::function<void()>& run) const
    {
        return local(spec, [&shared = state, run] {
            shared.stopPlaying();
            run();
        });
    }

    /// An edit of frames, which is off while the roll is out of sight.
    QAction* inRoll(const ActionSpec& spec, const std::function<void()>& run) const
    {
        return enabledWhen([&bench = state.workbench] { return !bench.isOn(); }, idle(spec, run));
    }

    /// Works on the level while that is being edited, and otherwise on the frames.
    QAction* either(const ActionSpec& spec, const std::function<void()>& onLevel,
                    const std::function<void()>& onFrames) const
    {
        return idle(spec, [&bench = state.workbench, onLevel, onFrames] { bench.isOn() ? onLevel() : onFrames(); });
    }
};

void deleteFrames(DemoState& state)
{
    const Range<Frame> range = state.target();
    if (state.document.setInputs(replaced(state.document.inputs(), range, {}),
                                 Text::tr("Delete frames %1 to %2").arg(range.begin.value).arg(range.end.value - 1))) {
        state.selection.set({});
        state.playhead.seek(range.begin);
    }
}

void insertFrames(DemoState& state)
{
    const Range<Frame> range = state.target();
    const Inputs idle(static_cast<std::size_t>(range.length().value));
    state.document.setInputs(replaced(state.document.inputs(), {range.begin, range.begin}, idle),
                             Text::tr("Insert at frame %1").arg(range.begin.value));
}

void toggleKey(DemoState& state, Key key)
{
    const Range<Frame> range = state.target();
    const Inputs& inputs = state.document.inputs();
    const bool isHeld = pressAround(inputs, key, range.begin).end >= range.end;
    state.document.setInputs(painted(inputs, key, range, !isHeld),
                             Text::tr("Switch %1 at frame %2").arg(nameOf(key)).arg(range.begin.value));
}

void mendTriggers(DemoDocument& document)
{
    Inputs inputs = document.inputs();
    keepTriggersInStep(inputs, {Frame(0), document.length()});
    document.setInputs(inputs, Text::tr("Put triggers in step"));
}

Actions editActions(const Kit& kit, const Exchange& exchange)
{
    DemoState& state = kit.state;
    const auto select = [&state](Frame begin, Frame end) {
        state.selection.set(begin < end ? Range{begin, end} : Range<Frame>());
    };
    Workbench& bench = state.workbench;
    return {
        kit.either(
            {"edit.cut", Text::tr("Cu&t"), "Ctrl+X"},
            [exchange] {
                exchange.copyPiece();
                exchange.state.workbench.erase();
            },
            [exchange] {
                exchange.copyFrames();
                deleteFrames(exchange.state);
            }),
        kit.either(
            {"edit.copy", Text::tr("&Copy"), "Ctrl+C"}, [exchange] { exchange.copyPiece(); },
            [exchange] { exchange.state.selection.range().empty() ? exchange.copyDemo() : exchange.copyFrames(); }),
        kit.action({"edit.paste", Text::tr("&Paste"), "Ctrl+V"}, [exchange] { exchange.paste(false); }),
        kit.inRoll({"edit.pasteInsert", Text::tr("Paste, Insert&ing"), "Ctrl+Shift+V"},
                   [exchange] { exchange.paste(true); }),
        kit.separator(),
        kit.inRoll({"edit.insert", Text::tr("I&nsert Frames"), "Ins"}, [&state] { insertFrames(state); }),
        kit.either(
            {"edit.delete", Text::tr("&Delete"), "Del"}, [&bench] { bench.erase(); },
            [&state] { deleteFrames(state); }),
        kit.inRoll({"edit.left", Text::tr("Switch &Left"), "1"}, [&state] { toggleKey(state, Key::Left); }),
        kit.inRoll({"edit.right", Text::tr("Switch Ri&ght"), "2"}, [&state] { toggleKey(state, Key::Right); }),
        kit.inRoll({"edit.jump", Text::tr("Switch &Jump"), "3"}, [&state] { toggleKey(state, Key::Jump); }),
        kit.inRoll({"edit.trigger", Text::tr("Switch Trigger &Only"), "4"},
                   [&state] { toggleKey(state, Key::Trigger); }),
        kit.idle({"edit.mend", Text::tr("Put All Triggers in St&ep")}, [&state] { mendTriggers(state.document); }),
        kit.separator(),
        kit.either(
            {"edit.selectAll", Text::tr("Select &All"), "Ctrl+A"},
            [&bench] {
                bench.setTool(Tool::Area);
                bench.select(wholeLevel(*bench.level()));
            },
            [&state, select] { select(Frame(0), state.document.length()); }),
        kit.inRoll({"edit.selectFrom", Text::tr("Select &from Playhead"), "["},
                   [&state, select] {
                       const Frame end = state.selection.range().end;
                       select(state.playhead.frame(), end > state.playhead.frame() ? end : state.document.length());
                   }),
        kit.inRoll({"edit.selectTo", Text::tr("Select to Play&head"), "]"},
                   [&state, select] { select(state.selection.range().begin, state.playhead.frame() + Frame(1)); }),
        kit.action({"edit.selectNone", Text::tr("Select None"), "Ctrl+Shift+A"},
                   [&state] {
                       state.selection.set({});
                       state.workbench.select({});
                   }),
    };
}

/// Steps and the rewind have keys with Shift too, since it may be down for a jump while recording.
Actions playbackActions(const Kit& kit)
{
    DemoState& state = kit.state;
    const auto move = [&state](int frames) { state.playhead.seek(state.playhead.frame() + Frame(frames)); };
    const auto step = [&state, move](int frames) {
        state.transport.pause();
        move(frames);
    };
    return {
        kit.idle({"playback.start", Text::tr("Go to S&tart"), "Home", "to-start"},
                 [&state] { state.playhead.seek(Frame(0)); }),
        kit.local({"playback.back", Text::tr("Frame &Back"), "D; Shift+D; Left", "step-back"}, [step] { step(-1); }),
        kit.local({"playback.forward", Text::tr("Frame For&ward"), "F; Shift+F; Right", "step-forward"},
                  [step] { step(1); }),
        kit.local({"playback.rewind", Text::tr("&Rewind a Second"), "Backspace; Shift+Backspace; PgUp"},
                  [move] { move(-framesPerSecond); }),
        kit.idle({"playback.skip", Text::tr("S&kip a Second"), "PgDown"}, [move] { move(framesPerSecond); }),
        kit.idle({"playback.end", Text::tr("Go to &End"), "End"},
                 [&state] { state.playhead.seek(state.document.lastFrame()); }),
    };
}

Actions recordActions(const Kit& kit)
{
    DemoState& state = kit.state;
    const auto recording = [&kit, &state](const ActionSpec& spec, bool isLive) {
        QAction* action = kit.action(spec, [&state, &level = kit.level, isLive] {
            level.setFocus();
            state.trial.end();
            if (state.recorder.isRecording() && state.transport.isPlaying() == isLive) {
                state.recorder.finish();
            } else if (state.recorder.start()) {
                isLive ? state.transport.play() : state.transport.pause();
            }
        });
        action->setAutoRepeat(false);
        return kit.checkedWhen(
            [&state, isLive] { return state.recorder.isRecording() && state.transport.isPlaying() == isLive; }, action);
    };
    return {
        recording({"demo.record", Text::tr("&Record"), "R; Shift+R", "record"}, true),
        recording({"demo.recordFrames", Text::tr("Record a &Frame at a Time"), "T; Shift+T", "record-step"}, false),
        kit.toggle({"demo.inserts", Text::tr("Recording &Inserts Frames"), "I", "insert"}, settings::recordingInserts)};
}

Actions viewActions(const Kit& kit)
{
    constexpr double zoomStep = 1.5;
    LevelView& level = kit.level;
    PianoRoll& roll = kit.roll;
    return {
        kit.action({"view.zoomOut", Text::tr("Zoom &Out"), "-", "zoom-out"},
                   [&level] { level.setZoom(level.zoom() / zoomStep); }),
        kit.action({"view.zoomIn", Text::tr("Zoom &In"), "+; =", "zoom-in"},
                   [&level] { level.setZoom(level.zoom() * zoomStep); }),
        kit.toggle({"view.follow", Text::tr("&Follow the Ninja"), "N", "follow"}, settings::followsNinja),
        kit.toggle({"view.path", Text::tr("P&ath"), "P", "path"}, settings::showsRunPath),
        kit.toggle({"view.hitboxes", Text::tr("&Hitboxes"), "H", "hitbox"}, settings::showsHitboxes),
        kit.toggle({"view.droneRoutes", Text::tr("Drone Routes")}, settings::showsDroneRoutes),
        kit.toggle({"view.sight", Text::tr("What Turrets &Can See")}, settings::showsSight),
        kit.toggle({"view.keys", Text::tr("&Keys Held")}, settings::showsKeysHeld),
        kit.toggle({"view.ninja", Text::tr("Position, &Speed and State")}, settings::showsNinjaState),
        kit.toggle({"view.score", Text::tr("&Time, Gold and Score")}, settings::showsScore),
        kit.action({"view.wholeLevel", Text::tr("&Whole Level"), "0"}, [&level] { level.setZoom(1); }),
        kit.separator(),
        kit.action({"view.rollOut", Text::tr("&Narrower Frames"), "Ctrl+-"}, [&roll] { roll.zoomBy(1 / zoomStep); }),
        kit.action({"view.rollIn", Text::tr("Wider Fra&mes"), "Ctrl++; Ctrl+="}, [&roll] { roll.zoomBy(zoomStep); }),
        kit.action({"view.wholeDemo", Text::tr("Whole &Demo"), "Ctrl+0"}, [&roll] { roll.showWholeDemo(); }),
        kit.separator(),
        kit.action({"view.findLevel", Text::tr("Find a L&evel"), "Ctrl+F"},
                   [&editor = kit.editor] { emit editor.panelWanted("levels", true); }),
    };
}

Actions copyActions(const Kit& kit, const Exchange& exchange)
{
    QAction* record = kit.action({"demo.copyRecord", Text::tr("Copy R&ecord"), "Ctrl+Shift+R"},
                                 [exchange] { exchange.copyRecord(); });
    kit.enabledWhen([&document = kit.state.document] { return !document.levelText().empty(); }, record);
    return {kit.action({"demo.copyDemo", Text::tr("&Copy Demo"), "Ctrl+Shift+C"}, [exchange] { exchange.copyDemo(); }),
            record};
}

} // namespace

Chrome makeDemoActions(const Exchange& exchange, LevelView& level, PianoRoll& roll, const Actions& takeActions)
{
    DemoState& state = exchange.state;
    const Kit kit{{exchange.editor, state.settings}, state, level, roll};
    kit.follow(state.document, &DemoDocument::levelChanged);
    kit.follow(state.document, &DemoDocument::runAdvanced);
    kit.follow(state.recorder, &Recorder::recordingChanged);
    kit.follow(state.transport, &Transport::playingChanged);
    const auto line = [&kit] { return Actions{kit.separator()}; };
    const Actions recording = recordActions(kit);
    const Actions copying = copyActions(kit, exchange);
    QMenu* menu = kit.menu(Text::tr("&Demo"), recording + line() + copying + line() + takeActions + line());
    menu->addAction(kit.action({"demo.controls", Text::tr("C&hange Controls")},
                               [&editor = kit.editor] { emit editor.panelWanted("controls", false); }));
    menu->addAction(kit.action({"demo.resetControls", Text::tr("Re&set Controls")},
                               [&settings = kit.state.settings] { Bindings(settings).reset(); }));

    Chrome chrome;
    chrome.fileActions = {
        kit.action({"file.importLibtas", Text::tr("&Import libTAS Input…")}, [exchange] { exchange.importLibtas(); }),
        kit.action({"file.exportLibtas", Text::tr("E&xport libTAS Input…")}, [exchange] { exchange.exportLibtas(); })};
    chrome.editActions = editActions(kit, exchange);
    chrome.viewActions = viewActions(kit);
    chrome.playbackActions = playbackActions(kit);
    chrome.menus = {menu};
    chrome.toolBarActions = line() + chrome.playbackActions.first(3) + line() + recording + line() +
                            chrome.viewActions.first(5) + line() + copying;
    chrome.hasSound = false;
    return chrome;
}

} // namespace footwork::demo
