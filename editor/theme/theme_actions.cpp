#include "editor/theme/theme_actions.h"

#include "core/text/text.h"
#include "editor/shell/action_maker.h"
#include "editor/theme/stage/curve_menu.h"
#include "editor/theme/theme_settings.h"
#include "editor/theme/theme_tool_bar.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>

namespace footwork::theme {
namespace {

/// What the commands are made with.
struct Kit : ActionMaker {
    ThemeState& state;
    MetricsView& text;

    bool isMetrics() const { return state.document.kind() == ThemeDocument::Kind::Metrics; }
    bool isLua() const { return state.document.kind() == ThemeDocument::Kind::Lua; }

    QAction* needingScene(QAction* action) const
    {
        return enabledWhen([&rehearsal = state.rehearsal] { return rehearsal.recording() != nullptr; }, action);
    }

    QAction* needingActor(QAction* action) const
    {
        return enabledWhen([&selection = state.selection] { return selection.actor() != nullptr; }, action);
    }

    /// Leaves it out of the menus of the kinds of file that have no use for it.
    static QAction* onlyIf(bool isOfUse, QAction* action)
    {
        action->setVisible(isOfUse);
        return action;
    }
};

QList<QAction*> definitionActions(const Kit& kit)
{
    Focus& focus = kit.state.focus;
    Selection& selection = kit.state.selection;
    return {kit.enabledWhen([&focus, &selection] { return focus.definition() || selection.actor(); },
                            kit.action({"theme.definition", Text::tr("Go to &Definition"), "F12"},
                                       [&selection] { selection.goToDefinition(); })),
            Kit::onlyIf(kit.isMetrics(),
                        kit.enabledWhen([&focus] { return focus.isInherited(); },
                                        kit.action({"theme.override", Text::tr("&Override Here"), "Ctrl+Shift+O"},
                                                   [&focus] { focus.overrideHere(); })))};
}

QList<QAction*> visibilityActions(const Kit& kit)
{
    Selection& selection = kit.state.selection;
    const auto switching = [&](const ActionSpec& spec, auto isOn, auto toggle) {
        return kit.checkedWhen(
            [&selection, isOn] { return selection.actor() && (selection.*isOn)(selection.index().value_or(0)); },
            kit.needingActor(
                kit.action(spec, [&selection, toggle] { (selection.*toggle)(selection.index().value_or(0)); })));
    };
    return {switching({"theme.hide", Text::tr("Hid&e the Actor"), "Ctrl+E"}, &Selection::isHidden,
                      &Selection::toggleHidden),
            switching({"theme.solo", Text::tr("&Solo the Actor"), "Ctrl+Shift+E"}, &Selection::isSolo,
                      &Selection::toggleSolo),
            kit.enabledWhen(
                [&selection] { return selection.hasAnyHidden(); },
                kit.action({"theme.showAll", Text::tr("Show &All Actors")}, [&selection] { selection.showAll(); }))};
}

QList<QAction*> panelActions(const Kit& kit)
{
    return {Kit::onlyIf(kit.isMetrics(), kit.action({"theme.choices", Text::tr("Edit C&hoices"), "Ctrl+Shift+C"},
                                                    [kit] {
                                                        // The arrow keys in the preview then step through them.
                                                        kit.state.selection.select({});
                                                        emit kit.editor.panelWanted("choices", true);
                                                    })),
            kit.action({"theme.game", Text::tr("Set the Ga&me State"), "Ctrl+Shift+G"},
                       [kit] { emit kit.editor.panelWanted("gameState", true); })};
}

QList<QAction*> editActions(const Kit& kit)
{
    MetricsView& text = kit.text;
    return {
        kit.action({"edit.find", Text::tr("&Find…"), "Ctrl+F"}, [&text] { text.showFind(); }),
        kit.action({"edit.findNext", Text::tr("Find &Next"), "F3"}, [&text] { text.findNext(); }),
        kit.action({"edit.findPrevious", Text::tr("Find &Previous"), "Shift+F3"}, [&text] { text.findPrevious(); }),
        kit.action({"edit.replace", Text::tr("R&eplace…"), "Ctrl+H"}, [&text] { text.showReplace(); }),
        kit.separator(),
        kit.action({"edit.complete", Text::tr("&Complete"), "Ctrl+Space"},
                   [&text] {
                       text.setFocus();
                       text.complete();
                   }),
        Kit::onlyIf(!kit.isLua(), kit.action({"edit.goTo", Text::tr("&Go to Group or Metric…"), "Ctrl+G"},
                                             [kit] { emit kit.editor.panelWanted("outline", true); })),
    };
}

QList<QAction*> artActions(const Kit& kit)
{
    ThemeState& state = kit.state;
    const auto element = [&state] {
        const SceneActor* actor = state.selection.actor();
        return actor && state.selection.elementOf(*actor) ? actor->element : std::nullopt;
    };
    const auto chosen = [&state, element] {
        return state.memory.art(state.document.path(), element().value_or(Element()));
    };
    const auto choose = [&state, element](const ArtChoice& choice) {
        state.memory.setArt(state.document.path(), element().value_or(Element()), choice);
        state.rehearsal.refresh();
    };
    const auto pickPicture = [kit, choose] {
        const QDir theme = QFileInfo(kit.state.document.path()).dir();
        const QString path = QFileDialog::getOpenFileName(
            &kit.editor, Text::tr("Show as a Picture"), theme.filePath(theme.exists("Graphics") ? "Graphics" : ""),
            Text::tr("Pictures (%1)").arg("*.png *.jpg *.jpeg *.gif *.bmp *.sprite"));
        if (!path.isEmpty()) {
            choose({path, {}});
        }
    };
    const auto pickText = [kit, chosen, choose] {
        const QString known = chosen().text;
        const QString text =
            QInputDialog::getText(&kit.editor, Text::tr("Show as Text"), Text::tr("The text to show:"),
                                  QLineEdit::Normal, known.isEmpty() ? kit.state.selection.label() : known);
        if (!text.isEmpty()) {
            choose({{}, text});
        }
    };
    const auto isElement = [element] { return element().has_value(); };
    const QList<QAction*> actions{
        kit.enabledWhen(isElement, kit.action({"theme.showPicture", Text::tr("Show as a &Picture…")}, pickPicture)),
        kit.enabledWhen(isElement, kit.action({"theme.showText", Text::tr("Show as &Text…")}, pickText)),
        kit.enabledWhen(
            [chosen] { return chosen() != ArtChoice(); },
            kit.action({"theme.showOwn", Text::tr("Show the Theme's Own &Graphic")}, [choose] { choose({}); }))};
    for (QAction* action : actions) {
        action->setVisible(kit.isMetrics());
    }
    return actions;
}

QMenu* dialectMenu(const Kit& kit)
{
    ThemeState& state = kit.state;
    QList<QAction*> actions;
    for (const Dialect dialect : allDialects) {
        const QByteArray id = "theme." + dialectId(dialect).toUtf8();
        actions += kit.checkedWhen([&state, dialect] { return state.document.dialect() == dialect; },
                                   kit.action({id.constData(), dialectTitle(dialect)}, [&state, dialect] {
                                       state.memory.setDialect(state.document.path(), dialect);
                                       state.document.setDialect(dialect);
                                   }));
    }
    return kit.menu(Text::tr("D&ialect"), actions);
}

QMenu* aspectMenu(const Kit& kit)
{
    ThemeState& state = kit.state;
    QList<QAction*> actions;
    for (const settings::Aspect& aspect : settings::aspects) {
        const auto index = static_cast<int>(actions.size());
        const auto isInForce = [&state, index] {
            return index ==
                   (state.document.dialect() == Dialect::Sm39 ? 0 : state.settings.get(settings::previewAspect));
        };
        actions += kit.checkedWhen(isInForce, kit.action({aspect.name, aspect.name}, [&state, index] {
            state.settings.set(settings::previewAspect, index);
        }));
    }
    QMenu* menu = kit.menu(Text::tr("&Aspect Ratio"), actions);
    // The screen of 3.9 is 640×480 on any display.
    kit.enabledWhen([&state] { return state.document.dialect() != Dialect::Sm39; }, menu->menuAction());
    return menu;
}

QAction* curveAction(const Kit& kit)
{
    ThemeState& state = kit.state;
    QMenu* menu = kit.menu(Text::tr("&Curve of the Step at the Playhead"), {});
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &state] {
        const std::shared_ptr<const Take> take = state.selection.take();
        const auto hasBegun = [&](const Step& step) { return step.time.begin <= state.playhead.time(); };
        const auto begun = take ? std::ranges::count_if(take->steps(), hasBegun) : 0;
        fillCurveMenu(*menu, state, static_cast<std::size_t>(std::max<std::ptrdiff_t>(begun - 1, 0)));
    });
    return kit.enabledWhen([&state] { return state.selection.take() && !state.selection.take()->steps().empty(); },
                           menu->menuAction());
}

