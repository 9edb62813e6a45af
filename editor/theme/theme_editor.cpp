#include "editor/theme/theme_editor.h"

#include "editor/shell/device_notices.h"
#include "editor/shell/main_window.h"
#include "editor/shell/splitter_memory.h"
#include "editor/theme/panels/choices_panel.h"
#include "editor/theme/panels/game_panel.h"
#include "editor/theme/panels/metric_inspector.h"
#include "editor/theme/panels/outline.h"
#include "editor/theme/stage/actor_view.h"
#include "editor/theme/stage/caption.h"
#include "editor/theme/stage/choice_strip.h"
#include "editor/theme/stage/tween_timeline.h"
#include "editor/theme/theme_actions.h"
#include "editor/theme/theme_settings.h"
#include "editor/theme/tools/tool_actions.h"

#include <QBoxLayout>
#include <QMenu>
#include <QSplitter>

namespace footwork::theme {
namespace {

/// The outline over the inspector, which gives way when another panel leaves no room for both.
class StructurePanel : public QWidget {
public:
    StructurePanel(QWidget* outline, QWidget* inspector) : m_inspector(inspector)
    {
        auto* rows = new QVBoxLayout(this);
        rows->setContentsMargins({});
        rows->setSpacing(0);
        rows->addWidget(outline, 1);
        rows->addWidget(inspector);
        setFocusProxy(outline);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override
    {
        m_inspector->setVisible(height() >= m_inspector->sizeHint().height() + 8 * fontMetrics().height());
    }

private:
    QWidget* m_inspector;
};

} // namespace

ThemeEditor::ThemeEditor(std::unique_ptr<ThemeDocument> document, ThemeMemory& memory, const WorkspaceContext& context)
    : Editor(context.settings, context.silentClock()),
      m_state(std::move(document), transport(), context.settings, memory),
      m_watch(m_state.document, m_state.rehearsal, m_state.gesture),
      m_text(new MetricsView(m_state))
{
    const ThemeActions actions = makeThemeActions(*this, m_state, *m_text);
    m_chrome = actions.chrome;
    makeSurface(context.renderer, actions.artActions);
    connect(m_text, &CodeEditor::contextMenuOpening, this, [extra = actions.definitionActions](QMenu* menu) {
        menu->addSeparator();
        menu->addActions(extra);
    });

    addToolActions(*this, m_state, context.renderer, m_chrome);
    makePanels(actions.definitionActions);

    connect(&m_state.choices, &ChoiceList::changed, this,
            [this] { m_state.rehearsal.setChoice(m_state.choices.index()); });
    connect(&m_state.playhead, &Playhead::moved, this, &Editor::statusChanged);
    connect(&m_state.rehearsal, &Rehearsal::changed, this, &Editor::statusChanged);
    connect(m_text, &CodeEditor::cursorMoved, this, &Editor::statusChanged);
    connect(&m_state.focus, &Focus::fileWanted, this, &ThemeEditor::openDefinition, Qt::QueuedConnection);
    reportRefusals();
    showFirstElement();
}

ThemeEditor::~ThemeEditor()
{
    // The views refer to the state, so they go first.
    transport().pause();
    delete m_surface;
}

QStringList ThemeEditor::status() const
{
    const CodePlace place = m_text->cursorPlace();
    QStringList themes;
    const std::shared_ptr<const Theme>& host = m_state.document.host();
    for (const Layer& layer : (host ? host : m_state.document.theme())->layers()) {
        if (!layer.folder.isEmpty()) {
            themes += layer.name;
        }
    }
    const QSizeF screen = m_state.rehearsal.screen();
    QStringList texts{tr("Line %1, column %2").arg(place.line + 1).arg(place.column + 1),
                      m_state.document.decoded().encoding().name(),
                      themes.isEmpty() ? tr("No theme") : themes.join(" → "),
                      QString("%1×%2").arg(screen.width()).arg(screen.height())};
    if (const std::shared_ptr<const Recording>& recording = m_state.rehearsal.recording()) {
        const double time = m_state.playhead.time().value;
        texts += tr("%1 of %2 s").arg(time, 0, 'f', 3).arg(recording->scene().length.value, 0, 'f', 3);
        texts += tr("Frame %1").arg(std::lround(time / frameTime));
    }
    return texts;
}

void ThemeEditor::showLine(int line)
{
    m_text->showLine(line);
}

QJsonObject ThemeEditor::workInHand() const
{
    return {{"line", m_text->cursorPlace().line + 1}};
}

void ThemeEditor::takeUp(const QJsonObject& work)
{
    if (work.contains("line")) {
        showLine(work["line"].toInt());
    }
}

void ThemeEditor::showEvent(QShowEvent* event)
{
    // A fallback theme may have been saved in another tab meanwhile.
    if (std::exchange(m_wasShown, true)) {
        m_state.document.reload();
    }
    Editor::showEvent(event);
}

void ThemeEditor::makeSurface(std::shared_ptr<Renderer> renderer, const QList<QAction*>& artActions)
{
    auto* picture = new QWidget;
    auto* rows = new QVBoxLayout(picture);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    auto* view = new ActorView(m_state, std::move(renderer));
    reportPictureLoss(*this, *view);
    rows->addWidget(view, 1);
    rows->addWidget(new ChoiceStrip(m_state.choices));
    rows->addWidget(new Caption(m_state, artActions));

    const auto split = [](Qt::Orientation orientation, const QList<QWidget*>& parts) {
        auto* splitter = new QSplitter(orientation);
        std::ranges::for_each(parts, std::bind_front(&QSplitter::addWidget, splitter));
        splitter->setChildrenCollapsible(false);
        return splitter;
    };
    const std::array columns{split(Qt::Vertical, {m_text}), split(Qt::Vertical, {picture})};
    QSplitter* surface = split(Qt::Horizontal, {columns[0], columns[1]});
    const QList<int> heights{6500, 3500};
    auto* timeline = new TweenTimeline(m_state);
    m_chrome.areas = {view, timeline};
    const auto placeTimeline = [this, columns, heights, timeline] {
        if (QSplitter* column = columns.at(m_state.settings.get(settings::hasLargePreview) ? 0 : 1);
            timeline->parent() != column) {
            column->addWidget(timeline);
            column->setSizes(heights);
        }
    };
    placeTimeline();
    rememberSizes(*surface, "themeColumns", {4800, 5200}, m_state.settings);
    rememberSizes(*columns[0], "themeText", heights, m_state.settings);
    rememberSizes(*columns[1], "themePicture", heights, m_state.settings);
    connect(&m_state.settings, &Settings::changed, surface, placeTimeline);
    m_surface = surface;
    setSurface(m_surface, m_text);
}

void ThemeEditor::makePanels(const QList<QAction*>& definitionActions)
{
    if (m_state.document.isIni()) {
        auto* outline = new Outline(m_state);
        connect(outline, &Outline::finished, m_text, qOverload<>(&QWidget::setFocus));
        auto* structure = new StructurePanel(outline, new MetricInspector(m_state, definitionActions));
        m_chrome.panels.push_back({"outline", tr("Outline"), Qt::LeftDockWidgetArea, structure});
    }
    if (m_state.document.kind() == ThemeDocument::Kind::Metrics) {
        m_chrome.panels.push_back(
            {"choices", tr("Choices"), Qt::LeftDockWidgetArea, new ChoicesPanel(m_state), Docking::Occasional});
    }
    auto* game = new GamePanel(m_state);
    connect(game, &FormPanel::finished, m_text, qOverload<>(&QWidget::setFocus));
    m_chrome.panels.push_back({"gameState", tr("Game State"), Qt::LeftDockWidgetArea, game, Docking::Occasional});
}

void ThemeEditor::openDefinition(const QString& path, int line)
{
    const std::shared_ptr<const Theme>& host = m_state.document.host();
    const std::vector<Layer>& layers = (host ? host : m_state.document.theme())->layers();
    const auto holdsIt = [&](const Layer& layer) {
        return !layer.folder.isEmpty() && path.startsWith(layer.folder + '/');
    };
    const auto layer = std::ranges::find_if(layers, holdsIt);
    const QString fallback = layer == layers.end() || layer == layers.begin() ? QString() : layer->name;
    emit openWanted(path, line);
    if (Editor* opened = qobject_cast<MainWindow*>(window())->currentEditor(); opened != this && !fallback.isEmpty()) {
        opened->notices().post(
            {"fallback", Severity::Note,
             tr("This file is part of %1. A change here affects every theme that falls back on it.").arg(fallback)});
    }
}

void ThemeEditor::reportRefusals()
{
    const auto report = [this](const QString& why) { notices().mention("edit", why, Severity::Warning); };
    connect(&m_state.gesture, &Gesture::refused, this, report);
    connect(&m_state.choices, &ChoiceList::refused, this, report);
    connect(&m_state.focus, &Focus::refused, this, report);
    connect(m_text, &MetricsView::typingRefused, this, [this](const QString& why) {
        notices().post({"edit", Severity::Warning, why, {{tr("C&onvert to UTF-8"), [this] {
                                                              m_state.document.convertToUtf8();
                                                          }}}});
    });
}

/// A file with an animated entrance near its top opens with that one playing.
void ThemeEditor::showFirstElement()
{
    constexpr int screenful = 25;
    const MetricsFile& file = m_state.document.file();
    const auto hasStep = [&](const Metric& metric) {
        return metric.name.ends_with("OnCommand") &&
               std::ranges::any_of(Script(std::string(metric.value), file.dialect()).statements,
                                   [](const Statement& s) { return s.spec && s.spec->topic == Topic::Tweens; });
    };
    const auto first = std::ranges::find_if(file.metrics(), hasStep);
    if (m_state.document.isIni() && first != file.metrics().end() && file.lineOf(first->line.end) <= screenful) {
        m_state.focus.choose(first->group, first->name);
    } else {
        m_state.focus.follow(0);
    }
}

} // namespace footwork::theme
