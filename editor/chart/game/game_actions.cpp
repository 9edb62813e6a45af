#include "core/text/text.h"
#include "editor/chart/actions/chart_actions.h"
#include "editor/chart/game/game_settings.h"

namespace footwork {

QList<QAction*> makePreviewActions(const ActionKit& kit)
{
    const auto reveal = [kit] { emit kit.editor.panelWanted("game", false); };
    const auto choice = [&](const ActionSpec& spec, SpeedMod::Kind kind) {
        const auto choose = [=] {
            kit.settings.set(settings::speedModKind, static_cast<int>(kind));
            reveal();
        };
        return kit.checkedWhen([kit, kind] { return speedModIn(kit.settings).kind == kind; }, kit.action(spec, choose));
    };
    return {kit.timelineAction({"preview.show", Text::tr("&Show the Preview"), "Shift+R"}, reveal), kit.separator(),
            choice({"preview.xMod", Text::tr("&X-Mod"), "Ctrl+Alt+X"}, SpeedMod::Kind::X),
            choice({"preview.cMod", Text::tr("&C-Mod"), "Ctrl+Alt+C"}, SpeedMod::Kind::C),
            choice({"preview.mMod", Text::tr("&M-Mod"), "Ctrl+Alt+M"}, SpeedMod::Kind::M)};
}

} // namespace footwork
