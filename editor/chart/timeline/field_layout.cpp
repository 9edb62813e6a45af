#include "editor/chart/timeline/field_layout.h"

#include "core/chart/segment_kinds.h"
#include "editor/shell/appearance.h"

namespace footwork {
namespace {

constexpr int rulerWidth = 48;
constexpr Range<int> narrowLane{15, 20};
/// What each kind's usual values need, and the share of that which a wide lane keeps in a small window.
constexpr std::array<int, segmentKindCount> wideLanes{60, 60, 58, 48, 42, 42, 46, 68, 50, 48, 84, 84, 60, 60};
constexpr int wideCueLane = 56;
constexpr double leastShare = 0.55;
constexpr Range<int> columnWidths{20, 52};
/// Lanes are made narrow sooner than the notes get smaller than this.
constexpr int easyColumnWidth = 32;
/// The waveform reaches at most this far beyond the notes on each side.
constexpr int fieldMargin = 110;
/// The field is placed as if the lanes were this wide, so that it stays put when one opens.
constexpr int usualLanes = 440;

} // namespace

FieldLayout::FieldLayout(std::size_t columnCount, const LanesInUse& inUse, QSize viewSize)
    : size(viewSize), columns(columnCount)
{
    std::vector<Lane*> all;
    all.reserve(segmentKindCount + cueLanes.size());
    for (const SegmentKind kind : allKinds) {
        all.push_back(&(lanes[kind] = {0, wideLanes.at(static_cast<std::size_t>(kind)), inUse.segments[kind]}));
    }
    for (std::size_t index = 0; index < cueLanes.size(); ++index) {
        all.push_back(&(cueLanes.at(index) = {0, wideCueLane, inUse.cues.at(index)}));
    }
    int wanted = 0;
    int narrowCount = 0;
    for (const Lane* lane : all) {
        wanted += lane->isWide ? lane->width : 0;
        narrowCount += lane->isWide ? 0 : 1;
    }
    const int room = size.width() - rulerWidth - spacing::medium;
    const int count = std::max(static_cast<int>(columns), 4);
    const auto isCramped = [&] {
        return count * easyColumnWidth + wanted * leastShare + narrowCount * narrowLane.begin > room;
    };
    // The last lanes matter least to the steps, and the first, the tempo's, stays wide.
    for (std::size_t index = all.size() - 1; index > 0 && isCramped(); --index) {
        if (std::exchange(all[index]->isWide, false)) {
            wanted -= all[index]->width;
            ++narrowCount;
        }
    }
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
    for (Lane* lane : all) {
        lane->width = lane->isWide ? static_cast<int>(lane->width * share) : narrowWidth;
        lane->left = std::exchange(left, left + lane->width);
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

LanesInUse::LanesInUse(const ChartState& state)
{
    for (const SegmentKind kind : allKinds) {
        segments[kind] = kind == SegmentKind::Bpm || isNotable(laneSegments(state.document, kind), kind);
    }
    std::ranges::transform(cueKinds, cues.begin(), [&](CueKind kind) { return state.cues[kind].size() > 0; });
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
