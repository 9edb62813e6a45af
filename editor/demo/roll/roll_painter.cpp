#include "editor/demo/roll/roll_painter.h"

#include "core/text/text.h"
#include "editor/demo/roll/lane_colours.h"
#include "editor/shell/appearance.h"
#include "preview/demo/colours.h"

#include <QPainter>

namespace footwork::demo {
namespace {

using colours::faded;

struct RollPainter {
    QPainter& painter;
    const QPalette& palette;
    const RollLayout& layout;
    const DemoState& state;
    const Inputs& inputs = state.document.inputs();
    Range<Frame> visible = layout.visible();
    QRect body{layout.marks().topLeft(), QPoint(layout.size.width(), layout.size.height())};

    /// The least doubling of a number's seven frames that is this wide.
    int stepFor(int pixels) const
    {
        int step = framesPerWord;
        while (step * layout.frameWidth < pixels) {
            step *= 2;
        }
        return step;
    }

    void names() const
    {
        painter.fillRect(QRect({}, layout.size), palette.window());
        const int room = layout.left() - 2 * spacing::small;
        for (const Key key : playedKeys) {
            const QRect lane = layout.lane(key);
            const double fit = 1.0 * room / painter.fontMetrics().horizontalAdvance(nameOf(key));
            painter.save();
            painter.setFont(scaledFont(painter.font(), std::min(fit, 1.0)));
            painter.setPen(palette.text().color());
            painter.drawText(QRect(spacing::small, lane.top(), layout.left(), lane.height()), Qt::AlignVCenter,
                             nameOf(key));
            painter.restore();
        }
    }

    void grid() const
    {
        const QColor base = palette.base().color();
        const QColor line = palette.mid().color();
        painter.fillRect(body, mixed(base, palette.window().color(), 0.6F));
        painter.fillRect(layout.span(body, {Frame(0), state.document.length()}), base);
        for (const Key key : playedKeys) {
            painter.fillRect(layout.lane(key).adjusted(0, 0, 0, 1 - layout.lane(key).height()),
                             mixed(base, line, 0.6F));
        }
        const int tick = layout.frameWidth >= 6 ? 1 : stepFor(7);
        const int label = stepFor(3 * layout.line);
        painter.setPen(palette.placeholderText().color());
        for (int frame = visible.begin.value / label * label; frame <= visible.end.value; frame += tick) {
            const int x = layout.xOf(Frame(frame));
            const bool startsWord = frame % framesPerWord == 0;
            const int top = startsWord ? body.top() - (frame % label == 0 ? layout.line : 4) : layout.marks().bottom();
            painter.fillRect(x, top, 1, layout.size.height(), startsWord ? line : mixed(base, line, 0.35F));
            if (frame % label == 0) {
                painter.drawText(QRect(x + spacing::small, 0, 6 * layout.line, layout.ruler().height()),
                                 Qt::AlignVCenter, QString::number(frame));
            }
        }
    }

    void presses(Key key) const
    {
        const QRect row = layout.lane(key).adjusted(0, 4, 0, -3);
        for (Frame frame = visible.begin; frame < visible.end; frame += Frame(1)) {
            const Frame begin = frame;
            while (frame < visible.end && inputAt(inputs, frame).has(key)) {
                frame += Frame(1);
            }
            if (frame > begin) {
                painter.fillRect(layout.span(row, {begin, frame}), colourOf(key));
            }
        }
    }

    void triggers() const
    {
        const QRect row = layout.lane(Key::Jump).adjusted(0, 1, 0, 0);
        for (Frame frame = visible.begin; frame < std::min(visible.end, state.document.length()); frame += Frame(1)) {
            const bool isTrigger = inputAt(inputs, frame).has(Key::Trigger);
            const bool isOdd = !isPlayable(inputs, frame);
            const QRect cell = isTrigger || isOdd ? layout.span(row, {frame, frame + Frame(1)}) : QRect();
            if (isOdd) {
                painter.fillRect(cell, colours::danger);
                painter.fillRect(layout.span(layout.ruler().adjusted(0, layout.line, 0, 0), {frame, frame + Frame(1)}),
                                 colours::danger);
            }
            if (isTrigger) {
                painter.fillRect(cell.left(), cell.top(), std::min(cell.width(), 2), cell.height(), palette.text());
            }
        }
    }

