#include "editor/demo/search/route_panel.h"

#include "editor/demo/demo_editor.h"
#include "editor/demo/level_view.h"
#include "editor/demo/panels/panel_button.h"
#include "editor/shell/action_maker.h"
#include "preview/demo/colours.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QProgressBar>
#include <QSpinBox>

namespace footwork::demo {
namespace {

constexpr auto panelId = "routes";

QComboBox* listOf(const char* name, const QString& label, const QStringList& items)
{
    auto* list = new QComboBox;
    list->setObjectName(name);
    list->setAccessibleName(label);
    list->addItems(items);
    // A click leaves the keyboard with the playhead.
    list->setFocusPolicy(Qt::TabFocus);
    return list;
}

} // namespace

RoutePanel::RoutePanel(DemoEditor& editor, LevelView& level)
    : m_editor(editor),
      m_state(editor.state()),
      m_level(level),
      m_search(m_state),
      m_goal(listOf("routeGoal", tr("Goal"), {tr("to the exit"), tr("to a spot"), tr("with all the gold")})),
      m_aim(listOf("routeAim", tr("Aim"), {tr("the time"), tr("the score")})),
      m_seconds(new QSpinBox),
      m_progress(new QProgressBar),
      m_report(new QLabel)
{
    makeActions();
    makeLayout();
    connect(m_goal, &QComboBox::currentIndexChanged, this, [this] { setPicking(goal() == Goal::Spot); });
    connect(&m_search, &RouteSearch::changed, this, &RoutePanel::follow);
    connect(&m_search, &RouteSearch::changed, &level, qOverload<>(&QWidget::update));
    connect(&m_state.document, &DemoDocument::changed, this, &RoutePanel::follow);
    connect(&m_state.document, &DemoDocument::runAdvanced, this, &RoutePanel::follow);
    connect(&m_state.document, &DemoDocument::leavingLevel, this, [this] {
        m_spot.reset();
        setPicking(false);
    });
    connect(&m_state.playhead, &Playhead::moved, this, &RoutePanel::follow);
    connect(&m_state.trial, &Trial::changed, this, &RoutePanel::follow);
    connect(&m_state.selection, &FrameSelection::changed, this, &RoutePanel::follow);
    connect(&level, &LevelView::overlayPainted, this, &RoutePanel::paintInLevel);
    follow();
}

void RoutePanel::addTo(Chrome& chrome)
{
    const ActionMaker maker{m_editor, m_state.settings};
    QAction* show =
        maker.action({"routes.panel", tr("&Goals and Limits")}, [this] { emit m_editor.panelWanted(panelId, true); });
    chrome.menus += maker.menu(tr("&Route"), {m_fromStart, m_fromPlayhead, m_pick, maker.separator(), m_improveRun,
                                              m_improveSelection, maker.separator(), m_stop, m_use, show});
    chrome.panels.push_back({panelId, tr("Routes"), Qt::RightDockWidgetArea, this, Docking::Occasional});
}

void RoutePanel::makeActions()
{
    const auto action = [this](const ActionSpec& spec, const QString& button, std::function<void()> run) {
        QAction* made = ActionMaker{m_editor, m_state.settings}.action(spec, std::move(run));
        made->setIconText(button);
        made->setAutoRepeat(false);
        return made;
    };
    m_fromStart =
        action({"routes.find", tr("&Find a Route"), "F7"}, tr("From the Start"), [this] { findRoute(Frame(0)); });
    m_fromPlayhead = action({"routes.findFromPlayhead", tr("Find a Route from the &Playhead"), "Shift+F7"}, {}, [this] {
        m_state.stopPlaying(); // a trial's playhead is no frame of the demo
        findRoute(lastKeptFrame() + Frame(1));
    });
    m_pick = action({"routes.pick", tr("Pick a Spot to &Reach")}, {}, [this] {
        m_goal->setCurrentIndex(static_cast<int>(Goal::Spot));
        setPicking(true);
    });
    m_improveRun = action({"routes.improve", tr("&Improve the Run"), "F8"}, tr("Whole Run"),
                          [this] { improve({Frame(0), Frame(mostFrames)}); });
    m_improveSelection = action({"routes.improveSelection", tr("Improve the S&election"), "Shift+F8"}, tr("Selection"),
                                [this] { improve(m_state.selection.range()); });
    m_stop = action({"routes.stop", tr("&Stop Searching"), "F9"}, tr("Stop", "searching"), [this] { m_search.stop(); });
    m_use = action({"routes.use", tr("&Use the Result"), "Shift+F9"}, tr("Use as the Demo"), [this] { use(); });
}

void RoutePanel::makeLayout()
{
    m_seconds->setAccessibleName(tr("Time limit"));
    m_seconds->setRange(1, 3600);
    m_seconds->setValue(30);
    m_seconds->setSuffix(tr(" s"));
    m_progress->setTextVisible(false);
    m_progress->setRange(0, 1000);
    m_progress->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_report->setObjectName("routeReport");
    m_report->setTextFormat(Qt::PlainText);
    m_report->setWordWrap(true);
    m_report->setAlignment(Qt::AlignTop);
    const std::array<std::pair<QWidget*, QWidget*>, 6> rows{{{new QLabel(tr("Find a route")), m_goal},
                                                             {buttonFor(m_fromStart), buttonFor(m_fromPlayhead)},
                                                             {new QLabel(tr("Improve")), m_aim},
                                                             {buttonFor(m_improveRun), buttonFor(m_improveSelection)},
                                                             {new QLabel(tr("Search for up to")), m_seconds},
                                                             {m_progress, buttonFor(m_stop)}}};
    auto* grid = new QGridLayout(this);
    int row = 0;
    for (const auto& [left, right] : rows) {
        grid->addWidget(left, row, 0);
        grid->addWidget(right, row++, 1);
        if (row % 3 == 2) {
            grid->setRowMinimumHeight(row++, grid->spacing());
        }
    }
    grid->addWidget(buttonFor(m_use), row++, 0, 1, 2);
    grid->addWidget(m_report, row, 0, 1, 2);
    grid->setRowStretch(row, 1);
    setFocusProxy(m_goal);
}

void RoutePanel::follow()
{
    const Run* run = m_state.document.run();
    const bool finishes = run && run->verdict().outcome == Outcome::Finished;
    for (QAction* action : {m_fromStart, m_fromPlayhead, m_pick}) {
        action->setEnabled(run != nullptr);
    }
    const int frame = m_state.trial.isOn() ? 0 : lastKeptFrame().value;
    m_fromPlayhead->setIconText(frame > 0 ? tr("From Frame %1").arg(frame) : tr("From Playhead"));
    m_improveRun->setEnabled(finishes);
    m_improveSelection->setEnabled(finishes && !m_state.selection.range().empty());
    m_stop->setEnabled(m_search.isRunning());
    m_use->setEnabled(m_search.result() && m_search.result() != m_state.document.inputs());
    m_progress->setVisible(m_search.isRunning()); // empty, it looks like a box to type in
    m_progress->setValue(static_cast<int>(std::min(m_search.fractionSpent(), 1.0) * m_progress->maximum()));
    const QString hint = tr("What a search finds becomes a new take, and the demo stays as it is.");
    const QString report = m_search.report().isEmpty() ? hint : m_search.report();
    m_report->setText(m_isPicking ? tr("Click the spot in the level, or press Esc.") : report);
}

void RoutePanel::paintInLevel(QPainter& painter) const
{
    if (!isVisible()) {
        return;
    }
    const QTransform camera = m_level.camera();
    painter.save();
    painter.setBrush(Qt::NoBrush);
    if (m_spot && goal() == Goal::Spot) {
        painter.setPen(QPen(QColor(colours::ninja), 1.5, Qt::DashLine));
        painter.drawEllipse(camera.map(pointOf(*m_spot)), spotReach * camera.m11(), spotReach * camera.m11());
    }
    // Once it is the demo, the demo's own path shows it.
    if (!m_search.path().isEmpty() && (!m_search.result() || m_use->isEnabled())) {
        const QPolygonF path = camera.map(m_search.path());
        painter.setPen(QPen(QColor(m_search.meetsGoal() ? colours::exit : colours::trap), 2));
        for (qsizetype index = 1; index < path.size(); ++index) { // a long polyline that crosses itself is far slower
            painter.drawLine(path[index - 1], path[index]);
        }
        painter.drawEllipse(path.back(), 4, 4);
    }
    painter.restore();
}

bool RoutePanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
        return true;
    case QEvent::MouseButtonRelease: {
        const QPointF point = m_level.camera().inverted().map(static_cast<QMouseEvent*>(event)->position());
        if (const Vec spot{point.x(), point.y()}; isOnMap(spot)) {
            pick(spot);
        }
        return true;
    }
    case QEvent::ShortcutOverride:
        if (static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
            setPicking(false);
        }
        return false;
    default:
        return false;
    }
}

