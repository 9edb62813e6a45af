#pragma once

#include "editor/shell/one_shot_timer.h"
#include "preview/renderer.h"

#include <QWidget>

namespace footwork {

/// Shows the renderer's picture of a game's screen, as large as fits within the margins. It renders only after
/// `redraw`, or when its size changes; `update` just paints the overlay again.
class PreviewView : public QWidget {
    Q_OBJECT

public:
    explicit PreviewView(std::shared_ptr<Renderer> renderer, QWidget* parent = nullptr);

    /// In the game's units. Initially 640×480.
    void setScreenSize(QSizeF size);
    QSizeF screenSize() const { return m_screenSize; }
    /// Asks for `scene` again at the next paint.
    void redraw();

    /// Where the game's screen is in the widget.
    QRectF screenRect() const;
    QTransform screenToWidget() const;
    QPointF toWidget(QPointF onScreen) const { return screenToWidget().map(onScreen); }
    QPointF toScreen(QPointF inWidget) const { return screenToWidget().inverted().map(inWidget); }

    /// The last frame, in device pixels. Null if there is none.
    const QImage& picture() const { return m_picture; }
    /// Why there is none, as the view shows it.
    const QString& failure() const { return m_failure; }

    QSize sizeHint() const override { return {427, 240}; }
    QSize minimumSizeHint() const override { return {160, 120}; }

signals:
    /// Empty when the picture is back.
    void failureChanged(const QString& failure);

protected:
    virtual DrawList scene() = 0;
    /// In the widget's coordinates, with antialiasing on. Not called when there is no picture.
    virtual void paintOverlay(QPainter& /*painter*/) {}

    void paintEvent(QPaintEvent* event) override;

private:
    void takePicture();
    QRect screenPixels() const;

    std::shared_ptr<Renderer> m_renderer;
    QSizeF m_screenSize{640, 480};
    QImage m_picture;
    QString m_failure;
    OneShotTimer m_retry{std::chrono::seconds(1)};
    bool m_isStale = true;
};

} // namespace footwork
