#pragma once

#include "editor/chart/chart_state.h"
#include "editor/chart/timeline/chart_axis.h"
#include "editor/chart/timeline/colours.h"
#include "editor/chart/timeline/field_layout.h"

#include <QFont>

namespace footwork {

/// One frame of the timeline: all that drawing it, or finding what is under the pointer, depends on.
struct Scene {
    const ChartState& state;
    FieldLayout layout;
    ChartAxis axis;
    Colours colours;
    const NotePalette& palette;
    QFont font;
    double cursorY;
    /// 1 at the zoom that a song opens with, and less when zoomed out.
    double zoom;

    /// The rows in view, with room for a note that is half out of it.
    Range<Row> visibleRows() const
    {
        return axis.rowsBetween(-layout.columnWidth, layout.size.height() + layout.columnWidth);
    }

    /// The times between the top of the view and its bottom.
    Range<Seconds> visibleTimes() const
    {
        const Seconds top = axis.timeAt(0);
        const Seconds bottom = axis.timeAt(layout.size.height());
        return {std::min(top, bottom), std::max(top, bottom)};
    }

    /// The pixels between two heights, cut to the view, and at least one high.
    QRect band(int left, int width, double y1, double y2) const
    {
        const auto inView = [&](double y) {
            return static_cast<int>(std::lround(std::clamp(y, -200.0, layout.size.height() + 200.0)));
        };
        const int top = inView(std::min(y1, y2));
        return {left, top, width, std::max(inView(std::max(y1, y2)) - top, 1)};
    }

    QRect fieldBand(double y1, double y2) const { return band(layout.field.left(), layout.field.width(), y1, y2); }
};

/// Visits the items of a sorted list from the last back, with the height of each, passing over those that are
/// within `gap` pixels of the one visited before. So the cost follows the view's height, and not the list's length.
template <class Item, class Visit>
void forEachApart(std::span<const Item> items, const ChartAxis& axis, double gap, Visit visit)
{
    std::optional<double> last;
    while (!items.empty()) {
        const double y = axis.yOf(items.back().row);
        if (last && std::abs(y - *last) < gap) {
            const auto end =
                std::ranges::upper_bound(items.first(items.size() - 1), axis.rowFrom(*last, -gap), {}, &Item::row);
            items = items.first(static_cast<std::size_t>(end - items.begin()));
            continue;
        }
        visit(items.back(), y);
        last = y;
        items = items.first(items.size() - 1);
    }
}

} // namespace footwork
