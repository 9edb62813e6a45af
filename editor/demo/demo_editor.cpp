#include "editor/demo/demo_editor.h"

#include "core/demo/edits/level_writer.h"
#include "editor/demo/building/toolbox.h"
#include "editor/demo/demo_actions.h"
#include "editor/demo/demo_settings.h"
#include "editor/demo/panels/demo_string_box.h"
#include "editor/demo/panels/level_list.h"
#include "editor/demo/panels/take_list.h"
#include "editor/demo/panels/verdict_bar.h"
#include "editor/demo/search/route_panel.h"
#include "editor/shell/controls/controls_panel.h"
#include "editor/shell/device_notices.h"
#include "editor/shell/splitter_memory.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QSplitter>

namespace footwork::demo {
namespace {

/// The first takes up all new room.
QSplitter* split(Qt::Orientation orientation, QWidget* first, QWidget* second)
{
    auto* splitter = new QSplitter(orientation);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(0, 1);
    return splitter;
}

QWidget* packed(QBoxLayout::Direction direction, std::initializer_list<QWidget*> parts)
{
    auto* holder = new QWidget;
    auto* box = new QBoxLayout(direction, holder);
    box->setContentsMargins({});
    box->setSpacing(0);
    for (QWidget* part : parts) {
        box->addWidget(part);
    }
    return holder;
}

QWidget* scrolling(QWidget* panel)
{
    auto* area = new QScrollArea;
    area->setWidget(panel);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    return area;
}

} // namespace

DemoEditor::DemoEditor(std::unique_ptr<DemoDocument> document, const WorkspaceContext& context)
    : Editor(context.settings, context.silentClock()),
      m_state(std::move(document), transport(), context.settings, *context.controllers, context.dataFolder),
      m_level(new LevelView(m_state, context.renderer)),
      m_roll(new PianoRoll(m_state))
{
    auto* demoString = new DemoStringBox(m_state);
    auto* levels = new LevelList(m_state.document);
    auto* takes = new TakeList(*this);
    auto* levelText = new SourceBox(m_state.document, SourceBox::Field::Level);
    connect(demoString, &DemoStringBox::pointedAt, m_roll, &PianoRoll::pointAt);
    connect(levels, &LevelList::finished, m_level, qOverload<>(&QWidget::setFocus));

    m_chrome =
        makeDemoActions({*this, m_state, *demoString, context.dataFolder}, *m_level, *m_roll, takes->menuActions());
    makeSurface(addBuilding(*levels), demoString->withMessage());
    m_chrome.panels = {
        {"levels", tr("Levels"), Qt::LeftDockWidgetArea, levels},
        {"levelText", tr("Level Text"), Qt::LeftDockWidgetArea, levelText->withMessage(), Docking::Tabbed},
        {"takes", tr("Takes"), Qt::LeftDockWidgetArea, takes},
        {"controls", tr("Controls"), Qt::LeftDockWidgetArea,
         scrolling(new ControlsPanel(context.settings, Bindings(context.settings), *context.controllers)),
         Docking::Tabbed},
    };
    (new RoutePanel(*this, *m_level))->addTo(m_chrome);
    connectState();
    reportControllerLoss(*this, *context.controllers);
    reportPictureLoss(*this, *m_level);
    guardPendingText(demoString, levelText);
    m_sourceBoxes = {demoString, levelText};
    for (const SourceBox* box : m_sourceBoxes) {
        connect(box, &SourceBox::pendingChanged, this, &Editor::workInHandChanged);
    }
    connect(&m_state.takes, &Takes::changed, this, &Editor::workInHandChanged);
    // What was said of the string may no longer be true.
    connect(demoString, &SourceBox::reread, this, [this] { tell({}); });
    m_state.takes.load();
    if (m_state.document.levelText() == blankLevel()) {
        m_state.workbench.setTool(Tool::Tiles);
    }
}

DemoEditor::~DemoEditor()
{
    // The views refer to the state, so they go first.
    transport().pause();
    delete m_surface;
}

QStringList DemoEditor::status() const
{
    const bool inserts = m_state.settings.get(settings::recordingInserts);
    const QString running = inserts ? tr("Recording inserts") : tr("Recording overwrites");
    const QString idle = inserts ? tr("Next take will insert") : tr("Next take will overwrite");
    // While playing, the playhead moves just before its frame is written.
    const Frame frame = m_state.playhead.frame();
    QStringList texts{tr("Frame %1 of %2").arg(frame.value).arg(std::max(frame, m_state.shown().length()).value),
                      m_state.recorder.isRecording() ? running : idle};
    if (const std::optional<Pointer>& pointer = m_level->pointer(); m_state.workbench.isOn()) {
        const Vec at = pointer ? pointer->at : Vec{-1, -1};
        texts.back() = isOnMap(at) ? tr("x %1, y %2").arg(std::lround(at.x)).arg(std::lround(at.y)) : QString();
    } else if (const Range<Frame> range = m_state.selection.range(); !range.empty()) {
        texts += tr("%1 to %2 selected").arg(range.begin.value).arg(range.end.value - 1);
    }
    if (!m_told.isEmpty()) {
        return texts << m_told;
    }
    return texts + (m_roll->hint().isEmpty() ? m_state.controllers.names() : QStringList(m_roll->hint()));
}

void DemoEditor::tell(const QString& text)
{
    m_told = text;
    text.isEmpty() ? m_toldTimer.stop() : m_toldTimer.start(std::chrono::seconds(6));
    emit statusChanged();
}

void DemoEditor::showProblem(const Diagnostic& problem)
{
    const std::vector<Record>& records = m_state.document.records();
    const auto after = std::ranges::upper_bound(records, offsetOf(problem, m_state.document.text()), {},
                                                [](const Record& record) { return record.whole.begin; });
    if (after != records.begin()) {
        m_state.document.chooseRecord(static_cast<std::size_t>(after - records.begin() - 1));
    }
    // A level that cannot be played is corrected in its text.
    if (!m_state.document.level() && !m_state.document.levelText().empty()) {
        emit panelWanted("levelText", true);
    }
}

QJsonObject DemoEditor::workInHand() const
{
    QJsonObject work{{"level", static_cast<int>(m_state.document.recordIndex())}, {"takes", m_state.takes.shelves()}};
    work["isRecording"] = m_state.recorder.isRecording();
    for (const SourceBox* box : m_sourceBoxes) {
        work[box->objectName()] = box->storedPending();
    }
    return work;
}

void DemoEditor::takeUp(const QJsonObject& work)
{
    if (work.contains("level")) {
        m_state.takes.takeUp(work["takes"].toArray());
        m_state.document.chooseRecord(static_cast<std::size_t>(work["level"].toInt()));
    }
    if (work["isRecording"].toBool()) {
        m_state.takes.keep(m_state.document.inputs());
    }
    for (SourceBox* box : m_sourceBoxes) {
        box->takeUp(work[box->objectName()].toObject());
    }
}

void DemoEditor::showEvent(QShowEvent* /*event*/)
{
    m_controllerTicket = m_state.controllers.listen(false);
}

void DemoEditor::hideEvent(QHideEvent* /*event*/)
{
    m_state.stopPlaying();
    m_controllerTicket.reset();
}

void DemoEditor::makeSurface(QWidget* toolbox, QWidget* demoString)
{
    QSplitter* inputs = split(Qt::Horizontal, m_roll, demoString);
    QWidget* scrubber = makeScrubber(m_state);
    QWidget* lower = packed(QBoxLayout::TopToBottom, {new VerdictBar(m_state), inputs, scrubber});
    QSplitter* stage = split(Qt::Vertical, m_level, lower);
    rememberSizes(*inputs, "demoInputs", {1, 17 * fontMetrics().height()}, m_state.settings);
    rememberSizes(*stage, "demoStage", {1, lower->sizeHint().height()}, m_state.settings);
    m_surface = packed(QBoxLayout::LeftToRight, {stage, toolbox});
    setSurface(m_surface, m_level);
    // While the level is edited it takes the roll's room.
    connect(&m_state.workbench, &Workbench::switched, m_surface, [=, this, sizes = QList<int>()]() mutable {
        const bool isOn = m_state.workbench.isOn();
        const QList<int> wanted = isOn ? QList{1, 1} : sizes;
        sizes = stage->sizes();
        inputs->setVisible(!isOn);
        scrubber->setVisible(isOn);
        lower->layout()->activate();
        lower->setMaximumHeight(isOn ? lower->minimumSizeHint().height() : QWIDGETSIZE_MAX);
        stage->setSizes(wanted);
    });
}

QWidget* DemoEditor::addBuilding(LevelList& levels)
{
    const ActionMaker maker{*this, m_state.settings};
    const BuildActions actions = makeBuildActions(maker, m_state, *m_level, *m_roll);
    m_chrome.menus.prepend(maker.menu(tr("&Level"), actions.all + QList{maker.separator()} + levels.menuActions()));
    m_chrome.toolBarActions << maker.separator() << actions.editing << actions.trial;
    connect(&levels, &LevelList::wanted, this, [this] { emit panelWanted("levels", false); });
    connect(&levels, &LevelList::levelAdded, this, [this] {
        m_state.workbench.setTool(Tool::Tiles);
        m_level->setFocus();
    });
    connect(m_level, &LevelView::pointerMoved, this, &Editor::statusChanged);
    connect(&m_state.workbench, &Workbench::changed, this, &Editor::statusChanged);
    connect(&m_state.workbench, &Workbench::refused, this, &DemoEditor::tell);
    connect(&m_state.trial, &Trial::refused, this, &DemoEditor::tell);
    return new Toolbox(m_state, actions, *m_level);
}

void DemoEditor::connectState()
{
    const auto followEnd = [this] {
        m_state.playhead.setEnd(m_state.player().isRecording() ? Frame(mostFrames) : m_state.shown().lastFrame());
        emit statusChanged();
    };
    connect(&m_state.document, &DemoDocument::changed, this, followEnd);
    connect(&m_state.document, &DemoDocument::runAdvanced, this, followEnd);
    connect(&m_state.recorder, &Recorder::recordingChanged, this, followEnd);
    connect(&m_state.trial, &Trial::changed, this, followEnd);
    followEnd();
    connect(&m_state.document, &DemoDocument::leavingLevel, this, [this] {
        transport().pause();
        m_state.selection.set({});
        m_state.playhead.seek(Frame(0));
    });
    // At its start, since after a crash there is no undo to bring back the demo that a recording wrote over.
    connect(&m_state.recorder, &Recorder::recordingChanged, this, [this] {
        if (m_state.recorder.isRecording()) {
            m_state.takes.keepRecording(m_state.document.inputs(), {});
        }
    });
    connect(&m_state.playhead, &Playhead::moved, this, &Editor::statusChanged);
    connect(&m_state.selection, &FrameSelection::changed, this, &Editor::statusChanged);
    connect(&m_state.settings, &Settings::changed, this, &Editor::statusChanged);
    connect(&m_state.controllers, &ControllerFeed::namesChanged, this, &Editor::statusChanged);
    connect(m_roll, &PianoRoll::hintChanged, this, &Editor::statusChanged);

    connect(&m_toldTimer, &QTimer::timeout, this, [this] { tell({}); });
    connect(&m_state.document, &DemoDocument::refused, this, &DemoEditor::tell);
    connect(&m_state.recorder, &Recorder::refused, this, &DemoEditor::tell);
    connect(&m_state.takes, &Takes::failed, this,
            [this](const QString& why) { notices().post({"takes", Severity::Error, why}); });
}

/// Text with an error is not in the document, but counts as a change to it, so that closing asks first.
void DemoEditor::guardPendingText(const SourceBox* demoString, const SourceBox* levelText)
{
    QUndoStack& history = m_state.document.history();
    const auto hasPending = [=] { return !demoString->pending().empty() || !levelText->pending().empty(); };
    const auto follow = [this, &history, hasPending] {
        if (hasPending()) {
            history.resetClean();
            return;
        }
        notices().withdraw("pending");
        if (history.cleanIndex() < 0 && m_savedText == m_state.document.text()) {
            history.setClean();
        }
    };
    if (history.isClean()) {
        m_savedText = m_state.document.text();
    }
    // The surface goes before the history, which signals as it is destroyed.
    connect(&history, &QUndoStack::indexChanged, m_surface, follow);
    connect(&history, &QUndoStack::cleanChanged, m_surface, [this, follow](bool isClean) {
        if (isClean) {
            m_savedText = m_state.document.text();
            follow();
        }
    });
    connect(demoString, &SourceBox::pendingChanged, m_surface, follow);
    connect(levelText, &SourceBox::pendingChanged, m_surface, follow);
    connect(&m_state.document, &Document::saved, m_surface, [this, demoString, levelText] {
        QStringList places;
        for (const SourceBox* box : {demoString, levelText}) {
            for (const auto& typed : box->pending()) {
                places += tr("%1 of %2").arg(box->accessibleName(), m_state.document.titleOf(typed.first));
            }
        }
        if (!places.isEmpty()) {
            notices().post({"pending", Severity::Warning,
                            tr("Text with an error was not saved: %1. Everything else was.").arg(places.join(", "))});
        }
    });
}

} // namespace footwork::demo
