#include "editor/chart/timeline/field_layout.h"

#include "core/chart/segment_kinds.h"
#include "editor/shell/appearance.h"

namespace footwork {
namespace {

constexpr int rulerWidth = 48;
constexpr Range<int> narrowLane{15, 20};
/// What each kind's usual values need, and the share of that which a wide lane keeps in a small window.
constexpr std::array<int, segmentKindCount> wideLanes{60, 60, 58, 48, 42, 42, 46, 68, 50, 48, 84, 84, 60, 60};
constexpr double leastShare = 0.55;
constexpr Range<int> columnWidths{20, 52};
/// The waveform reaches at most this far beyond the notes on each side.
constexpr int fieldMargin = 110;
/// The field is placed as if the lanes were this wide, so that it stays put when one opens.
constexpr int usualLanes = 440;

} // namespace

FieldLayout::FieldLayout(std::size_t columnCount, const PerKind<bool>& isWide, QSize viewSize)
    : size(viewSize), columns(columnCount)
{
    const auto wantedBy = [](SegmentKind kind) { return wideLanes.at(static_cast<std::size_t>(kind)); };
    int wanted = 0;
    int narrowCount = 0;
    for (const SegmentKind kind : allKinds) {
        wanted += isWide[kind] ? wantedBy(kind) : 0;
        narrowCount += isWide[kind] ? 0 : 1;
    }
    const int room = size.width() - rulerWidth - spacing::medium;
    const int count = std::max(static_cast<int>(columns), 4);
    const bool isRoomy = count * columnWidths.end + wanted + narrowCount * narrowLane.end <= room;
    const int narrowWidth = isRoomy ? narrowLane.end : narrowLane.begin;
    const int roomLeft = room - narrowCount * narrowWidth;
    columnWidth =
        std::clamp(static_cast<int>(roomLeft - wanted * leastShare) / count, columnWidths.begin, columnWidths.end) / 2 *
        2;
    const int notesWidth = count * columnWidth;
    const double share = std::clamp(static_cast<double>(roomLeft - notesWidth) / wanted, leastShare, 1.0);
    const int spare = std::max(0, room - notesWidth - std::max(usualLanes, narrowCount * narrowWidth + wanted));
    const int margin = std::min(spare / 2, fieldMargin);
    field = {rulerWidth + (spare - 2 * margin) / 2, 0, notesWidth + 2 * margin, size.height()};
    notesLeft = field.left() + (field.width() - static_cast<int>(columns) * columnWidth) / 2;

    int left = field.right() + 1 + spacing::small;
    for (const SegmentKind kind : allKinds) {
        Lane& lane = lanes[kind];
        lane.isWide = isWide[kind];
        lane.width = lane.isWide ? static_cast<int>(wantedBy(kind) * share) : narrowWidth;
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

PerKind<bool> lanesInUse(const ChartDocument& document)
{
    PerKind<bool> isInUse;
    for (const SegmentKind kind : allKinds) {
        isInUse[kind] = kind == SegmentKind::Bpm || isNotable(laneSegments(document, kind), kind);
    }
    return isInUse;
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
