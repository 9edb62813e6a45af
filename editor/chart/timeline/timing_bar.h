#pragma once

#include "editor/chart/chart_document.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace footwork {

/// Over the timeline: which chart this is, and whose timing the lanes show and edit.
class TimingBar : public QWidget {
    Q_OBJECT

public:
    explicit TimingBar(ChartDocument& document);

private:
    void refresh();

    ChartDocument& m_document;
    QLabel* m_chartName;
    QLabel* m_explanation;
    QToolButton* m_songButton;
    QToolButton* m_chartButton;
};

/// Sends timing edits to the chart alone, or to the song. For a chart with its own, that means leaving the chart.
void chooseTiming(ChartDocument& document, bool isOwn);

} // namespace footwork
