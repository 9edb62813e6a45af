#include "editor/chart/timeline/field_layout.h"

#include "core/chart/segment_kinds.h"
#include "editor/shell/appearance.h"

namespace footwork {
namespace {

constexpr int rulerWidth = 48;
constexpr Range<int> narrowLane{15, 20};
constexpr Range<int> wideLane{30, 64};
constexpr Range<int> columnWidths{20, 52};
/// The waveform reaches at most this far beyond the notes on each side.
constexpr int fieldMargin = 110;
/// The field is placed as if the lanes were this wide, so that it stays put when one opens.
constexpr int usualLanes = 440;

} // namespace

FieldLayout::FieldLayout(const ChartDocument& document, QSize viewSize)
    : size(viewSize), columns(document.notes().size())
{
    int wideCount = 0;
    for (const SegmentKind kind : allKinds) {
        lanes[kind].isWide = kind == SegmentKind::Bpm || isNotable(laneSegments(document, kind), kind);
        wideCount += lanes[kind].isWide ? 1 : 0;
    }
    const int room = size.width() - rulerWidth - spacing::medium;
    const int count = std::max(static_cast<int>(columns), 4);
    const int narrowCount = static_cast<int>(allKinds.size()) - wideCount;
    const bool isRoomy = count * columnWidths.end + wideCount * wideLane.end + narrowCount * narrowLane.end <= room;
    const int narrowWidth = isRoomy ? narrowLane.end : narrowLane.begin;
    const int narrowTotal = narrowCount * narrowWidth;
    columnWidth = std::clamp((room - narrowTotal - wideCount * (wideLane.begin + spacing::small)) / count,
                             columnWidths.begin, columnWidths.end) /
                  2 * 2;
    const int notesWidth = count * columnWidth;
    const int wideWidth = std::clamp((room - narrowTotal - notesWidth) / wideCount, wideLane.begin, wideLane.end);
    const int spare = std::max(0, room - notesWidth - std::max(usualLanes, narrowTotal + wideCount * wideWidth));
    const int margin = std::min(spare / 2, fieldMargin);
    field = {rulerWidth + (spare - 2 * margin) / 2, 0, notesWidth + 2 * margin, size.height()};
    notesLeft = field.left() + (field.width() - static_cast<int>(columns) * columnWidth) / 2;

    int left = field.right() + 1 + spacing::small;
    for (const SegmentKind kind : allKinds) {
        Lane& lane = lanes[kind];
        lane.width = lane.isWide ? wideWidth : narrowWidth;
        lane.left = std::exchange(left, left + lane.width);
    }
}

std::optional<std::size_t> FieldLayout::columnAt(double x) const
{
    const double column = (x - notesLeft) / columnWidth;
    return column >= 0 && column < static_cast<double>(columns) ? std::optional(static_cast<std::size_t>(column))
                                                                : std::nullopt;
}

std::optional<SegmentKind> FieldLayout::laneAt(double x) const
{
    for (const SegmentKind kind : allKinds) {
        if (x >= lanes[kind].left && x < lanes[kind].left + lanes[kind].width) {
            return kind;
        }
    }
    return std::nullopt;
}

const SegmentList& laneSegments(const ChartDocument& document, SegmentKind kind)
{
    return isReadOnlyLane(document, kind) ? document.timing()[kind] : document.segments(kind);
}

bool isReadOnlyLane(const ChartDocument& document, SegmentKind kind)
{
    return kind == SegmentKind::Warp && document.song().format() == Format::Sm;
}

} // namespace footwork
