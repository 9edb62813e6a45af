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

    QAction* needingElement(QAction* action) const
    {
        return enabledWhen([&rehearsal = state.rehearsal] { return rehearsal.take() != nullptr; }, action);
    }
};

QList<QAction*> definitionActions(const Kit& kit)
{
    Focus& focus = kit.state.focus;
    return {kit.enabledWhen([&focus] { return focus.definition().has_value(); },
                            kit.action({"theme.definition", Text::tr("Go to &Definition"), "F12"},
                                       [&focus] { focus.goToDefinition(); })),
            kit.enabledWhen([&focus] { return focus.isInherited(); },
                            kit.action({"theme.override", Text::tr("&Override Here"), "Ctrl+Shift+O"},
                                       [&focus] { focus.overrideHere(); }))};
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
        kit.action({"edit.goTo", Text::tr("&Go to Group or Metric…"), "Ctrl+G"},
                   [kit] { emit kit.editor.panelWanted("outline", true); }),
    };
}

QList<QAction*> artActions(const Kit& kit)
{
    Rehearsal& rehearsal = kit.state.rehearsal;
    const auto pickPicture = [kit, &rehearsal] {
        const QDir theme = QFileInfo(kit.state.document.path()).dir();
        const QString path = QFileDialog::getOpenFileName(
            &kit.editor, Text::tr("Show as a Picture"), theme.filePath(theme.exists("Graphics") ? "Graphics" : ""),
            Text::tr("Pictures (%1)").arg("*.png *.jpg *.jpeg *.gif *.bmp *.sprite"));
        if (!path.isEmpty()) {
            rehearsal.chooseArt({path, {}});
        }
    };
    const auto pickText = [kit, &rehearsal] {
        const QString known = rehearsal.artChoice().text;
        const QString text = QInputDialog::getText(&kit.editor, Text::tr("Show as Text"), Text::tr("The text to show:"),
                                                   QLineEdit::Normal, known.isEmpty() ? rehearsal.label() : known);
        if (!text.isEmpty()) {
            rehearsal.chooseArt({{}, text});
        }
    };
    return {kit.needingElement(kit.action({"theme.showPicture", Text::tr("Show as a &Picture…")}, pickPicture)),
            kit.needingElement(kit.action({"theme.showText", Text::tr("Show as &Text…")}, pickText)),
            kit.enabledWhen([&rehearsal] { return rehearsal.artChoice() != ArtChoice(); },
                            kit.action({"theme.showOwn", Text::tr("Show the Theme's Own &Graphic")},
                                       [&rehearsal] { rehearsal.chooseArt({}); }))};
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
        const std::vector<Step>& steps = state.rehearsal.take()->steps();
        const auto begun =
            std::ranges::count_if(steps, [&](const Step& step) { return step.time.begin <= state.playhead.time(); });
        fillCurveMenu(*menu, state, static_cast<std::size_t>(std::max<std::ptrdiff_t>(begun - 1, 0)));
    });
    return kit.enabledWhen([&state] { return state.rehearsal.take() && !state.rehearsal.take()->steps().empty(); },
                           menu->menuAction());
}

QList<QAction*> playbackActions(const Kit& kit)
{
    Rehearsal& rehearsal = kit.state.rehearsal;
    Playhead& playhead = kit.state.playhead;
    const auto playing = [&](const ActionSpec& spec, const std::vector<std::string>& commands) {
        return kit.needingElement(kit.action(spec, [&rehearsal, commands] { rehearsal.play(commands); }));
    };
    return {
        kit.needingElement(
            kit.action({"playback.replay", Text::tr("&Replay"), "F5", "replay"}, [&playhead] { playhead.replay(); })),
        kit.toggle({"playback.loop", Text::tr("&Loop"), "Ctrl+L", "loop"}, settings::loopsPreview),
        kit.needingElement(kit.action({"playback.frameBack", Text::tr("One Frame &Back"), "Ctrl+,", "frame-back"},
                                      [&playhead] { playhead.stepFrames(-1); })),
        kit.needingElement(kit.action({"playback.frameOn", Text::tr("One Frame For&ward"), "Ctrl+.", "frame-on"},
                                      [&playhead] { playhead.stepFrames(1); })),
        kit.separator(),
        playing({"playback.on", Text::tr("Play &On"), "F6"}, {"On"}),
        playing({"playback.off", Text::tr("Play Off"), "F7"}, {"Off"}),
        playing({"playback.onOff", Text::tr("Play On, &Then Off"), "F8"}, {"On", "Off"}),
    };
}

} // namespace

ThemeActions makeThemeActions(Editor& editor, ThemeState& state, MetricsView& text)
{
    const Kit kit{{editor, state.settings}, state, text};
    kit.follow(state.rehearsal, &Rehearsal::changed);
    kit.follow(state.focus, &Focus::changed);
    ThemeActions made{{}, definitionActions(kit), artActions(kit)};
    QMenu* dialects = dialectMenu(kit);
    QMenu* aspects = aspectMenu(kit);
    const QList<QAction*> overlays{
        kit.toggle({"view.motionPath", Text::tr("&Motion Path"), "", "motion-path"}, settings::showsMotionPath),
        kit.toggle({"view.onionSkins", Text::tr("&Onion Skins"), "", "onion-skins"}, settings::showsOnionSkins),
        kit.toggle({"view.grid", Text::tr("&Grid"), "", "grid"}, settings::showsGrid)};

    QAction* choices = kit.action({"theme.choices", Text::tr("Edit C&hoices"), "Ctrl+Shift+C"},
                                  [&editor] { emit editor.panelWanted("choices", true); });

    Chrome& chrome = made.chrome;
    chrome.hasSound = false;
    chrome.fileActions = {makeEncodingMenu(editor)->menuAction()};
    chrome.editActions = editActions(kit);
    chrome.viewActions =
        overlays +
        QList{aspects->menuAction(), kit.separator(),
              kit.action({"view.foldAll", Text::tr("&Fold All Groups")}, [&text] { text.setAllFolded(true); }),
              kit.action({"view.unfoldAll", Text::tr("&Unfold All Groups")}, [&text] { text.setAllFolded(false); })};
    chrome.playbackActions = playbackActions(kit);
    chrome.menus = {
        kit.menu(Text::tr("&Theme"), made.definitionActions +
                                         QList{kit.separator(), choices, curveAction(kit), kit.separator()} +
                                         made.artActions + QList{kit.separator(), dialects->menuAction()})};
    chrome.toolBarActions = chrome.playbackActions.first(4) + QList{makeCommandList(editor, state), kit.separator()} +
                            overlays +
                            QList{makeMenuList(editor, *aspects), kit.separator(), makeMenuList(editor, *dialects)};
    return made;
}

} // namespace footwork::theme
