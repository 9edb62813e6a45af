#pragma once

#include "editor/shell/preview_view.h"
#include "editor/theme/theme_state.h"

namespace footwork::theme {

/// The game's screen with the element on it. Dragging the actor, a corner or the knob changes the text.
class ActorView : public PreviewView {
    Q_OBJECT

public:
    ActorView(ThemeState& state, std::shared_ptr<Renderer> renderer);

    /// Where the actor can be taken hold of, in the widget.
    struct Grips {
        QPointF anchor;
        QPolygonF outline; ///< Clockwise from its upper left corner.
        QPointF knobFoot;
        QPointF knob;
    };
    /// There must be a take.
    Grips grips() const;

protected:
    DrawList scene() override;
    void paintOverlay(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Hold { None, Body, Corner, Knob };

    Hold holdAt(QPointF point) const;
    void dragTo(QPointF point, bool isConstrained);
    /// In the widget, and never so far out that painting it would be slow.
    QPointF place(double x, double y) const;
    /// Empty if the actor can be seen.
    QString whyUnseen() const;
    void paintGrid(QPainter& painter) const;
    void paintPath(QPainter& painter) const;
    void paintGrips(QPainter& painter) const;

    ThemeState& m_state;
    Hold m_hold = Hold::None;
    QPointF m_pressed;
    QPointF m_pivot;
    Seconds m_time;
    double m_turn = 0; ///< Degrees so far, which may pass a half turn.
};

} // namespace footwork::theme
