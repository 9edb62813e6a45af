#include "core/chart/edits/column_maps.h"
#include "core/chart/edits/transforms.h"
#include "editor/chart/actions/action_groups.h"
#include "editor/chart/selection_edits.h"

#include <QMenu>

namespace footwork {
namespace {

using Transform = std::function<NoteGrid(NoteGrid)>;

/// Keeps the selected segments selected, and the region too while it holds just these notes.
void replaceNotes(ChartState& state, const QString& verb, const Excerpt& old, const Excerpt& made,
                  const Transform& transform, bool mirrors)
{
    const std::optional<Range<Row>> region = state.selection.region();
    const Excerpt segments{{}, state.selection.items().segments};
    if (!moveItems(state, {verb.arg(describeItems(old)), old.extent().begin}, old, made, transform, mirrors)) {
        return;
    }
    if (!segments.isEmpty()) {
        state.selection.select(state.selection.items().plus(segments));
    } else if (region && notesIn(state.document.notes(), *region).notes == state.selection.items().notes) {
        state.selection.selectRegion(*region);
    }
}

/// `verb` has a %1 for the notes. What would lose a note waits for the user's word.
void transformSelection(const ActionKit& kit, const QString& verb, const Transform& transform, bool mirrors)
{
    ChartState& state = kit.state;
    Excerpt old{state.selection.items().notes};
    old.notes.resize(state.document.notes().size());
    const Excerpt made{transform(old.notes)};
    const auto replace = [=, &state] { replaceNotes(state, verb, old, made, transform, mirrors); };
    if (const Collisions found = collisionsOf(state.document.notes(), old.notes, made.notes); found.count > 0) {
        kit.editor.notices().post({"edit",
                                   Severity::Warning,
                                   Text::tr("Nothing was changed, since notes would be lost or holds cut short: %1")
                                       .arg(describeCollisions(found)),
                                   {{Text::tr("Do It An&yway"), replace}}});
    } else if (made != old) {
        replace();
    }
}

bool hasSelectedNotes(const ChartState& state)
{
    return noteCount(state.selection.items().notes) > 0;
}

QAction* transformAction(const ActionKit& kit, const ActionSpec& spec, const QString& verb, const Transform& transform,
                         const std::function<bool(const StepsType&)>& suits = {}, bool mirrors = false)
{
    const auto isPossible = [&state = kit.state, suits] {
        return hasSelectedNotes(state) && (!suits || suits(*state.document.stepsType()));
    };
    return kit.enabledWhen(isPossible,
                           kit.timelineAction(spec, [=] { transformSelection(kit, verb, transform, mirrors); }));
}

NoteGrid rearranged(NoteGrid notes, const StepsType& type, Rearrangement how)
{
    const std::optional<ColumnMap> map = columnMapFor(type, how);
    return map ? remapped(std::move(notes), *map) : notes;
}

QAction* rearranging(const ActionKit& kit, const ActionSpec& spec, const QString& verb, Rearrangement how)
{
    return transformAction(
        kit, spec, verb,
        [&document = kit.state.document, how](NoteGrid notes) {
            return rearranged(std::move(notes), *document.stepsType(), how);
        },
        [how](const StepsType& type) { return columnMapFor(type, how).has_value(); },
        how == Rearrangement::Mirror || how == Rearrangement::HalfTurn);
}

QAction* shifting(const ActionKit& kit, const ActionSpec& spec, int lines)
{
    return transformAction(kit, spec, Text::tr("Shift %1"), [&cursor = kit.state.cursor, lines](NoteGrid notes) {
        return Excerpt{std::move(notes)}.shifted(toRow(cursor.snap().step()) * lines).notes;
    });
}

QMenu* makeScaleMenu(const ActionKit& kit)
{
    QList<QAction*> actions;
    const auto add = [&](Ratio ratio, const QString& text) {
        const QByteArray id = QString("transform.scale.%1to%2").arg(ratio.numerator).arg(ratio.denominator).toUtf8();
        const QString verb = ratio.numerator > ratio.denominator ? Text::tr("Expand %1") : Text::tr("Compress %1");
        actions += transformAction(kit, {id.constData(), text}, verb, [&state = kit.state, ratio](NoteGrid notes) {
            const Row origin = state.selection.region().value_or(extentOf(state.selection.items().notes)).begin;
            return scaled(std::move(notes), origin, ratio);
        });
    };
    add({2, 1}, Text::tr("Expand 2:1 (16ths to 8ths)"));
    add({3, 2}, Text::tr("Expand 3:2 (12ths to 8ths)"));
    add({4, 3}, Text::tr("Expand 4:3 (16ths to 12ths)"));
    actions += kit.separator();
    add({1, 2}, Text::tr("Compress 1:2 (8ths to 16ths)"));
    add({2, 3}, Text::tr("Compress 2:3 (8ths to 12ths)"));
    add({3, 4}, Text::tr("Compress 3:4 (12ths to 16ths)"));
    return kit.menu(Text::tr("E&xpand or Compress"), actions);
}

QMenu* makeConvertMenu(const ActionKit& kit)
{
    QList<QAction*> actions;
    for (const auto& [type, name] : noteTypeNames()) {
        const QByteArray id = QByteArray("transform.to.") + noteCharacters.at(static_cast<std::size_t>(type));
        actions += transformAction(kit, {id.constData(), name}, Text::tr("Convert %1"),
                                   [&cursor = kit.state.cursor, to = type](NoteGrid notes) {
                                       return converted(std::move(notes), to, cursor.snap());
                                   });
    }
    return kit.menu(Text::tr("Con&vert To"), actions);
}

QMenu* makeMoveMenu(const ActionKit& kit)
{
    using enum Rearrangement;
    const QString turn = Text::tr("Turn %1");
    const QString shift = Text::tr("Shift %1");
    // The players of a routine chart share the pads, and those of a couple chart have one each.
    const auto swapPlayers = [&document = kit.state.document](NoteGrid notes) {
        const StepsType& type = *document.stepsType();
        return type.isRoutine() ? withPlayersSwapped(std::move(notes)) : rearranged(std::move(notes), type, SwapSides);
    };
    const auto hasPlayers = [](const StepsType& type) {
        return type.isRoutine() || std::string_view(type.name).ends_with("-couple");
    };
    return kit.menu(
        Text::tr("Tu&rn, Shift or Swap"),
        {rearranging(kit, {"transform.turnLeft", Text::tr("Turn &Left")}, turn, TurnLeft),
         rearranging(kit, {"transform.turnRight", Text::tr("Turn &Right")}, turn, TurnRight), kit.separator(),
         rearranging(kit, {"transform.shiftLeft", Text::tr("Shift a Column Le&ft"), "Ctrl+Left"}, shift, ShiftLeft),
         rearranging(kit, {"transform.shiftRight", Text::tr("Shift a Column Ri&ght"), "Ctrl+Right"}, shift, ShiftRight),
         shifting(kit, {"transform.earlier", Text::tr("Shift a Line &Earlier"), "Ctrl+Shift+Up"}, -1),
         shifting(kit, {"transform.later", Text::tr("Shift a Line L&ater"), "Ctrl+Shift+Down"}, 1), kit.separator(),
         rearranging(kit, {"transform.swapSides", Text::tr("Swap &Sides")}, Text::tr("Swap the sides of %1"),
                     SwapSides),
         transformAction(kit, {"transform.swapPlayers", Text::tr("Swap &Players")}, Text::tr("Swap the players of %1"),
                         swapPlayers, hasPlayers)});
}

} // namespace

QList<QAction*> makeTransformActions(const ActionKit& kit)
{
    using enum Rearrangement;
    return {
        rearranging(kit, {"transform.mirror", Text::tr("&Mirror Left and Right"), "Y"}, Text::tr("Mirror %1"), Mirror),
        rearranging(kit, {"transform.flip", Text::tr("F&lip Up and Down"), "T"}, Text::tr("Flip %1"), Flip),
        rearranging(kit, {"transform.halfTurn", Text::tr("Mirror an&d Flip"), "G"}, Text::tr("Mirror and flip %1"),
                    HalfTurn),
        makeMoveMenu(kit)->menuAction(),
        makeScaleMenu(kit)->menuAction(),
        transformAction(
            kit, {"transform.quantise", Text::tr("&Quantise to the Snap"), "Q"}, Text::tr("Quantise %1"),
            [&cursor = kit.state.cursor](NoteGrid notes) { return quantised(std::move(notes), cursor.snap()); }),
        makeConvertMenu(kit)->menuAction(),
    };
}

std::vector<std::pair<NoteType, QString>> noteTypeNames()
{
    return {{NoteType::Tap, Text::tr("&Taps")},   {NoteType::Hold, Text::tr("&Holds")},
            {NoteType::Roll, Text::tr("&Rolls")}, {NoteType::Mine, Text::tr("&Mines")},
            {NoteType::Lift, Text::tr("&Lifts")}, {NoteType::Fake, Text::tr("&Fakes")}};
}

} // namespace footwork