QList<QAction*> playbackActions(const Kit& kit)
{
    Rehearsal& rehearsal = kit.state.rehearsal;
    Playhead& playhead = kit.state.playhead;
    const auto playing = [&](const ActionSpec& spec, const std::vector<std::string>& commands) {
        return kit.needingScene(kit.action(spec, [&rehearsal, commands] { rehearsal.play(commands); }));
    };
    return {
        kit.needingScene(
            kit.action({"playback.replay", Text::tr("&Replay"), "F5", "replay"}, [&playhead] { playhead.replay(); })),
        kit.toggle({"playback.loop", Text::tr("&Loop"), "Ctrl+L", "loop"}, settings::loopsPreview),
        kit.needingScene(kit.action({"playback.frameBack", Text::tr("One Frame &Back"), "Ctrl+,", "frame-back"},
                                    [&playhead] { playhead.stepFrames(-1); })),
        kit.needingScene(kit.action({"playback.frameOn", Text::tr("One Frame For&ward"), "Ctrl+.", "frame-on"},
                                    [&playhead] { playhead.stepFrames(1); })),
        kit.separator(),
        playing({"playback.on", Text::tr("Play &On"), "F6"}, {"On"}),
        playing({"playback.off", Text::tr("Play Off"), "F7"}, {"Off"}),
        playing({"playback.onOff", Text::tr("Play On, &Then Off"), "F8"}, {"On", "Off"}),
        kit.needingScene(
            kit.action({"playback.named", Text::tr("Play a Command or &Message…"), "F9"},
                       [kit, &rehearsal] {
                           const QString name =
                               QInputDialog::getText(&kit.editor, Text::tr("Play a Command or Message"),
                                                     Text::tr("Its name, such as GainFocus or CoinInsertedMessage:"))
                                   .trimmed();
                           if (!name.isEmpty()) {
                               rehearsal.play({name.chopped(name.endsWith("Command") ? 7 : 0).toStdString()});
                           }
                       })),
    };
}

} // namespace