Goal RoutePanel::goal() const
{
    return static_cast<Goal>(m_goal->currentIndex());
}

/// At a finish or a death it is too late to do anything else, so the search starts a second before.
Frame RoutePanel::lastKeptFrame() const
{
    const Run* run = m_state.document.run();
    const Frame frame = m_state.playhead.frame();
    if (run && run->verdict().outcome != Outcome::Unfinished && frame >= run->verdict().frame) {
        return std::max(run->verdict().frame - Frame(framesPerSecond), Frame(-1));
    }
    return std::min(frame, m_state.document.length() - Frame(1));
}

void RoutePanel::findRoute(Frame first)
{
    if (goal() == Goal::Spot && !m_spot) {
        setPicking(true);
        m_waiting = first;
    } else {
        begin(RouteSearch::Job::Find,
              {.span = {first, Frame(mostFrames)}, .goal = goal(), .spot = m_spot.value_or(Vec())});
    }
}

void RoutePanel::improve(Range<Frame> span)
{
    begin(RouteSearch::Job::Improve, {.span = span, .aim = static_cast<Aim>(m_aim->currentIndex())});
}

void RoutePanel::begin(RouteSearch::Job job, Task task)
{
    setPicking(false);
    emit m_editor.panelWanted(panelId, false);
    m_search.start(job, std::move(task), std::chrono::seconds(m_seconds->value()));
}

