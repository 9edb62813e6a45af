#include "editor/chart/analysis/stats_panel.h"

#include "editor/chart/analysis/density_view.h"
#include "editor/chart/analysis/foot_actions.h"
#include "editor/shell/appearance.h"
#include "editor/shell/widgets.h"

#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QToolButton>

namespace footwork {
namespace {

QToolButton* smallButton(const QString& name, const QString& iconName, const QString& tip)
{
    QToolButton* button = iconButton(iconName, tip);
    button->setObjectName(name);
    button->setIconSize({14, 14});
    button->setFixedSize(20, 18);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QLabel* nameLabel(const QString& text)
{
    QLabel* label = hintLabel(text);
    label->setWordWrap(false);
    return label;
}

QLabel* numberLabel(const char* name)
{
    QLabel* label = plainLabel();
    label->setObjectName(name);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    return label;
}

} // namespace

StatsPanel::StatsPanel(const ActionKit& kit) : m_state(kit.state), m_editor(kit.editor)
{
    connect(&m_state.document, &ChartDocument::chartShown, this, [this] { m_statistics = {}; });
    connect(&m_state.document, &ChartDocument::changed, this, [this] {
        m_worker.cancel();
        m_isOutdated = true;
        refresh();
    });
    connect(&m_state.feet, &FootAnalyst::changed, this, &StatsPanel::refresh);
    connect(&m_worker, &Worker::failed, this, [this](const Diagnostic& cause) {
        m_failure = cause.message;
        refresh();
    });
}

QString StatsPanel::shape() const
{
    return QString("%1 %2 %3")
        .arg(m_state.document.stepsType() != nullptr)
        .arg(m_state.feet.canAnalyse())
        .arg(m_failure);
}

void StatsPanel::build()
{
    addUpdate([this] { recount(); });
    if (!m_state.document.stepsType() || !m_failure.isEmpty()) {
        addHint(m_state.document.stepsType() ? m_failure : tr("Choose a chart to see its statistics."));
        return;
    }
    auto* graph = new DensityView(m_statistics, m_state.cursor);
    form().addRow(graph);
    addUpdate([graph] { graph->update(); });
    addCounts();
    if (m_state.feet.canAnalyse()) {
        addHeading(tr("Feet"));
        addFeet();
    }
    addHeading(tr("GrooveStats"));
    addCopyable("hash", tr("Hash"), [this] { return m_statistics.grooveStats.hash; });
    const auto addBreakdown = [this](const char* id, const QString& label, BreakdownLevel level) {
        addCopyable(id, label, [this, level] { return breakdownOf(m_statistics.grooveStats.streams, level); });
    };
    addBreakdown("total", tr("Stream"), BreakdownLevel::Total);
    addBreakdown("merged", tr("Merged"), BreakdownLevel::Merged);
    addBreakdown("short", tr("Short"), BreakdownLevel::Short);
    addBreakdown("full", tr("Full", "breakdown"), BreakdownLevel::Full);
}

void StatsPanel::recount()
{
    const ChartDocument& document = m_state.document;
    const ChartIndex chart = document.chart();
    if (!std::exchange(m_isOutdated, false) || !chart || !document.stepsType()) {
        return;
    }
    m_worker.start([song = std::make_shared<Song>(document.song()),
                    index = *chart](const Progress&) { return statisticsAsSaved(*song, index); },
                   [this](ChartStatistics statistics) {
                       m_statistics = std::move(statistics);
                       m_failure.clear();
                       refresh();
                   });
}

void StatsPanel::addCounts()
{
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(1);
    grid->setColumnMinimumWidth(2, spacing::large);
    for (int place = 0; const NamedCount& named : namedCounts()) {
        QLabel* number = numberLabel(named.key);
        grid->addWidget(nameLabel(named.label), place / 2, place % 2 * 3);
        grid->addWidget(number, place / 2, place % 2 * 3 + 1);
        addUpdate([this, number, &named] { number->setText(locale().toString(m_statistics.counts.*named.count)); });
        ++place;
    }
    form().addRow(grid);
}

void StatsPanel::addFeet()
{
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    grid->setColumnStretch(1, 1);
    for (int line = 0; const feet::TechInfo& info : feet::techInfos()) {
        QLabel* name = nameLabel(info.plural);
        name->setToolTip(info.mark + ": " + info.help);
        QLabel* number = numberLabel(info.key);
        number->setIndent(spacing::medium);
        grid->addWidget(name, line, 0);
        grid->addWidget(number, line, 1);
        addUpdate(
            [this, number, &info] { number->setText(locale().toString(m_state.feet.footing().count(info.tech))); });
        for (const int direction : {-1, 1}) {
            const auto* action = m_editor.findChild<QAction*>(markActionId(info, direction));
            QToolButton* button =
                smallButton(action->objectName(), direction < 0 ? "arrow-up" : "arrow-down", action->text());
            connect(button, &QToolButton::clicked, action, &QAction::trigger);
            grid->addWidget(button, line, direction < 0 ? 2 : 3);
        }
        ++line;
    }
    form().addRow(grid);
}

void StatsPanel::addCopyable(const char* id, const QString& label, std::function<QString()> text)
{
    QLabel* value = plainLabel();
    value->setObjectName(id);
    value->setWordWrap(true);
    value->setFont(scaledFont(font(), 0.9));
    value->setSizePolicy({QSizePolicy::Ignored, QSizePolicy::Preferred});
    QToolButton* copy = smallButton(QString("copy.") + id, "duplicate", tr("Copy"));
    connect(copy, &QToolButton::clicked, this, [text] { QGuiApplication::clipboard()->setText(text()); });
    auto* line = new QHBoxLayout;
    line->setSpacing(0);
    line->addWidget(value, 1);
    line->addWidget(copy, 0, Qt::AlignTop);
    form().addRow(nameLabel(label), line);
    addUpdate([value, read = std::move(text)] {
        constexpr qsizetype longestShown = 300;
        QString shown = read();
        if (shown.size() > longestShown) {
            shown = shown.left(longestShown) + "…";
        }
        value->setText(shown);
    });
}

} // namespace footwork
