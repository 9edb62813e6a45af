#include "editor/chart/timeline/chips.h"

#include "core/chart/edits/segment_fields.h"
#include "core/chart/segment_kinds.h"

#include <QFontMetrics>

namespace footwork {
namespace {

using enum SegmentKind;

constexpr int chipHeight = 17;
constexpr int widestChip = 150;
/// A bar is drawn at least this long, so that its grip is clear of the chip.
constexpr int shortestBar = 17;

double topOf(const Scene& scene, const Segment& segment, SegmentKind kind)
{
    const ChartDocument& document = scene.state.document;
    // A delay passes before its row is due.
    return kind == Delay && !scene.axis.isByBeat()
               ? scene.axis.yOf(document.timing().tempo().pauseAt(segment.row).begin)
               : scene.axis.yOf(document.shownBeat(segment, kind));
}

double lengthInPixels(const Scene& scene, const Segment& segment, LengthField field)
{
    const double length = segment.numbers.at(field.index);
    if (field.isInSeconds) {
        return scene.axis.isByBeat() ? 0 : std::min(length * scene.axis.pixelsPerSecond(segment.row), 1e6);
    }
    return std::abs(scene.axis.yOf(toBeat(segment.row) + Beat(length)) - scene.axis.yOf(segment.row));
}

Chip layOut(const Scene& scene, const QFontMetrics& metrics, const Segment& segment, SegmentKind kind, bool showsText)
{
    const FieldLayout::Lane& lane = scene.layout.lanes[kind];
    const double y = topOf(scene, segment, kind);
    const auto line = static_cast<int>(std::lround(y));
    Chip chip{kind, &segment};
    if (!showsText) {
        chip.rect = {lane.left + 3, line - 2, lane.width - 6, lane.isWide ? 2 : 5};
        return chip;
    }
    const int room = std::min(widestChip, scene.layout.size.width() - lane.left - 2);
    chip.text = metrics.elidedText(summaryOf(segment, kind).simplified(), Qt::ElideRight, room - 6);
    chip.text = chip.text.isEmpty() ? " " : chip.text;
    chip.rect = {lane.left + 1, line - chipHeight / 2,
                 std::max(lane.width - 2, metrics.horizontalAdvance(chip.text) + 6), chipHeight};
    if (const std::optional<LengthField> field = lengthFieldOf(segment, kind)) {
        const double end =
            y + scene.axis.direction() * std::max<double>(lengthInPixels(scene, segment, *field), shortestBar);
        const int middle = lane.left + lane.width / 2;
        chip.bar = scene.band(middle - 3, 6, y, end);
        chip.grip = scene.band(middle - 9, 18, end - 2, end + 2);
    }
    return chip;
}

} // namespace

std::vector<Chip> chipsIn(const Scene& scene)
{
    const ChartDocument& document = scene.state.document;
    const QFontMetrics metrics(scene.font);
    const Range<Row> visible = scene.visibleRows();
    std::vector<Chip> chips;
    std::vector<Chip> selected;
    for (const SegmentKind kind : allKinds) {
        const SegmentList& list = laneSegments(document, kind);
        const Range<Row> rows = storedRows(document, kind, visible);
        // The segment before the view may reach into it.
        const Segment* before = latestAt(list, rows.begin);
        const auto segments = itemsIn(list, {before ? before->row : rows.begin, rows.end});
        const bool hasRoom = std::ssize(segments) * chipHeight <= scene.layout.size.height();
        const SegmentList& chosen = scene.state.selection.items().segments[kind];
        const auto add = [&](const Segment& segment, double /*y*/ = 0) {
            const bool isOnly = chosen.size() == 1 && chosen.front() == segment;
            (isOnly ? selected : chips)
                .push_back(
                    layOut(scene, metrics, segment, kind, isOnly || (hasRoom && scene.layout.lanes[kind].isWide)));
        };
        if (hasRoom) {
            std::ranges::for_each(segments, add);
        } else {
            forEachApart(segments, scene.axis, 3, add);
        }
    }
    chips.insert(chips.end(), selected.begin(), selected.end());
    return chips;
}

Chip chipOf(const Scene& scene, const Segment& segment, SegmentKind kind)
{
    return layOut(scene, QFontMetrics(scene.font), segment, kind, true);
}

std::optional<LengthField> lengthFieldOf(const Segment& segment, SegmentKind kind)
{
    if (kind == Speed) {
        return LengthField{1, segment.numbers[2] != 0};
    }
    const Nature nature = infoOf(kind).nature;
    if (nature == Nature::Span || (nature == Nature::Pause && segment.value() > 0)) {
        return LengthField{0, nature == Nature::Pause};
    }
    return std::nullopt;
}

Range<Row> storedRows(const ChartDocument& document, SegmentKind kind, Range<Row> shown)
{
    return {toRow(document.storedBeat(toBeat(shown.begin), kind)), toRow(document.storedBeat(toBeat(shown.end), kind))};
}

} // namespace footwork
