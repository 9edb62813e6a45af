#include "core/chart/edits/transforms.h"
#include "core/chart/segment_kinds.h"
#include "editor/chart/actions/action_groups.h"
#include "editor/chart/chart_settings.h"
#include "editor/chart/clipboard.h"
#include "editor/shell/keys/presets.h"

#include <QMenu>

namespace footwork {
namespace {

void selectFound(const ActionKit& kit, Excerpt found, const QString& otherwise)
{
    if (found.isEmpty()) {
        kit.editor.notices().mention("edit", otherwise);
    } else {
        kit.state.selection.select(std::move(found));
    }
}

/// Narrows the selection down, or searches the whole chart when nothing is marked or selected.
QAction* selecting(const ActionKit& kit, const QByteArray& id, const QString& text, const NoteFilter& keeps)
{
    return kit.action({id.constData(), text}, [kit, keeps] {
        const NoteGrid& selected = kit.state.selection.items().notes;
        if (noteCount(selected) > 0 || kit.state.selection.region()) {
            selectFound(kit, {filtered(selected, keeps)}, Text::tr("The selection has no such notes."));
        } else {
            selectFound(kit, {filtered(kit.state.document.notes(), keeps)}, Text::tr("The chart has no such notes."));
        }
    });
}

QMenu* makeTypeMenu(const ActionKit& kit)
{
    QList<QAction*> actions;
    for (const auto& [type, name] : noteTypeNames()) {
        actions += selecting(kit, QByteArray("select.type.") + noteCharacters.at(static_cast<std::size_t>(type)), name,
                             [wanted = type](const Note& note, std::size_t) { return note.type == wanted; });
    }
    actions += kit.separator();
    for (const int player : {1, 2}) {
        actions += kit.enabledWhen(
            [&document = kit.state.document] { return document.isRoutine(); },
            selecting(kit, "select.player." + QByteArray::number(player), Text::tr("Player &%1").arg(player),
                      [player](const Note& note, std::size_t) { return note.player + 1 == player; }));
    }
    return kit.menu(Text::tr("Select by T&ype"), actions);
}

QMenu* makeQuantisationMenu(const ActionKit& kit)
{
    QList<QAction*> actions;
    for (const int lines : quantisations) {
        actions += selecting(
            kit, "select.quantisation." + QByteArray::number(lines), Snap(lines).name(),
            [lines](const Note& note, std::size_t) { return quantisations.at(quantisationOf(note.row)) == lines; });
    }
    return kit.menu(Text::tr("Select by &Quantisation"), actions);
}

QMenu* makeColumnMenu(const ActionKit& kit)
{
    QList<QAction*> actions;
    const std::size_t most = std::ranges::max(stepsTypes(), {}, &StepsType::columns).columns;
    for (std::size_t wanted = 0; wanted < most; ++wanted) {
        QAction* action =
            selecting(kit, "select.column." + QByteArray::number(wanted + 1), Text::tr("Column %1").arg(wanted + 1),
                      [wanted](const Note&, std::size_t column) { return column == wanted; });
        const auto follow = [action, wanted, &document = kit.state.document] {
            action->setVisible(wanted < document.notes().size());
        };
        QObject::connect(&kit.editor, &Editor::rulesChanged, action, follow);
        follow();
        actions += action;
    }
    return kit.menu(Text::tr("Select by Co&lumn"), actions);
}

QMenu* makeKindMenu(const ActionKit& kit)
{
    QList<QAction*> actions;
    for (const SegmentKind kind : allKinds) {
        const QByteArray id = QByteArray("select.kind.") + infoOf(kind).tag;
        actions += kit.action({id.constData(), infoOf(kind).name}, [kit, kind] {
            const auto segments =
                itemsIn(kit.state.document.segments(kind), kit.state.selection.region().value_or(allRows));
            Excerpt found;
            found.segments[kind].assign(segments.begin(), segments.end());
            selectFound(kit, std::move(found), Text::tr("There are no such segments here."));
        });
    }
    return kit.menu(Text::tr("Select Segments by &Kind"), actions);
}

} // namespace

QList<QAction*> makeClipboardActions(const ActionKit& kit)
{
    ChartState& state = kit.state;
    const auto needingItems = [&](const ActionSpec& spec, std::function<void()> run) {
        return kit.enabledWhen([&state] { return !state.selection.items().isEmpty(); },
                               kit.action(spec, std::move(run)));
    };
    const auto pasting = [&](const ActionSpec& spec, PasteMode mode, PasteUnit unit) {
        return kit.action(spec, [kit, mode, unit] { pasteAtCursor(kit.state, kit.editor.notices(), mode, unit); });
    };
    const QList special{
        pasting({"edit.pasteByTime", Text::tr("&Paste by Time"), "Ctrl+Alt+V"}, PasteMode::Replace, PasteUnit::Time),
        pasting({"edit.pasteByTimeMerging", Text::tr("Paste by Time and &Merge"), "Ctrl+Alt+Shift+V"}, PasteMode::Merge,
                PasteUnit::Time),
        needingItems({"edit.copyByTime", Text::tr("&Copy by Time")},
                     [&state] { copySelection(state, PasteUnit::Time); }),
        kit.separator(),
        kit.toggle({"edit.copyForSmeditor", Text::tr("Copy for &SMEditor or ArrowVortex 1.0.0")},
                   settings::copiesForSmeditor)};
    return {
        needingItems({"edit.cut", Text::tr("Cu&t"), "Ctrl+X"}, [&state] { cutSelection(state); }),
        needingItems({"edit.copy", Text::tr("&Copy"), "Ctrl+C"}, [&state] { copySelection(state); }),
        pasting({"edit.paste", Text::tr("&Paste"), "Ctrl+V"}, PasteMode::Replace, PasteUnit::Rows),
        pasting({"edit.pasteMerging", Text::tr("Paste and &Merge"), "Ctrl+Shift+V"}, PasteMode::Merge, PasteUnit::Rows),
        kit.menu(Text::tr("C&opy and Paste Special"), special)->menuAction(),
    };
}

QList<QAction*> makeSelectByMenus(const ActionKit& kit)
{
    return {makeTypeMenu(kit)->menuAction(), makeQuantisationMenu(kit)->menuAction(), makeColumnMenu(kit)->menuAction(),
            makeKindMenu(kit)->menuAction()};
}

void addContextMenu(const ActionKit& kit, const QList<QAction*>& transforms)
{
    QObject::connect(&kit.timeline, &QWidget::customContextMenuRequested, &kit.editor, [kit, transforms](QPoint point) {
        if (!chosenKeyPreset(kit.settings).hasContextMenu) {
            return;
        }
        QMenu* menu = kit.menu({}, {findAction(kit, "edit.cut"), findAction(kit, "edit.copy"),
                                    findAction(kit, "edit.pasteMerging"), findAction(kit, "edit.paste"),
                                    findAction(kit, "edit.delete")});
        menu->addSeparator();
        menu->addActions(transforms);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->popup(kit.timeline.mapToGlobal(point));
    });
    kit.timeline.setContextMenuPolicy(Qt::CustomContextMenu);
}

} // namespace footwork
