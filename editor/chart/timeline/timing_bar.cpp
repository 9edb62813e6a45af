#include "editor/chart/timeline/timing_bar.h"

#include "core/chart/difficulty.h"
#include "editor/chart/timeline/colours.h"
#include "editor/shell/appearance.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace footwork {
namespace {

QToolButton* scopeButton(const char* name, const QString& text, const QString& tip)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(tip);
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace

TimingBar::TimingBar(ChartDocument& document)
    : m_document(document),
      m_chartName(headingLabel()),
      m_explanation(hintLabel()),
      m_songButton(
          scopeButton("songTiming", tr("Song timing"), tr("The timing of all charts that have none of their own"))),
      m_chartButton(scopeButton("chartTiming", tr("Chart timing"), tr("Timing for this chart alone")))
{
    m_explanation->setWordWrap(false);
    m_explanation->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_explanation->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_chartName->setMaximumWidth(fontMetrics().averageCharWidth() * 40);
    QPalette own;
    own.setColor(QPalette::Link, Colours(palette()).ownTiming);
    m_chartButton->setPalette(own);

    auto* parts = new QHBoxLayout(this);
    parts->setContentsMargins(spacing::medium, spacing::small, spacing::medium, spacing::small);
    parts->setSpacing(spacing::small);
    parts->addWidget(m_chartName);
    parts->addWidget(m_explanation, 1);
    parts->addSpacing(spacing::small);
    parts->addWidget(m_songButton);
    parts->addWidget(m_chartButton);

    connect(m_songButton, &QToolButton::clicked, this, [this] {
        chooseTiming(m_document, false);
        refresh();
    });
    connect(m_chartButton, &QToolButton::clicked, this, [this] {
        chooseTiming(m_document, true);
        refresh();
    });
    connect(&document, &ChartDocument::changed, this, &TimingBar::refresh);
    refresh();
}

void TimingBar::refresh()
{
    const Song& song = m_document.song();
    const ChartIndex chart = m_document.chart();
    m_chartName->setText(chart ? describeChart(song.charts[*chart], song.format()) : tr("No chart"));
    m_songButton->setChecked(!m_document.editsOwnTiming());
    m_chartButton->setChecked(m_document.editsOwnTiming());
    m_chartButton->setEnabled(chart.has_value());
    if (song.hasOwnTiming(chart)) {
        m_explanation->setText(tr("This chart has its own timing."));
    } else if (m_document.editsOwnTiming()) {
        m_explanation->setText(tr("The next timing edit gives this chart its own copy."));
    } else {
        const auto sharing = std::ranges::count_if(song.charts, [](const Chart& c) { return !c.timing; });
        m_explanation->setText(
            song.charts.size() > 1 ? tr("Used by %1 of %2 charts.").arg(sharing).arg(song.charts.size()) : QString());
    }
}

void chooseTiming(ChartDocument& document, bool isOwn)
{
    const Song& song = document.song();
    if (!isOwn && song.hasOwnTiming(document.chart())) {
        document.showChart({});
    } else if (!isOwn || canHaveOwnTiming(song)) {
        document.setWantsOwnTiming(isOwn);
    } else if (const ChartIndex chart = document.chart()) {
        // This is refused, with the offer of a format that can.
        document.edit({TimingBar::tr("Give the chart its own timing")},
                      [chart](Transaction& edit) { giveOwnTiming(edit, *chart); });
    }
}

} // namespace footwork
