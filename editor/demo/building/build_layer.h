#pragma once

#include "core/demo/edits/guides.h"
#include "editor/demo/building/tool_drags.h"
#include "editor/demo/demo_state.h"
#include "preview/demo/sketch.h"

class QKeyEvent;

namespace footwork::demo {

/// The level maker's part of the level view: it works the tools with the mouse, and draws the guides, the selection
/// and what a click would place.
class BuildLayer : public QObject {
    Q_OBJECT

public:
    explicit BuildLayer(DemoState& state);

    /// Whether the mouse edits the level, which it does not while the user plays.
    bool isActive() const;
    /// Empty when it is not over the view.
    const std::optional<Pointer>& pointer() const { return m_pointer; }
    void point(std::optional<Pointer> pointer);
    void press(const Pointer& pointer, Qt::MouseButton button);
    /// Returns whether that was a click on nothing, which the view may use.
    bool release();
    /// Arrows nudge a selection, and Esc backs out of whatever is in hand.
    bool wants(const QKeyEvent& event) const;
    void handle(const QKeyEvent& event);

    void drawBelow(Sketch& sketch);
    void drawAbove(Sketch& sketch);

signals:
    void changed();

private:
    /// Each is worked out when it is first drawn.
    struct Guide {
        std::optional<std::vector<Leg>> route;
        std::optional<std::vector<Vec>> sight;
    };

    void drawGuide(Sketch& sketch, const Placement& object, Guide& guide, float routeOpacity, float sightOpacity);
    /// The selected objects, and the one that is pointed at.
    std::vector<std::size_t> noticed() const;
    std::optional<Part> pointedPart() const;
    std::optional<Placement> nextObject() const;
    void drawSelection(Sketch& sketch) const;
    void drawTool(Sketch& sketch) const;

    DemoState& m_state;
    Workbench& m_bench;
    std::optional<Pointer> m_pointer;
    Pointer m_press;
    ToolDrag m_drag;
    bool m_hasMoved = false;
    /// These two last until the level changes. Guides are by object.
    std::optional<Survey> m_survey;
    std::map<std::size_t, Guide> m_guides;
};

} // namespace footwork::demo
