#include "editor/chart/analysis/foot_actions.h"

#include "core/text/text.h"
#include "editor/chart/analysis/analysis_settings.h"

#include <QMenu>

namespace footwork {
namespace {

using namespace feet;

void tell(const ActionKit& kit, const QString& text)
{
    kit.editor.notices().mention("feet", text);
}

void goToMark(const ActionKit& kit, Techs wanted, int direction)
{
    kit.settings.set(settings::showsFeet, true);
    kit.state.feet.whenCurrent([kit, wanted, direction](const Footing& footing) {
        Cursor& cursor = kit.state.cursor;
        std::optional<Row> row = footing.nextMark(wanted, toRow(cursor.beat()), direction);
        row = row ? row : footing.nextMark(wanted, -farthestRow * direction, direction);
        if (row) {
            cursor.moveTo(*row);
        } else {
            tell(kit, Text::tr("This chart has no such mark."));
        }
    });
}

/// The selected notes, or else those on the cursor's row.
NoteGrid chosenNotes(const ChartState& state)
{
    const NoteGrid& selected = state.selection.items().notes;
    const Row row = state.cursor.row();
    return noteCount(selected) > 0 ? selected : notesIn(state.document.notes(), rowsThrough(row, row)).notes;
}

/// `give(edit, chart)` sets the feet of the notes.
template <class Give>
void editFeet(const ActionKit& kit, const QString& label, const NoteGrid& notes, const Give& give)
{
    if (const ChartIndex chart = kit.state.document.chart(); chart && noteCount(notes) > 0) {
        kit.settings.set(settings::showsFeet, true);
        kit.state.document.edit({label, extentOf(notes).begin},
                                [give, index = *chart](Transaction& edit) { give(edit, index); });
    } else {
        tell(kit, Text::tr("Select notes, or put the cursor on one."));
    }
}

void setFoot(const ActionKit& kit, std::optional<Foot> foot)
{
    const NoteGrid notes = chosenNotes(kit.state);
    editFeet(kit, foot ? Text::tr("Set the foot") : Text::tr("Free the foot"), notes,
             [notes, foot](Transaction& edit, std::size_t chart) { overrideFeet(edit, chart, notes, foot); });
}

void swapFeet(const ActionKit& kit)
{
    kit.state.feet.whenCurrent([kit, notes = chosenNotes(kit.state)](const Footing& footing) {
        const std::array taken{footing.notesTakenBy(Left, notes), footing.notesTakenBy(Right, notes)};
        editFeet(kit, Text::tr("Use the other foot"), notes, [taken](Transaction& edit, std::size_t chart) {
            for (const Foot foot : bothFeet) {
                overrideFeet(edit, chart, taken.at(foot), otherThan(foot));
            }
        });
    });
}

void freeAllFeet(ChartDocument& document)
{
    if (const ChartIndex chart = document.chart()) {
        document.edit({Text::tr("Free all feet")}, [index = *chart](Transaction& e) { clearOverrides(e, index); });
    }
}

QList<QAction*> makeMarkActions(const ActionKit& kit)
{
    // The kinds that the keys go to: the one last asked for, and at first all that call for a second look.
    const auto sought = std::make_shared<Techs>(~Techs(Tech::Candle));
    QList<QAction*> actions;
    for (const int direction : {1, -1}) {
        const ActionSpec again = direction > 0
                                     ? ActionSpec{"feet.nextMark", Text::tr("&Next Mark"), "Ctrl+E"}
                                     : ActionSpec{"feet.previousMark", Text::tr("&Previous Mark"), "Ctrl+Shift+E"};
        actions += kit.timelineAction(again, [kit, sought, direction] { goToMark(kit, *sought, direction); });
        for (const TechInfo& info : techInfos()) {
            const QString text = (direction > 0 ? Text::tr("Next %1") : Text::tr("Previous %1")).arg(info.name);
            actions +=
                kit.action({markActionId(info, direction).constData(), text},
                           [kit, sought, direction, tech = info.tech] { goToMark(kit, *sought = tech, direction); });
        }
        actions += kit.separator();
    }
    return actions;
}

} // namespace

QByteArray markActionId(const TechInfo& info, int direction)
{
    return (direction > 0 ? "feet.next." : "feet.previous.") + QByteArray(info.key);
}

QList<QAction*> makeFootActions(const ActionKit& kit)
{
    ChartState& state = kit.state;
    QList<QAction*> actions{
        kit.toggle({"feet.marks", Text::tr("Foot &Marks"), "E"}, settings::showsFeet),
        kit.separator(),
        kit.timelineAction({"feet.swap", Text::tr("Use the &Other Foot"), "Shift+E"}, [kit] { swapFeet(kit); }),
        kit.action({"feet.left", Text::tr("Use the &Left Foot")}, [kit] { setFoot(kit, Left); }),
        kit.action({"feet.right", Text::tr("Use the &Right Foot")}, [kit] { setFoot(kit, Right); }),
        kit.action({"feet.free", Text::tr("&Free the Foot")}, [kit] { setFoot(kit, std::nullopt); }),
        kit.action({"feet.freeAll", Text::tr("Free &All Feet")}, [&state] { freeAllFeet(state.document); }),
        kit.separator(),
    };
    actions += makeMarkActions(kit);
    for (QAction* action : actions) {
        kit.enabledWhen([&state] { return state.feet.canAnalyse(); }, action);
    }
    return actions;
}

} // namespace footwork