ThemeActions makeThemeActions(Editor& editor, ThemeState& state, MetricsView& text)
{
    const Kit kit{{editor, state.settings}, state, text};
    kit.follow(state.selection, &Selection::changed);
    kit.follow(state.focus, &Focus::changed);
    ThemeActions made{{}, definitionActions(kit), artActions(kit)};
    QMenu* dialects = dialectMenu(kit);
    QMenu* aspects = aspectMenu(kit);
    const QList<QAction*> overlays{
        kit.toggle({"view.motionPath", Text::tr("&Motion Path"), "", "motion-path"}, settings::showsMotionPath),
        kit.toggle({"view.onionSkins", Text::tr("&Onion Skins"), "", "onion-skins"}, settings::showsOnionSkins),
        kit.toggle({"view.grid", Text::tr("&Grid"), "", "grid"}, settings::showsGrid),
        kit.toggle({"view.snap", Text::tr("S&nap to Other Actors"), "", "magnet"}, settings::snaps)};

    Chrome& chrome = made.chrome;
    chrome.hasSound = false;
    chrome.fileActions = {makeEncodingMenu(editor)->menuAction()};
    chrome.editActions = editActions(kit);
    chrome.viewActions =
        overlays +
        QList{kit.toggle({"view.largePreview", Text::tr("Large Pre&view, with the Timeline under the Text")},
                         settings::hasLargePreview),
              kit.toggle({"view.wholeScreen", Text::tr("Show the &Whole Screen")}, settings::showsWholeScreen),
              Kit::onlyIf(kit.isMetrics(), kit.toggle({"view.animations", Text::tr("Show &Backgrounds and Overlays")},
                                                      settings::showsAnimations)),
              aspects->menuAction(),
              kit.separator(),
              Kit::onlyIf(!kit.isLua(), kit.action({"view.foldAll", Text::tr("&Fold All Groups")},
                                                   [&text] { text.setAllFolded(true); })),
              Kit::onlyIf(!kit.isLua(), kit.action({"view.unfoldAll", Text::tr("Unfol&d All Groups")},
                                                   [&text] { text.setAllFolded(false); }))};
    chrome.playbackActions = playbackActions(kit);
    chrome.menus = {kit.menu(Text::tr("&Theme"), made.definitionActions + QList{kit.separator()} +
                                                     visibilityActions(kit) + QList{curveAction(kit), kit.separator()} +
                                                     made.artActions + QList{kit.separator()} + panelActions(kit) +
                                                     QList{Kit::onlyIf(!kit.isLua(), dialects->menuAction())})};
    chrome.toolBarActions = chrome.playbackActions.first(4) + QList{makeCommandList(editor, state), kit.separator()} +
                            overlays + QList{makeMenuList(editor, *aspects)};
    if (!kit.isLua()) {
        chrome.toolBarActions += {kit.separator(), makeMenuList(editor, *dialects)};
    }
    return made;
}

} // namespace footwork::theme
