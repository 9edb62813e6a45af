#pragma once

#include "editor/demo/roll/roll_drags.h"

#include <QAbstractScrollArea>

namespace footwork::demo {

/// The demo's keys along time, to scrub and to edit.
class PianoRoll : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit PianoRoll(DemoState& state);

    RollLayout rollLayout() const;
    /// Keeps the playhead where it is on screen.
    void zoomBy(double factor);
    void showWholeDemo();
    /// Tints the frames of a number in the demo string.
    void pointAt(Range<Frame> frames);
    /// What the pointer is over and can do there, for the status bar.
    const QString& hint() const { return m_hint; }

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

signals:
    void hintChanged();

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void zoomAround(double frame, double factor);
    void fitScrollBar();
    void reveal(double frame);
    void showHint(std::optional<QPoint> point);

    DemoState& m_state;
    double m_frameWidth = 8;
    Range<Frame> m_pointed;
    std::optional<RollDrag> m_drag;
    Frame m_dragFrame;
    bool m_hasDragged = false;
    QString m_hint;
};

} // namespace footwork::demo
