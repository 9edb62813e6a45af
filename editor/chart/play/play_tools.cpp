#include "editor/chart/play/play_tools.h"

#include "editor/chart/game/game_view.h"
#include "editor/chart/play/play_overlay.h"
#include "editor/chart/play/play_panel.h"
#include "editor/shell/device_notices.h"

namespace footwork {

void addPlayTools(const ActionKit& kit, ControllerFeed& controllers, GameView& gameView, Chrome& chrome)
{
    reportControllerLoss(kit.editor, controllers);
    reportPictureLoss(kit.editor, gameView);
    using Mode = PlaySession::Mode;
    constexpr const char* panelId = "playtest";
    ChartState& state = kit.state;
    auto* session = new PlaySession(state, kit.editor, controllers);
    session->setParent(&kit.timeline);
    QObject::connect(session, &PlaySession::runningChanged, &gameView,
                     [session, &gameView] { gameView.setShowsCombo(!session->isRunning()); });
    const auto starting = [&](const ActionSpec& spec, Mode mode, bool isFromStart) {
        QAction* action = kit.timelineAction(spec, [=, &state] {
            if (isFromStart) {
                state.selection.clear();
            }
            session->start(mode, isFromStart ? Row(0) : state.cursor.row());
        });
        action->setAutoRepeat(false);
        return kit.enabledWhen([&state] { return state.document.stepsType() != nullptr; }, action);
    };
    const QList starters{
        starting({"play.test", Text::tr("Play&test"), "P"}, Mode::Test, false),
        starting({"play.record", Text::tr("&Record"), "R"}, Mode::Record, false),
        starting({"play.testFromStart", Text::tr("Playtest from Beat &0"), "Ctrl+P"}, Mode::Test, true),
        starting({"play.recordFromStart", Text::tr("Record from &Beat 0")}, Mode::Record, true)};
    new PlayOverlay(*session, kit.timeline, starters);
    auto* panel = new PlayPanel(state, *session, controllers, starters.first(2));
    QObject::connect(session, &PlaySession::scored, panel, [panel, &editor = kit.editor] {
        panel->showResult();
        emit editor.panelWanted(panelId, false);
    });
    QAction* controls =
        kit.action({"play.controls", Text::tr("Pla&ytest Keys and Pad")}, [panel, &editor = kit.editor] {
            panel->showControls();
            emit editor.panelWanted(panelId, false);
        });
    chrome.playbackActions += QList{kit.separator()} + starters + QList{controls};
    chrome.panels.push_back({panelId, Text::tr("Playtest"), Qt::LeftDockWidgetArea, panel, Docking::Occasional});
}

} // namespace footwork
