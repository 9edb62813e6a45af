#pragma once

#include "editor/theme/stage/timeline_painter.h"
#include "editor/theme/theme_state.h"

#include <QWidget>

class QScrollBar;

namespace footwork::theme {

/// A track for each actor, with its steps as blocks. The selected one also has plots of what they change. Dragging a
/// block's end retimes it, and dragging elsewhere scrubs.
class TweenTimeline : public QWidget {
    Q_OBJECT

public:
    explicit TweenTimeline(ThemeState& state);

    const TimelineLayout& parts() const { return m_parts; }
    QSize sizeHint() const override { return {400, fontMetrics().height() * 10}; }
    QSize minimumSizeHint() const override { return {160, fontMetrics().height() * 7}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct StepPlace {
        std::size_t actor;
        std::size_t step;
    };
    /// An edge that is being dragged.
    struct Retiming {
        std::shared_ptr<const Take> take;
        std::size_t step;
        double pressedAt; ///< Pixels.
    };

    void followSelection();
    void layOut();
    Seconds wholeLength() const;
    std::optional<StepPlace> edgeAt(QPointF point) const;
    std::optional<StepPlace> stepAt(QPointF point) const;
    QString tipAt(QPointF point) const;
    void pressName(const Track& track, QPointF point);
    void selectStep(StepPlace place);
    void beginRetiming();
    void selectTrack(int distance);
    void offerCurves(QPoint point);

    ThemeState& m_state;
    QScrollBar* m_scroll;
    Range<Seconds> m_shown{Seconds(0), Seconds(1)};
    bool m_isZoomed = false;
    bool m_isScrubbing = false;
    /// An edge and the pixel where it was pressed, until the recording has caught up with the text.
    std::optional<std::pair<StepPlace, double>> m_heldEdge;
    std::optional<Retiming> m_retiming;
    std::optional<std::size_t> m_revealed; ///< The selected actor, once it has been scrolled to.
    TimelineLayout m_parts{{}, 1, m_shown};
    std::vector<Plot> m_plots; ///< Those of the backdrop.
    QPixmap m_backdrop;
    bool m_isBackdropStale = true;
};

} // namespace footwork::theme