void RoutePanel::setPicking(bool isPicking)
{
    m_waiting.reset();
    if (isPicking) {
        m_state.stopPlaying();
        emit m_editor.panelWanted(panelId, false);
        m_level.installEventFilter(this);
        m_level.setCursor(Qt::CrossCursor);
        m_level.setFocus();
    } else if (m_isPicking) {
        m_level.removeEventFilter(this);
        m_level.unsetCursor();
    }
    m_isPicking = isPicking;
    m_level.update();
    follow();
}

void RoutePanel::pick(Vec spot)
{
    const std::optional<Frame> waiting = m_waiting;
    m_spot = spot;
    setPicking(false);
    if (waiting) {
        findRoute(*waiting);
    } else {
        // What the last search showed was of another goal.
        m_search.stop();
        m_search.abandon(tr("The spot is set. Search from the start, or from the playhead."));
    }
}

/// The demo that it replaces is kept too.
void RoutePanel::use()
{
    m_state.stopPlaying();
    if (const std::optional<Inputs>& result = m_search.result()) {
        m_state.takes.keep(m_state.document.inputs());
        m_state.document.setDemoText(writeDemo(*result), tr("Use the search's result"));
        if (m_state.playhead.frame() > m_state.document.length()) {
            m_state.playhead.seek(Frame(0));
        }
    }
}

} // namespace footwork::demo
