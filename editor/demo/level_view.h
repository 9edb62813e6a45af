#pragma once

#include "editor/demo/building/build_layer.h"
#include "editor/shell/preview_view.h"

namespace footwork::demo {

/// The level with its run. While recording, it is also where the game's keys go.
class LevelView : public PreviewView {
    Q_OBJECT

public:
    LevelView(DemoState& state, std::shared_ptr<Renderer> renderer);

    /// 1 shows the whole level.
    double zoom() const { return m_zoom; }
    void setZoom(double zoom);
    /// From the level to the widget.
    QTransform camera() const;
    /// Empty when the mouse is elsewhere.
    const std::optional<Pointer>& pointer() const { return m_building.pointer(); }

signals:
    void pointerMoved();
    /// For drawing over the level, in the widget's coordinates.
    void overlayPainted(QPainter& painter);

protected:
    DrawList scene() override;
    void paintOverlay(QPainter& painter) override;

    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QRectF stage() const;
    QPointF centre() const;
    Pointer pointerOf(const QMouseEvent& event) const;
    void pan(QPointF to);
    void takeLevel();
    void seekToPathAt(QPointF point);

    DemoState& m_state;
    BuildLayer m_building;
    Sketch m_sketch;
    std::optional<Solids> m_solids;
    double m_zoom = 1;
    QPointF m_centre; ///< Of the view, in the level, when it does not follow the ninja.
    QPointF m_grabbedAt;
    bool m_isPanning = false;
    bool m_isBuilding = false; ///< The button that is down works a tool.
};

} // namespace footwork::demo
