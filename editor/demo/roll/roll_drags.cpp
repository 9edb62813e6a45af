#include "editor/demo/roll/roll_drags.h"

#include "core/demo/edits/frame_edits.h"
#include "core/text/text.h"

#include <QMouseEvent>

namespace footwork::demo {
namespace {

enum class Grip { Nothing, Start, Middle, End };

Grip gripAt(const RollLayout& layout, Range<Frame> press, int x)
{
    if (press.empty()) {
        return Grip::Nothing;
    }
    const int left = layout.xOf(press.begin);
    const int right = layout.xOf(press.end);
    const int edge = std::min(5, (right - left) / 3);
    if (x < left + edge) {
        return Grip::Start;
    }
    return x >= right - edge ? Grip::End : Grip::Middle;
}

/// Both are included.
Range<Frame> between(Frame a, Frame b)
{
    return {std::min(a, b), std::max(a, b) + Frame(1)};
}

/// Each move edits the demo as it was at the press, so dragging back undoes what was dragged over.
RollDrag editing(DemoDocument& document, const QString& label, const std::function<Inputs(Inputs, Frame)>& edit)
{
    const auto apply = [&document, label, gesture = document.newGesture()](const Inputs& inputs) {
        document.setInputs(inputs, label, gesture);
    };
    const Inputs& before = document.inputs();
    return {.move = [apply, edit, before](Frame frame) { apply(edit(before, frame)); },
            .cancel = [apply, before] { apply(before); }};
}

RollDrag painting(DemoDocument& document, Key key, Frame anchor, bool isDown)
{
    const QString label = isDown ? Text::tr("Paint %1 at frame %2") : Text::tr("Erase %1 at frame %2");
    RollDrag drag = editing(document, label.arg(nameOf(key)).arg(anchor.value), [=](Inputs inputs, Frame frame) {
        return painted(std::move(inputs), key, between(anchor, frame), isDown);
    });
    drag.move(anchor);
    return drag;
}

RollDrag reshaping(DemoDocument& document, Key key, Range<Frame> press, Grip grip, Frame anchor)
{
    const QString label = Text::tr("Drag %1 at frame %2").arg(nameOf(key)).arg(press.begin.value);
    RollDrag drag = editing(document, label, [=](const Inputs& inputs, Frame frame) {
        const Frame by = grip == Grip::End ? frame - anchor : std::max(frame - anchor, -press.begin);
        Range<Frame> to{press.begin + by, press.end + by};
        if (grip == Grip::Start) {
            to = {std::min(to.begin, press.end - Frame(1)), press.end};
        } else if (grip == Grip::End) {
            to = {press.begin, std::max(to.end, press.begin + Frame(1))};
        }
        return to == press ? inputs : painted(painted(inputs, key, press, false), key, to, true);
    });
    drag.click = [&document, key, anchor] { painting(document, key, anchor, false); };
    return drag;
}

} // namespace

RollDrag beginDrag(DemoState& state, const RollLayout& layout, const QMouseEvent& press)
{
    const QPoint point = press.pos();
    const Frame anchor = layout.frameAt(point.x());
    const bool selects = press.modifiers().testFlag(Qt::ShiftModifier) || layout.marks().contains(point);
    const std::optional<Key> key = layout.laneAt(point);
    if (selects) {
        state.selection.set({});
        return {.move = [&state, anchor](Frame frame) { state.selection.set(between(anchor, frame)); },
                .click = [&state, anchor] { state.playhead.seek(anchor); }};
    }
    if (!key) {
        state.playhead.seek(anchor);
        return {.move = [&state](Frame frame) { state.playhead.seek(frame); }};
    }
    const Inputs& inputs = state.document.inputs();
    if (press.modifiers().testFlag(Qt::ControlModifier) && key == Key::Jump) {
        return painting(state.document, Key::Trigger, anchor, !inputAt(inputs, anchor).has(Key::Trigger));
    }
    const Range<Frame> held = pressAround(inputs, *key, anchor);
    if (press.button() == Qt::RightButton || held.empty()) {
        return painting(state.document, *key, anchor, press.button() != Qt::RightButton);
    }
    return reshaping(state.document, *key, held, gripAt(layout, held, point.x()), anchor);
}

Qt::CursorShape cursorAt(const DemoState& state, const RollLayout& layout, QPoint point)
{
    const std::optional<Key> key = layout.laneAt(point);
    if (!key) {
        return layout.marks().contains(point) ? Qt::IBeamCursor : Qt::ArrowCursor;
    }
    // In the order of Grip.
    constexpr std::array cursors{Qt::CrossCursor, Qt::SizeHorCursor, Qt::OpenHandCursor, Qt::SizeHorCursor};
    const Range<Frame> press = pressAround(state.document.inputs(), *key, layout.frameAt(point.x()));
    return cursors.at(static_cast<std::size_t>(gripAt(layout, press, point.x())));
}

} // namespace footwork::demo
