#include "editor/theme/tools/tool_actions.h"

#include "core/text/text.h"
#include "editor/shell/action_maker.h"
#include "editor/theme/tools/film_export.h"
#include "editor/theme/tools/rewriting.h"

#include <QMenu>

namespace footwork::theme {

void addToolActions(Editor& editor, ThemeState& state, std::shared_ptr<Renderer> renderer, Chrome& chrome)
{
    const ActionMaker kit{editor, state.settings};
    kit.follow(state.rehearsal, &Rehearsal::changed);
    auto* exporter = new FilmExport(editor, state, std::move(renderer));
    const auto hasScene = [&state] { return state.rehearsal.recording() != nullptr; };
    chrome.fileActions.prepend(
        kit.enabledWhen(hasScene, kit.action({"theme.exportPicture", Text::tr("Export This Frame…")},
                                             [exporter] { exporter->savePicture(); })));
    chrome.fileActions.prepend(
        kit.enabledWhen(hasScene, kit.action({"theme.export", Text::tr("E&xport the Animation…"), "Ctrl+Shift+X"},
                                             [exporter] { exporter->start(); })));

    QMenu& menu = *chrome.menus.front();
    menu.addSeparator();
    if (state.document.kind() == ThemeDocument::Kind::Metrics) {
        const auto mergeElement = [&] {
            if (const Element* element = state.rehearsal.element()) {
                offerMergingPositions(editor, state.document, *element);
            }
        };
        menu.addAction(kit.enabledWhen(
            [&state] { return state.rehearsal.element() != nullptr; },
            kit.action({"theme.mergeElement", Text::tr("Move This Element’s X and Y into OnCommand…")}, mergeElement)));
        menu.addAction(kit.action({"theme.mergeAll", Text::tr("Move Every X and Y into OnCommand…")},
                                  [&] { offerMergingPositions(editor, state.document, {}); }));
    }
    menu.addAction(kit.action({"theme.rewrite", Text::tr("Re&write Commands for Another Game…")},
                              [&] { offerTranslation(editor, state); }));
}

} // namespace footwork::theme
