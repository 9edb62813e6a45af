#include "editor/chart/chart_editor.h"

#include "core/chart/edits/refusal.h"
#include "core/text/numbers.h"
#include "editor/chart/actions/release_actions.h"
#include "editor/chart/analysis/foot_actions.h"
#include "editor/chart/analysis/generator_panel.h"
#include "editor/chart/analysis/pad_view.h"
#include "editor/chart/analysis/stats_panel.h"
#include "editor/chart/backgrounds/background_tools.h"
#include "editor/chart/conversions.h"
#include "editor/chart/game/game_panel.h"
#include "editor/chart/gimmicks/gimmick_actions.h"
#include "editor/chart/panels/chart_list.h"
#include "editor/chart/panels/diff_panel.h"
#include "editor/chart/panels/inspector.h"
#include "editor/chart/panels/label_list.h"
#include "editor/chart/panels/tag_form.h"
#include "editor/chart/play/play_tools.h"
#include "editor/chart/side/side_charts.h"
#include "editor/chart/sync/sync_tools.h"
#include "editor/chart/timeline/minimap.h"
#include "editor/chart/timeline/timing_bar.h"
#include "editor/timeline/time_text.h"

#include <QFileInfo>
#include <QGridLayout>

namespace footwork {

ChartEditor::ChartEditor(std::unique_ptr<ChartDocument> document, const WorkspaceContext& context)
    : Editor(context.settings, context.clock),
      m_state(std::move(document), transport(), notices(), context.settings),
      m_timeline(new TimelineView(m_state)),
      m_gameView(new GameView(m_state, transport(), context.renderer))
{
    makeSurface();
    makeChrome(context);
    connect(&m_state.cursor, &Cursor::moved, this, &Editor::statusChanged);
    connect(&m_state.cursor, &Cursor::snapChanged, this, &Editor::statusChanged);
    connect(&m_state.music, &Music::changed, this, &Editor::statusChanged);
    connect(&m_state.tools, &Tools::changed, this, &Editor::statusChanged);
    connect(&m_state.document, &ChartDocument::refused, this, &ChartEditor::reportRefusal);
    connect(&m_state.document, &Document::saved, this, &ChartEditor::reportSavePath);
    connect(&m_state.document, &ChartDocument::changed, this, [this](Aspects aspects) {
        notices().withdraw("edit");
        if (aspects.testFlag(Aspect::Charts)) {
            reportSavePath();
        }
        emit statusChanged();
    });
    connect(m_timeline, &TimelineView::segmentChosen, this, [this] { emit panelWanted("inspector", false); });
    reportSavePath();
}

ChartEditor::~ChartEditor()
{
    // The views refer to the state, so they go first, and the transport must ask it for no more ticks.
    transport().pause();
    delete m_timeline->parentWidget();
}

QStringList ChartEditor::status() const
{
    const Cursor& cursor = m_state.cursor;
    const ChartDocument& document = m_state.document;
    const GameTiming& timing = document.timing();
    QStringList texts{
        tr("Beat %1").arg(cursor.beat().value, 0, 'f', 3),
        tr("Bar %1").arg(timing.bars().at(toRow(cursor.beat())).number), timeText(cursor.time()),
        tr("%1 BPM").arg(showNumber(inForceAt(timing[SegmentKind::Bpm], toRow(cursor.beat())).value(), 3)),
        tr("Snap %1").arg(cursor.snap().name())};
    if (const StepsType* type = document.stepsType()) {
        texts += tr("Notes: %L1").arg(noteCount(document.notes()));
        if (type->isRoutine()) {
            texts += tr("Placing for player %1").arg(m_state.tools.pen().player + 1);
        }
    }
    if (m_state.music.isLoading()) {
        texts += tr("Decoding the music: %1").arg(timeText(m_state.music.duration(), 1));
    }
    return texts;
}

void ChartEditor::showProblem(const Diagnostic& problem)
{
    goToProblem(*this, m_state, problem);
}

QJsonObject ChartEditor::workInHand() const
{
    const ChartIndex chart = m_state.document.chart();
    return {{"chart", chart ? static_cast<int>(*chart) : -1}, {"row", m_state.cursor.row().value}};
}

void ChartEditor::takeUp(const QJsonObject& work)
{
    if (const int chart = work["chart"].toInt(-1); chart >= 0) {
        m_state.document.showChart(static_cast<std::size_t>(chart));
        m_state.cursor.moveTo(Row(work["row"].toInt()));
    }
}

void ChartEditor::makeSurface()
{
    auto* surface = new QWidget;
    auto* grid = new QGridLayout(surface);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(new TimingBar(m_state.document), 0, 0, 1, 2);
    auto* charts = new QHBoxLayout;
    charts->addWidget(new SideCharts(m_state, *m_timeline));
    charts->addWidget(m_timeline, 1);
    grid->addLayout(charts, 1, 0);
    grid->addWidget(new Minimap(m_state, m_timeline->viewport()), 1, 1);
    grid->setRowStretch(1, 1);
    setSurface(surface, m_timeline);
}

void ChartEditor::makeChrome(const WorkspaceContext& context)
{
    const ActionKit kit{{*this, m_state.settings}, m_state, *m_timeline};
    kit.follow(m_state.document, &ChartDocument::changed);
    kit.follow(m_state.document, &Document::saved);
    kit.follow(m_state.selection, &Selection::changed);
    kit.follow(m_state.cues, &CueState::chosenChanged);
    kit.follow(m_state.playback, &Playback::loopChanged);
    kit.follow(m_state.settings, &Settings::changed);
    kit.follow(m_state.tools, &Tools::changed);
    const QList<QAction*> chartActions = makeChartActions(kit);
    auto* diffPanel = new DiffPanel(m_state);
    m_chrome.fileActions = makeFileActions(kit) + makeReleaseActions(kit, *diffPanel);
    m_chrome.editActions = makeEditActions(kit);
    m_chrome.viewActions = makeViewActions(kit) << kit.menu(tr("Pre&view"), makePreviewActions(kit))->menuAction();
    m_chrome.playbackActions = makePlaybackActions(kit);
    auto* generator = new GeneratorPanel(kit);
    m_chrome.menus = {kit.menu(tr("&Go"), makeGoActions(kit)), kit.menu(tr("&Notes"), makeNoteActions(kit)),
                      kit.menu(tr("Patte&rns"), generator->commands() + QList{kit.separator()} + makeFootActions(kit)),
                      kit.menu(tr("&Timing"), makeTimingActions(kit)), kit.menu(tr("&Chart"), chartActions)};
    m_chrome.toolBarActions = makeToolBar(kit);

    const auto returningFocus = [this]<class Widget>(Widget* panel) {
        connect(panel, &Widget::finished, m_timeline, qOverload<>(&QWidget::setFocus));
        return panel;
    };
    ChartDocument& document = m_state.document;
    m_chrome.panels = {
        {"charts", tr("Charts"), Qt::LeftDockWidgetArea,
         returningFocus(new ChartList(document, chartActions.first(3)))},
        {"labels", tr("Labels"), Qt::LeftDockWidgetArea, new LabelList(m_state, m_timeline), Docking::Tabbed},
        {"stats", tr("Stats"), Qt::LeftDockWidgetArea, new StatsPanel(kit), Docking::Tabbed},
        {GeneratorPanel::id, tr("Generate"), Qt::LeftDockWidgetArea, returningFocus(generator), Docking::Occasional},
        {"changes", tr("Changes"), Qt::LeftDockWidgetArea, returningFocus(diffPanel), Docking::Occasional},
        {"game", tr("Preview"), Qt::RightDockWidgetArea, returningFocus(new GamePanel(m_gameView, m_state.settings))},
        {"pad", tr("Pad"), Qt::RightDockWidgetArea, new PadView(m_state), Docking::Tabbed},
        {"inspector", tr("Inspector"), Qt::RightDockWidgetArea, returningFocus(new Inspector(m_state))},
        {"song", tr("Song"), Qt::RightDockWidgetArea, returningFocus(new TagForm(document, TagLevel::Song)),
         Docking::Tabbed},
        {"chart", tr("Chart"), Qt::RightDockWidgetArea, returningFocus(new TagForm(document, TagLevel::Chart)),
         Docking::Tabbed},
    };
    addGimmickTools(kit, m_chrome);
    addBackgroundTools(kit, *m_gameView, context.renderer, m_chrome);
    addPlayTools(kit, *context.controllers, *m_gameView, m_chrome);
    addSyncTools(kit, m_chrome);
}

void ChartEditor::reportRefusal(const Diagnostic& cause, const std::function<void()>& retry)
{
    if (cause.code != needsSscCode) {
        notices().mention("edit", cause.message, Severity::Warning);
        return;
    }
    const auto convert = [this, retry] {
        if (convertDocument(m_state.document, Format::Ssc, this)) {
            retry();
        }
    };
    notices().post({"edit", Severity::Warning, cause.message, {{tr("C&onvert to .ssc"), convert}}});
}

void ChartEditor::reportSavePath()
{
    const Document& document = m_state.document;
    if (document.savePath() == document.path() || document.isNew()) {
        notices().withdraw("format");
    } else {
        notices().post({"format", Severity::Note,
                        tr("Saving writes %1, and leaves %2 as it is.")
                            .arg(QFileInfo(document.savePath()).fileName(), document.name())});
    }
}

} // namespace footwork
