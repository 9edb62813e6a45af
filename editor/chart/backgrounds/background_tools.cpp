#include "editor/chart/backgrounds/background_tools.h"

#include "core/chart/backgrounds/change_edits.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "editor/chart/backgrounds/background_panel.h"
#include "editor/chart/backgrounds/background_settings.h"
#include "editor/chart/backgrounds/filmstrip.h"
#include "editor/chart/backgrounds/placing.h"
#include "editor/chart/game/game_view.h"
#include "editor/chart/selection_edits.h"
#include "editor/chart/song_folder.h"

#include <QActionGroup>
#include <QFileDialog>

namespace footwork {
namespace {

constexpr const char* panelId = "backgrounds";

QAction* makeKeepAction(const ActionKit& kit)
{
    ChartDocument& document = kit.state.document;
    const auto toggle = [&document] {
        const bool returns = !returnsToSongBackground(document.song());
        document.edit({returns ? Text::tr("Remove -nosongbg-") : Text::tr("Add -nosongbg-")},
                      [returns](Transaction& edit) { setReturnsToSongBackground(edit, returns); });
    };
    QAction* action = kit.action({"backgrounds.keepLast", Text::tr("&Keep the Last One to the End")}, toggle);
    action->setToolTip(Text::tr("Adds -nosongbg-, so that the song’s background does not return after the last note."));
    return kit.checkedWhen([&document] { return !returnsToSongBackground(document.song()); }, action);
}

QAction* makeLineUpAction(const ActionKit& kit)
{
    ChartState& state = kit.state;
    const auto selected = [&state] {
        const std::optional<PlacedSegment> placed = state.selection.onlySegment();
        return placed && !isTiming(placed->kind) ? placed : std::nullopt;
    };
    const auto lineUp = [&state, selected] {
        const Beat start(roundTo(state.document.song().gameTimingOf({}).tempo().beatAt(Seconds()).value, 3));
        if (const std::optional<PlacedSegment> placed = selected()) {
            alterSegment(state, *placed, [start](const Segment& change) { return change.movedTo(start); });
        }
    };
    return kit.enabledWhen([selected] { return selected().has_value(); },
                           kit.action({"backgrounds.lineUp", Text::tr("Move to the &Music’s Start")}, lineUp));
}

QList<QAction*> makeSearchActions(const ActionKit& kit)
{
    auto* orders = new QActionGroup(&kit.editor);
    const auto order = [&](const ActionSpec& spec, bool is39) {
        return orders->addAction(
            kit.checkedWhen([kit, is39] { return kit.settings.get(settings::searchesAs39) == is39; },
                            kit.action(spec, [kit, is39] { kit.settings.set(settings::searchesAs39, is39); })));
    };
    const auto chooseFolder = [kit] {
        const QString folder = QFileDialog::getExistingDirectory(
            &kit.editor, Text::tr("The Game’s Folder, Which Holds RandomMovies and BGAnimations"),
            BackgroundFinder(kit.state.backgrounds->search()).search().gameFolder);
        if (!folder.isEmpty()) {
            kit.settings.set(settings::gameFolder, folder);
        }
    };
    return {order({"backgrounds.order5", Text::tr("Search as StepMania &5 Does")}, false),
            order({"backgrounds.order39", Text::tr("Search as StepMania &3.9 Does")}, true),
            kit.action({"backgrounds.gameFolder", Text::tr("Set the &Game’s Folder…")}, chooseFolder),
            kit.enabledWhen([kit] { return !kit.settings.get(settings::gameFolder).isEmpty(); },
                            kit.action({"backgrounds.forgetGameFolder", Text::tr("&Use the Game That the Song Is In")},
                                       [kit] { kit.settings.set(settings::gameFolder, QString()); }))};
}

} // namespace

void addBackgroundTools(const ActionKit& kit, GameView& view, std::shared_ptr<Renderer> renderer, Chrome& chrome)
{
    const SongBackgrounds& backgrounds = *kit.state.backgrounds;
    auto* media = new BackgroundMedia(backgrounds, std::move(renderer));
    auto* drops = new BackgroundDrops(kit.state, kit.timeline);
    media->setParent(&kit.timeline);
    drops->setParent(&kit.timeline);
    kit.timeline.setLaneUnderlay([&backgrounds, media, drops](QPainter& painter, const Scene& scene) {
        paintFilmstrips(painter, scene, backgrounds, *media);
        drops->paint(painter, scene);
    });
    QObject::connect(&backgrounds, &SongBackgrounds::changed, &kit.timeline, qOverload<>(&QWidget::update));
    QObject::connect(media, &BackgroundMedia::thumbnailArrived, &kit.timeline, qOverload<>(&QWidget::update));
    view.showBackgrounds(*media);

    QAction* keep = makeKeepAction(kit);
    QMenu* menu = kit.menu(Text::tr("Bac&kgrounds"), {});
    auto* panel = new BackgroundPanel(kit.state, backgrounds, *media, keep, menu);
    QObject::connect(panel, &BackgroundPanel::finished, &kit.timeline, qOverload<>(&QWidget::setFocus));
    const auto addFiles = [kit, panel] {
        const QStringList paths = QFileDialog::getOpenFileNames(&kit.editor, Text::tr("Add a Background"),
                                                                folderOf(kit.state.document), pictureFilter());
        placeBackgroundFiles(kit.state, panel->layer(), kit.state.cursor.row(), paths, &kit.editor);
    };
    menu->addActions(
        {kit.timelineAction({"backgrounds.browse", Text::tr("&Browse Backgrounds"), "Shift+B"},
                            [kit] { emit kit.editor.panelWanted(panelId, true); }),
         kit.action({"backgrounds.add", Text::tr("&Add a Picture or Movie…")}, addFiles), makeLineUpAction(kit), keep,
         kit.separator(),
         kit.toggle({"backgrounds.show", Text::tr("&Show Backgrounds in the Preview")}, settings::showsBackgrounds),
         kit.toggle({"backgrounds.dim", Text::tr("&Dim Backgrounds as the Game Does")}, settings::dimsBackgrounds),
         kit.separator()});
    menu->addActions(makeSearchActions(kit));
    chrome.menus += menu;
    chrome.panels.push_back({panelId, Text::tr("Backgrounds"), Qt::LeftDockWidgetArea, panel, Docking::Occasional});
}

} // namespace footwork
