#include "editor/chart/timeline/chips.h"

#include "core/chart/edits/segment_fields.h"
#include "core/chart/segment_kinds.h"

#include <QFontMetrics>

#include <numeric>

namespace footwork {
namespace {

using enum SegmentKind;

constexpr int chipHeight = 17;
constexpr int widestChip = 280;
/// A value that is too long for its lane reaches over the next ones where they are empty, up to this width.
constexpr int widestSpill = 130;
constexpr int narrowestChip = 20;
constexpr int chipPadding = 6;
constexpr int farthestPush = 2 * chipHeight;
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

/// Drops the unit before it drops a digit.
QString fitted(const QString& text, bool hasUnit, const QFontMetrics& metrics, int width)
{
    // Laying text out is slow, and a number is no wider than its digits are one by one.
    const auto widened = [&](int sum, QChar character) { return sum + metrics.horizontalAdvance(character); };
    if (hasUnit && !text.isEmpty() && std::accumulate(text.begin(), text.end(), 2, widened) < width) {
        return text;
    }
    const bool dropsUnit =
        hasUnit && metrics.horizontalAdvance(text) > width && text.back().isLetter() && !text.contains(' ');
    const QString shown = metrics.elidedText(dropsUnit ? text.chopped(1) : text, Qt::ElideRight, width);
    return shown.isEmpty() ? "…" : shown;
}

/// The width from a lane's left edge to the next lane that has a segment at this height.
int freeWidthAt(const Scene& scene, SegmentKind kind, int y)
{
    const ChartDocument& document = scene.state.document;
    const int left = scene.layout.lanes[kind].left;
    const int end = std::min({left + widestSpill, scene.layout.cueLanes.front().left, scene.layout.size.width()});
    const Range<Row> rows = scene.axis.rowsBetween(y - chipHeight, y + chipHeight);
    for (const SegmentKind other : allKinds) {
        if (const int edge = scene.layout.lanes[other].left;
            edge > left && edge < end &&
            !itemsIn(laneSegments(document, other), storedRows(document, other, rows)).empty()) {
            return edge - left;
        }
    }
    return end - left;
}

/// Lays out one lane's chips, given in the order that they run down or up the screen.
class LaneArranger {
public:
    LaneArranger(const Scene& scene, SegmentKind kind)
        : m_scene(scene),
          m_kind(kind),
          m_lane(scene.layout.lanes[kind]),
          m_metrics(scene.font),
          m_showsValues(m_lane.isWide || isNotable(laneSegments(scene.state.document, kind), kind))
    {
    }

    Chip mark(const Segment& segment) const
    {
        const int y = qRound(topOf(m_scene, segment, m_kind));
        return {m_kind, &segment, {}, {m_lane.left + 3, y - 2, m_lane.width - 6, m_lane.isWide ? 3 : 5}, y};
    }

    /// A mark, when there is no room for more.
    Chip chip(const Segment& segment)
    {
        Chip chip = mark(segment);
        const int direction = m_scene.axis.direction();
        const int push = m_lastCentre ? std::max(0, chipHeight - (chip.y - *m_lastCentre) * direction) : 0;
        if (!m_showsValues || push > farthestPush) {
            return chip;
        }
        const int centre = chip.y + push * direction;
        const QString text = summaryOf(segment, m_kind).simplified();
        const int width = widthFor(text, centre);
        if (width < narrowestChip) {
            return chip;
        }
        m_lastCentre = centre;
        chip.rect = {m_lane.left + 1, centre - chipHeight / 2, width - 2, chipHeight};
        chip.text = fitted(text, !infoOf(m_kind).isTextual(), m_metrics, width - 4);
        if (const std::optional<LengthField> field = lengthFieldOf(segment, m_kind)) {
            const double end =
                chip.y + direction * std::max<double>(lengthInPixels(m_scene, segment, *field), push + shortestBar);
            const int middle = m_lane.left + m_lane.width / 2;
            chip.bar = m_scene.band(middle - 3, 6, centre, end);
            chip.grip = m_scene.band(middle - 9, 18, end - 2, end + 2);
        }
        return chip;
    }

private:
    int widthFor(const QString& text, int y) const
    {
        const int wanted = std::max(m_metrics.horizontalAdvance(text) + chipPadding, narrowestChip);
        return std::max(m_lane.width, wanted > m_lane.width ? std::min(wanted, freeWidthAt(m_scene, m_kind, y)) : 0);
    }

    const Scene& m_scene;
    SegmentKind m_kind;
    FieldLayout::Lane m_lane;
    QFontMetrics m_metrics;
    bool m_showsValues; ///< A lane in use is narrow for lack of room, or until the pointer leaves.
    std::optional<int> m_lastCentre;
};

} // namespace

std::vector<Chip> chipsIn(const Scene& scene, SegmentKind kind)
{
    const ChartDocument& document = scene.state.document;
    const SegmentList& list = laneSegments(document, kind);
    const Range<Row> rows = storedRows(document, kind, scene.visibleRows());
    // The segment before the view may reach into it.
    const Segment* before = latestAt(list, rows.begin);
    const auto segments = itemsIn(list, {before ? before->row : rows.begin, rows.end});
    std::vector<Chip> chips;
    if (segments.empty()) {
        return chips;
    }
    LaneArranger arranger(scene, kind);
    if (constexpr int crowded = 4; std::ssize(segments) > scene.layout.size.height() / crowded) {
        forEachApart(segments, scene.axis, 4,
                     [&](const Segment& segment, double) { chips.push_back(arranger.mark(segment)); });
        return chips;
    }
    std::ranges::transform(segments, std::back_inserter(chips),
                           [&](const Segment& segment) { return arranger.chip(segment); });
    std::ranges::stable_partition(chips, &QString::isEmpty, &Chip::text);
    return chips;
}

Chip chipOf(const Scene& scene, const Segment& segment, SegmentKind kind)
{
    for (const Chip& chip : chipsIn(scene, kind)) {
        if (*chip.segment == segment) {
            return chip;
        }
    }
    return LaneArranger(scene, kind).mark(segment);
}

Chip unfolded(const Scene& scene, Chip chip)
{
    const QFontMetrics metrics(scene.font);
    chip.text = fitted(summaryOf(*chip.segment, chip.kind).simplified(), false, metrics, widestChip);
    const int width = std::max(chip.rect.width(), metrics.horizontalAdvance(chip.text) + 8);
    chip.rect = {std::min(chip.rect.left(), scene.layout.size.width() - width - 1),
                 chip.rect.center().y() - chipHeight / 2, width, chipHeight};
    return chip;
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
