#pragma once

#include "editor/theme/stage/timeline_painter.h"
#include "editor/theme/theme_state.h"

#include <QWidget>

namespace footwork::theme {

/// The steps of the take as blocks, over plots of what they change. Dragging a block's end retimes it, and dragging
/// elsewhere scrubs.
class TweenTimeline : public QWidget {
    Q_OBJECT

public:
    explicit TweenTimeline(ThemeState& state);

    TimelineLayout parts() const;
    QSize sizeHint() const override { return {400, fontMetrics().height() * 10}; }
    QSize minimumSizeHint() const override { return {160, fontMetrics().height() * 7}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// An edge that is being dragged.
    struct Retiming {
        std::shared_ptr<const Take> take;
        std::size_t step;
        double pressedAt; ///< Pixels.
    };

    void fitTake();
    void setShown(Range<Seconds> shown);
    std::optional<std::size_t> edgeAt(QPointF point) const;
    std::optional<std::size_t> stepAt(QPointF point) const;
    void showInText(const Step& step);
    void offerCurves(QPoint point);

    ThemeState& m_state;
    Range<Seconds> m_shown{Seconds(0), Seconds(1)};
    bool m_isZoomed = false;
    std::optional<Retiming> m_retiming;
    std::vector<Plot> m_plots; ///< Those of the backdrop.
    QPixmap m_backdrop;        ///< Null when it must be painted again.
};

} // namespace footwork::theme