    void marks(const Run& run) const
    {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        std::optional<std::pair<int, Event::Type>> last;
        for (auto event = std::ranges::lower_bound(run.events(), visible.begin, {}, &Event::frame);
             event != run.events().end() && event->frame < visible.end; ++event) {
            // Marks that fall on one pixel are drawn once.
            if (const std::pair mark(layout.xOf(event->frame), event->type);
                std::exchange(last, mark) == mark || markName(*event).isEmpty()) {
                continue;
            }
            const QPointF at = QRectF(layout.span(layout.marks(), {event->frame, event->frame + Frame(1)})).center();
            painter.setBrush(QColor(colours::of(event->type)));
            if (event->type == Event::Type::Gold) {
                painter.drawPolygon(QPolygonF({{0, -4.5}, {4, 0}, {0, 4.5}, {-4, 0}}).translated(at));
            } else if (event->type == Event::Type::Death || event->type == Event::Type::Finish) {
                painter.drawPolygon(QPolygonF({{-1, -8}, {11, -3}, {1, 2}, {1, 999}, {-1, 999}}).translated(at));
            } else {
                painter.drawRoundedRect(QRectF(at - QPointF(4.5, 4.5), QSizeF(9, 9)), 2, 2);
            }
        }
        painter.setRenderHint(QPainter::Antialiasing, false);
        // What comes after a finish or a death is never played.
        if (const Frame after = run.verdict().frame + Frame(1); after < state.document.length()) {
            painter.fillRect(
                layout.span(body.adjusted(0, layout.marks().height(), 0, 0), {after, state.document.length()}),
                faded(palette.window().color(), 0.6F));
        }
    }

    void shade(Range<Frame> frames, const QColor& colour) const
    {
        if (!frames.empty()) {
            painter.fillRect(layout.span(body, frames), colour);
        }
    }

    void playhead() const
    {
        const QColor colour = state.recorder.isRecording() ? QColor(colours::danger) : palette.text().color();
        const Frame frame = state.playhead.frame();
        shade({frame, frame + Frame(1)}, faded(colour, 0.18F));
        const int x = static_cast<int>(std::lround(layout.axis().pixelOf(state.playhead.time())));
        painter.fillRect(x - 1, 0, 2, layout.size.height(), colour);
    }
};

} // namespace

void paintRoll(QPainter& painter, const QPalette& palette, const RollLayout& layout, const DemoState& state,
               Range<Frame> pointed)
{
    const RollPainter roll{painter, palette, layout, state};
    roll.names();
    painter.setClipRect(QRect({}, layout.size).adjusted(layout.left() - 1, 0, 0, 0));
    roll.grid();
    for (const Key key : playedKeys) {
        roll.presses(key);
    }
    roll.triggers();
    if (const Run* run = state.document.run()) {
        roll.marks(*run);
    }
    roll.shade(state.selection.range(), faded(palette.link().color(), 0.3F));
    roll.shade(pointed, faded(colours::gold, 0.25F));
    roll.playhead();
}

QString markName(const Event& event)
{
    switch (event.type) {
    case Event::Type::Gold:
        return Text::tr("gold");
    case Event::Type::ExitSwitch:
        return Text::tr("exit switch");
    case Event::Type::DoorSwitch:
        return Text::tr("door switch");
    case Event::Type::Death:
        return Text::tr("death (%1)").arg(describe(event.cause));
    case Event::Type::Finish:
        return Text::tr("finish");
    default:
        return {};
    }
}

} // namespace footwork::demo
