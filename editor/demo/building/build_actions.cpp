#include "editor/demo/building/build_actions.h"

#include "core/text/text.h"
#include "editor/demo/building/palette.h"
#include "editor/demo/demo_settings.h"

#include <QApplication>

namespace footwork::demo {
namespace {

struct Kit : ActionMaker {
    DemoState& state;
    LevelView& level;
    QWidget& roll;

    /// Needs a level, and ends any play first.
    QAction* command(const ActionSpec& spec, const std::function<void()>& run) const
    {
        QAction* made = actionIn(level, spec, [&shared = state, &view = level, run] {
            shared.stopPlaying();
            run();
            view.setFocus();
        });
        roll.addAction(made);
        return enabledWhen([&bench = state.workbench] { return bench.level() != nullptr; }, made);
    }

    QAction* tool(const ActionSpec& spec, Tool which) const
    {
        Workbench& bench = state.workbench;
        return checkedWhen([&bench, which] { return bench.isOn() && bench.tool() == which; },
                           command(spec, [&bench, which] { bench.setTool(which); }));
    }

    QAction* turn(const ActionSpec& spec, Turn how) const
    {
        Workbench& bench = state.workbench;
        QAction* made = actionIn(level, spec, [&bench, how] { bench.turn(how); });
        const auto hasSubject = [&bench] {
            const bool selects = bench.tool() == Tool::Select || bench.tool() == Tool::Area;
            return bench.isOn() && (!selects || !bench.selection().empty());
        };
        return enabledWhen(hasSubject, made);
    }
};

void stepGrid(Settings& settings)
{
    const auto finer =
        std::ranges::upper_bound(settings::levelGrids, settings.get(settings::levelGrid), std::greater());
    settings.set(settings::levelGrid, finer == settings::levelGrids.end() ? settings::levelGrids.front() : *finer);
}

QList<QAction*> helpers(const Kit& kit)
{
    Workbench& bench = kit.state.workbench;
    return {
        kit.command({"level.duplicate", Text::tr("&Duplicate"), "Ctrl+D"},
                    [&bench] { bench.setClip(clipOf(*bench.level(), bench.selection())); }),
        kit.command({"level.pick", Text::tr("&Pick Up What Is Pointed At"), "Q"},
                    [&bench, &level = kit.level] {
                        if (const std::optional<Pointer>& pointer = level.pointer()) {
                            bench.pickUp(pointer->at, pointer->reach());
                        } else {
                            emit bench.refused(Text::tr("Point at a tile or an object, and press the key."));
                        }
                    }),
        kit.command({"level.nextPiece", Text::tr("Ne&xt Shape or Object"), "."},
                    [&bench] { stepThroughPalette(bench, 1); }),
        kit.command({"level.previousPiece", Text::tr("Pre&vious Shape or Object"), ","},
                    [&bench] { stepThroughPalette(bench, -1); }),
        kit.command({"level.snap", Text::tr("Next Snap"), "Shift+G"},
                    [&settings = kit.settings] { stepGrid(settings); }),
    };
}

} // namespace

BuildActions makeBuildActions(const ActionMaker& maker, DemoState& state, LevelView& level, QWidget& roll)
{
    const Kit kit{maker, state, level, roll};
    Workbench& bench = state.workbench;
    kit.follow(bench, &Workbench::changed);
    kit.follow(state.document, &DemoDocument::changed);

    BuildActions made{};
    made.editing =
        kit.checkedWhen([&bench] { return bench.isOn(); }, kit.command({"level.edit", Text::tr("&Edit Level"), "E"},
                                                                       [&bench] { bench.setOn(!bench.isOn()); }));
    made.trial = kit.command({"level.trial", Text::tr("T&ry from the Pointer"), "Return; Enter"}, [&state, &level] {
        const std::optional<Pointer>& pointer = level.pointer();
        level.setFocus();
        state.trial.start(pointer && isOnMap(pointer->at) ? std::optional(pointer->at) : std::nullopt);
    });
    made.trial->setIconText(Text::tr("Try"));
    made.trial->setAutoRepeat(false);
    made.tools = {kit.tool({"level.select", Text::tr("&Select Objects"), "V", "pointer"}, Tool::Select),
                  kit.tool({"level.area", Text::tr("Select an &Area"), "A", "area"}, Tool::Area),
                  kit.tool({"level.tiles", Text::tr("Paint &Tiles"), "B", "bricks"}, Tool::Tiles),
                  kit.tool({"level.objects", Text::tr("Place &Objects"), "O", "add"}, Tool::Objects)};
    made.turns = {kit.turn({"level.turn", Text::tr("Turn &Clockwise"), "X", "quarter-turn"}, Turn::Clockwise),
                  kit.turn({"level.mirror", Text::tr("&Mirror Left to Right"), "M", "mirror-across"}, Turn::Mirror),
                  kit.turn({"level.flip", Text::tr("&Flip Top to Bottom"), "Shift+M", "mirror-down"}, Turn::Flip)};
    QList<QAction*> turns = made.turns;
    turns.insert(1, kit.turn({"level.turnBack", Text::tr("Turn Ant&iclockwise"), "Shift+X"}, Turn::Anticlockwise));

    QAction* difference = kit.actionIn(level, {"level.difference", Text::tr("&Go to the First Difference"), "J"},
                                       [&state] { state.showDifference(); });
    roll.addAction(kit.enabledWhen([&state] { return state.document.difference().has_value(); }, difference));
    made.all << made.editing << made.trial << difference << kit.separator() << made.tools << kit.separator() << turns
             << helpers(kit);
    return made;
}

} // namespace footwork::demo
