#pragma once

#include "editor/demo/demo_state.h"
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
    void wheelEvent(QWheelEvent* event) override;

private:
    QPointF centre() const;
    void takeLevel();
    void seekToPathAt(QPointF point);

    DemoState& m_state;
    Sketch m_sketch;
    std::optional<Terrain> m_terrain;
    double m_zoom = 1;
    QPointF m_centre; ///< Of the view, in the level, when it does not follow the ninja.
    QPointF m_grabbedAt;
    bool m_isPanning = false;
};

} // namespace footwork::demo
