#pragma once

#include "core/chart/play/score.h"

#include <QWidget>

namespace footwork {

/// How early or late each step was, along the song, over the timing windows. A miss is a line.
class ErrorPlot : public QWidget {
    Q_OBJECT

public:
    ErrorPlot();

    void setScore(const Score& score);

signals:
    void clicked(footwork::Seconds time);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    double xOf(Seconds time) const;
    double yOf(Seconds error) const;

    Score m_score{judgingRules(0)};
    Range<Seconds> m_times;
    /// The error at the top and the bottom.
    Seconds m_reach;
};

} // namespace footwork
