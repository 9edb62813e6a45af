#pragma once

#include "editor/demo/recording/bindings.h"
#include "editor/timeline/axis.h"

#include <QRect>

namespace footwork::demo {

/// Where things are in the piano roll: the ruler, the marks and a lane for each key, right of their names.
struct RollLayout {
    QSize size;
    int line; ///< The font's height.
    double firstFrame;
    double frameWidth;

    int left() const { return line * 7 / 2; }
    Axis axis() const { return {firstFrame, static_cast<double>(left()), frameWidth}; }
    /// Of a frame's left edge.
    int xOf(Frame frame) const { return static_cast<int>(std::lround(axis().pixelOf(frame.value))); }
    Frame frameAt(double x) const
    {
        return Frame(static_cast<int>(std::clamp<double>(axis().valueAt(x), 0, mostFrames - 1)));
    }
    Range<Frame> visible() const { return {frameAt(left()), frameAt(size.width()) + Frame(1)}; }

    QRect ruler() const { return {left(), 0, size.width() - left(), line + 4}; }
    QRect marks() const { return ruler().translated(0, ruler().height()); }
    QRect lane(Key key) const
    {
        const int top = marks().bottom() + 1;
        const int height = (size.height() - top) / static_cast<int>(playedKeys.size());
        const auto index = static_cast<int>(std::ranges::find(playedKeys, key) - playedKeys.begin());
        return {left(), top + index * height, size.width() - left(), height};
    }
    std::optional<Key> laneAt(QPoint point) const
    {
        const auto key = std::ranges::find_if(playedKeys, [&](Key k) { return lane(k).contains(point); });
        return key == playedKeys.end() ? std::nullopt : std::optional(*key);
    }
    /// The part of a row that the frames take, at least a pixel wide.
    QRect span(const QRect& row, Range<Frame> frames) const
    {
        return {xOf(frames.begin), row.top(), std::max(xOf(frames.end) - xOf(frames.begin), 1), row.height()};
    }
};

} // namespace footwork::demo
