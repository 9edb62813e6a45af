#pragma once

#include "editor/shell/preview_view.h"
#include "editor/theme/stage/grips.h"
#include "editor/theme/theme_state.h"

namespace footwork::theme {

/// The game's screen with the scene on it. A click selects an actor. Dragging it, a corner or the knob changes the
/// text.
class ActorView : public PreviewView {
    Q_OBJECT

public:
    ActorView(ThemeState& state, std::shared_ptr<Renderer> renderer);

    /// Of the selected actor, unless there is none or it is hidden.
    std::optional<Grips> grips() const;
    /// Of the drag under way.
    const std::vector<QLineF>& guides() const { return m_guides; }

protected:
    DrawList scene() override;
    void paintOverlay(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Hold { None, Body, Corner, Knob };
    /// From a press on an actor to the release.
    struct Drag {
        Hold hold;
        QPointF pressed;
        Grips grips;
        Seconds time;
        bool wasSelected;
        bool hasBegun = false;
        double turn = 0;             ///< Degrees so far, which may pass a half turn.
        QPointF shift;               ///< Of the outline, in pixels.
        std::vector<QRectF> targets; ///< To snap to.
    };

    /// All that the picture depends on.
    struct Shown {
        std::shared_ptr<const Recording> recording;
        Seconds time;
        std::set<std::size_t> hidden;
        std::set<std::size_t> faint;
        std::optional<std::size_t> skinned; ///< The actor with onion skins.

        friend bool operator==(const Shown&, const Shown&) = default;
    };

    void refresh();
    std::vector<Appearance> appearances() const;
    /// What a click could mean, the likeliest first.
    std::vector<std::size_t> candidatesAt(QPointF point) const;
    Hold gripAt(QPointF point) const;
    bool holdsSelection(QPointF point, const std::vector<std::size_t>& candidates) const;
    std::vector<QRectF> snapTargets() const;
    void dragTo(Drag& drag, QPointF point, Qt::KeyboardModifiers modifiers);
    void moveTo(Drag& drag, QPointF point, Qt::KeyboardModifiers modifiers);
    void endDrag();
    QString emptyHint() const;

    ThemeState& m_state;
    Shown m_shown;
    std::optional<Drag> m_drag;
    std::vector<QLineF> m_guides;
    std::vector<TweenState> m_path; ///< The frames of the selected actor.
};

} // namespace footwork::theme
