#include "editor/chart/play/play_panel.h"

#include "core/text/numbers.h"
#include "editor/chart/chart_settings.h"
#include "editor/chart/play/error_plot.h"
#include "editor/chart/play/grade_colours.h"
#include "editor/chart/play/panel_bindings.h"
#include "editor/shell/appearance.h"
#include "editor/shell/controls/controls_panel.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>
#include <QToolButton>

namespace footwork {
namespace {

QScrollArea* scrollArea()
{
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

QComboBox* makeRulesList(Settings& settings)
{
    auto* list = new QComboBox;
    list->setObjectName("judgingRules");
    list->setToolTip(PlayPanel::tr("Whose timing windows and score the next playtest uses"));
    list->setAccessibleName(list->toolTip());
    list->setFocusPolicy(Qt::TabFocus);
    for (const JudgingRules& rules : judgingRules()) {
        list->addItem(rules.name);
    }
    const auto follow = [list, &settings] {
        list->setCurrentText(judgingRules(settings.get(settings::judgingRules)).name);
    };
    follow();
    QObject::connect(&settings, &Settings::changed, list, follow);
    QObject::connect(list, &QComboBox::activated, list,
                     [&settings](int index) { settings.set(settings::judgingRules, index); });
    return list;
}

QString describe(const std::optional<Accuracy>& accuracy)
{
    if (!accuracy) {
        return PlayPanel::tr("No step was hit.");
    }
    const auto milliseconds = [](Seconds time) { return showNumber(std::abs(time.value) * 1000, 1); };
    return (accuracy->mean < Seconds(0) ? PlayPanel::tr("Mean %1 ms early, spread %2 ms")
                                        : PlayPanel::tr("Mean %1 ms late, spread %2 ms"))
        .arg(milliseconds(accuracy->mean), milliseconds(accuracy->spread));
}

} // namespace

PlayPanel::PlayPanel(ChartState& state, PlaySession& session, ControllerFeed& controllers, QList<QAction*> starters)
    : m_state(state), m_session(session), m_controllers(controllers), m_starters(std::move(starters))
{
}

void PlayPanel::showResult()
{
    build();
    const Judge* judge = m_session.judge();
    m_tabs->setCurrentIndex(0);
    m_hint->setVisible(judge == nullptr);
    m_result->setVisible(judge != nullptr);
    if (!judge) {
        return;
    }
    const Score& score = judge->score();
    m_percent->setText(tr("%1 %").arg(score.percent(), 0, 'f', 2));
    m_accuracy->setText(describe(score.accuracy()));
    for (std::size_t index = 0; index < gradeCount; ++index) {
        const auto grade = static_cast<Grade>(index);
        m_counts.at(index)->setText(
            QString("<font color=%1>%2</font> %L3")
                .arg(colourOf(grade, palette()).name(), score.rules().nameOf(grade).toHtmlEscaped())
                .arg(score.count(grade)));
    }
    m_plot->setScore(score);
}

void PlayPanel::showControls()
{
    build();
    m_tabs->setCurrentIndex(1);
}

void PlayPanel::showEvent(QShowEvent* /*event*/)
{
    build();
}

void PlayPanel::build()
{
    if (m_tabs) {
        return;
    }
    auto* buttons = new QHBoxLayout;
    for (QAction* action : m_starters) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        button->setFocusPolicy(Qt::TabFocus);
        buttons->addWidget(button);
    }
    buttons->addWidget(makeRulesList(m_state.settings), 1);
    m_tabs = new QTabWidget;
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
    m_controls = scrollArea();
    m_tabs->addTab(makeResultPage(), tr("Result"));
    m_tabs->addTab(m_controls, tr("Keys and Pad"));
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(spacing::small, spacing::small, spacing::small, 0);
    rows->addLayout(buttons);
    rows->addWidget(m_tabs, 1);
    connect(&m_state.document, &ChartDocument::changed, this, &PlayPanel::makeControlsPage);
    makeControlsPage();
    showResult();
}

QWidget* PlayPanel::makeResultPage()
{
    m_hint = hintLabel(tr("Playtest from the cursor or in the marked region, by keyboard or dance pad. The score and "
                          "the timing of each step show here."));
    m_result = new QWidget;
    m_percent = headingLabel({}, 1.6);
    m_percent->setObjectName("percent");
    m_accuracy = plainLabel();
    m_accuracy->setObjectName("accuracy");
    m_accuracy->setToolTip(tr("The spread is the standard deviation. If the mean is the same in songs that are in "
                              "sync, add it to the latency in the Playback menu."));
    m_plot = new ErrorPlot;
    connect(m_plot, &ErrorPlot::clicked, this, [&cursor = m_state.cursor](Seconds time) {
        cursor.moveTo(time);
        cursor.moveTo(cursor.row());
    });
    auto* grid = new QGridLayout(m_result);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(spacing::small);
    grid->addWidget(m_percent, 0, 0, 1, 3);
    for (int index = 0; QLabel*& count : m_counts) {
        count = new QLabel;
        count->setTextFormat(Qt::RichText);
        grid->addWidget(count, 1 + index % 3, index / 3);
        ++index;
    }
    grid->addWidget(m_plot, 4, 0, 1, 3);
    grid->addWidget(m_accuracy, 5, 0, 1, 3);
    grid->setRowStretch(4, 1);

    auto* page = new QWidget;
    auto* rows = new QVBoxLayout(page);
    rows->setContentsMargins(spacing::small, spacing::small, spacing::small, spacing::small);
    rows->addWidget(m_hint, 0, Qt::AlignTop);
    rows->addWidget(m_result, 1);
    QScrollArea* area = scrollArea();
    area->setWidget(page);
    return area;
}

void PlayPanel::makeControlsPage()
{
    const StepsType* type = m_state.document.stepsType();
    if (std::exchange(m_controlsType, type) == type && m_controls->widget()) {
        return;
    }
    if (!type) {
        m_controls->setWidget(hintLabel(tr("Choose a chart to set what steps on its panels.")));
        return;
    }
    auto* reset = new QPushButton(tr("Reset for %1").arg(type->name));
    reset->setFocusPolicy(Qt::TabFocus);
    connect(reset, &QPushButton::clicked, this, [this, type] { panelBindings(m_state.settings, *type).reset(); });
    auto* page = new QWidget;
    auto* rows = new QVBoxLayout(page);
    rows->setContentsMargins({});
    rows->addWidget(new ControlsPanel(m_state.settings, panelBindings(m_state.settings, *type), m_controllers));
    rows->addWidget(reset);
    m_controls->setWidget(page);
}

} // namespace footwork
