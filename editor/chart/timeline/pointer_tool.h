#pragma once

#include "editor/chart/timeline/drags.h"

class QMouseEvent;

namespace footwork {

/// Turns presses, moves and releases of the mouse into clicks and drags.
class PointerTool : public QObject {
    Q_OBJECT

public:
    explicit PointerTool(ChartState& state) : m_state(state) {}

    void press(const Scene& scene, const QMouseEvent& event);
    void doubleClick(const Scene& scene, const QMouseEvent& event);
    /// Also when the view has scrolled under the pointer.
    void move(const Scene& scene, QPointF point);
    void release();
    /// False when there was no drag.
    bool cancel();

    const Drag* drag() const { return m_drag.get(); }

signals:
    void segmentClicked();
    void segmentDoubleClicked();
    void laneClicked(footwork::SegmentKind kind, footwork::Row row);

private:
    struct Press {
        QPointF point;
        Qt::KeyboardModifiers modifiers;
        Hit hit;
        bool hasMoved = false;
    };

    void pressLeft(const Press& press);
    std::unique_ptr<Drag> dragFor(const Scene& scene, const Press& press);
    void click(const Press& press);
    void startStroke(const Hit& hit, Qt::KeyboardModifiers modifiers);
    bool isEditable(const Hit& hit) const;

    ChartState& m_state;
    std::optional<Press> m_press;
    std::unique_ptr<Drag> m_drag;
};

} // namespace footwork
