#include "editor/chart/timeline/lane_painter.h"

#include "core/chart/segment_kinds.h"
#include "core/text/text.h"
#include "editor/chart/timeline/cached_drawing.h"
#include "editor/chart/timeline/chips.h"
#include "editor/shell/appearance.h"

#include <QPainter>

#include <ranges>

namespace footwork {
namespace {

void drawChip(QPainter& painter, const Scene& scene, const Chip& chip)
{
    const ChartDocument& document = scene.state.document;
    const bool isSelected = includes(scene.state.selection.items().segments[chip.kind], *chip.segment);
    const QColor colour = colourOf(chip.kind);
    if (chip.text.isEmpty()) {
        painter.fillRect(chip.rect, isSelected ? scene.colours.text : colour);
        return;
    }
    const bool isReadOnly = isReadOnlyLane(document, chip.kind);
    const bool isHollow = isReadOnly || isRedundant(*chip.segment, laneSegments(document, chip.kind), chip.kind);
    if (chip.rect.center().y() != chip.y) {
        painter.fillRect(scene.band(chip.rect.left(), 2, chip.y, chip.rect.center().y()), colour);
        painter.fillRect(chip.rect.left(), chip.y, spacing::medium, 1, colour);
    }
    if (!chip.bar.isNull()) {
        painter.fillRect(chip.bar, withAlpha(colour, 130));
        painter.fillRect(isReadOnly ? QRect() : chip.grip, colour);
    }
    const QColor fill = isHollow ? scene.colours.ground : colour;
    const QColor ink = isHollow ? scene.colours.inkOf(chip.kind) : QColor(0x101216);
    const QColor usualOutline = isHollow ? colour : scene.colours.ground;
    const QColor outline = isSelected ? scene.colours.text : usualOutline;
    const QString look = QString::asprintf("%x:%x:%x:", fill.rgb(), ink.rgb(), outline.rgb()) + chip.text;
    drawCached(painter, chip.rect.adjusted(-1, -1, 1, 1), look, [&](QPainter& inner, const QRectF& rect) {
        inner.setPen(QPen(outline, isSelected ? 2 : 1));
        inner.setBrush(fill);
        inner.drawRoundedRect(rect.adjusted(1, 1, -1, -1), spacing::small, spacing::small);
        inner.setPen(ink);
        inner.setFont(scene.font);
        inner.drawText(rect, Qt::AlignCenter | Qt::TextSingleLine, chip.text);
    });
}

QString shortNameOf(SegmentKind kind)
{
    switch (kind) {
    case SegmentKind::TimeSignature:
        return Text::tr("Time", "time signature");
    case SegmentKind::Tickcount:
        return Text::tr("Ticks");
    case SegmentKind::Background:
        return Text::tr("BG");
    case SegmentKind::Overlay:
        return Text::tr("BG 2");
    case SegmentKind::Foreground:
        return Text::tr("FG");
    default:
        return infoOf(kind).name;
    }
}

void drawLaneName(QPainter& painter, const Scene& scene, const FieldLayout::Lane& lane, const QString& name,
                  const QColor& ink, bool isOwn)
{
    const QRect rect(lane.left - scene.layout.lanesLeft(), 0, lane.width, FieldLayout::headerHeight);
    painter.fillRect(
        rect, mixed(scene.colours.lane, isOwn ? scene.colours.ownTiming : scene.colours.text, isOwn ? 0.2F : 0.05F));
    painter.fillRect(rect.left(), rect.top(), 1, rect.height(), scene.colours.ground);
    painter.fillRect(rect.left() + 1, rect.bottom() - 1, rect.width() - 1, 2, isOwn ? scene.colours.ownTiming : ink);
    painter.save();
    painter.setPen(ink);
    if (lane.isWide && painter.fontMetrics().horizontalAdvance(name) <= rect.width()) {
        painter.drawText(rect.adjusted(1, 0, 0, -spacing::small - 2), Qt::AlignHCenter | Qt::AlignBottom, name);
    } else {
        painter.translate(rect.left() + 1, rect.bottom() - spacing::small - 1);
        painter.rotate(-90);
        const double room = rect.height() - spacing::medium;
        painter.scale(room / std::max<double>(room, painter.fontMetrics().horizontalAdvance(name)), 1);
        painter.drawText(QRect(0, 0, rect.height(), rect.width() - 1), Qt::AlignVCenter | Qt::TextDontClip, name);
    }
    painter.restore();
}

void drawHeader(QPainter& painter, const Scene& scene)
{
    const ChartDocument& document = scene.state.document;
    QString look =
        QString::asprintf("header:%x:%d:%d", scene.colours.ground.rgb(), static_cast<int>(document.editsOwnTiming()),
                          static_cast<int>(document.song().format()));
    for (const SegmentKind kind : allKinds) {
        look += QChar(scene.layout.lanes[kind].width);
    }
    look += QChar(scene.layout.cueLanes.front().width);
    drawCached(painter, laneHeaderIn(scene), look, [&](QPainter& inner, const QRect& /*rect*/) {
        inner.setFont(scene.font);
        for (const SegmentKind kind : allKinds) {
            const bool isAvailable = infoOf(kind).inSm || document.song().format() == Format::Ssc;
            drawLaneName(inner, scene, scene.layout.lanes[kind], shortNameOf(kind),
                         isAvailable ? scene.colours.inkOf(kind)
                                     : mixed(scene.colours.faintText, scene.colours.ground, 0.35F),
                         isTiming(kind) && document.editsOwnTiming());
        }
        for (const CueKind kind : cueKinds) {
            drawLaneName(inner, scene, scene.layout.cueLane(kind),
                         kind == CueKind::Attack ? nameOf(kind) : Text::tr("Card"), scene.colours.inkOf(colourOf(kind)),
                         false);
        }
    });
}

} // namespace

void paintLaneGrounds(QPainter& painter, const Scene& scene, std::optional<SegmentKind> hovered)
{
    const bool isOwn = scene.state.document.editsOwnTiming();
    for (const SegmentKind kind : allKinds) {
        const FieldLayout::Lane& lane = scene.layout.lanes[kind];
        QColor colour = static_cast<int>(kind) % 2 == 0 ? scene.colours.lane : scene.colours.field;
        colour = isOwn && isTiming(kind) ? mixed(colour, scene.colours.ownTiming, 0.06F) : colour;
        painter.fillRect(lane.left, 0, lane.width, scene.layout.size.height(),
                         kind == hovered ? mixed(colour, colourOf(kind), 0.12F) : colour);
    }
    for (const CueKind kind : cueKinds) {
        const FieldLayout::Lane& lane = scene.layout.cueLane(kind);
        painter.fillRect(lane.left, 0, lane.width, scene.layout.size.height(),
                         kind == CueKind::Attack ? scene.colours.lane : scene.colours.field);
    }
}

void paintLanes(QPainter& painter, const Scene& scene)
{
    // A value that reaches over the next lane lies on top of that lane's bars.
    for (const SegmentKind kind : allKinds | std::views::reverse) {
        for (const Chip& chip : chipsIn(scene, kind)) {
            drawChip(painter, scene, chip);
        }
    }
    drawHeader(painter, scene);
}

void paintUnfoldedChip(QPainter& painter, const Scene& scene, const PlacedSegment& placed)
{
    Chip chip = unfolded(scene, chipOf(scene, placed.segment, placed.kind));
    chip.bar = {};
    drawChip(painter, scene, chip);
}

void paintChipGhost(QPainter& painter, const Scene& scene, SegmentKind kind, Row row)
{
    if (!itemsIn(laneSegments(scene.state.document, kind),
                 storedRows(scene.state.document, kind, rowsThrough(row, row)))
             .empty()) {
        return;
    }
    const FieldLayout::Lane& lane = scene.layout.lanes[kind];
    const double y = scene.axis.yOf(row);
    const QRect rect = scene.band(lane.left + 1, lane.width - 2, y - 8, y + 9);
    painter.fillRect(rect, mixed(scene.colours.ground, colourOf(kind), 0.35F));
    painter.setPen(scene.colours.text);
    painter.drawText(rect, Qt::AlignCenter, "+");
}

QRect laneHeaderIn(const Scene& scene)
{
    const FieldLayout& layout = scene.layout;
    return {layout.lanesLeft(), scene.axis.direction() > 0 ? 0 : layout.size.height() - FieldLayout::headerHeight,
            layout.right() - layout.lanesLeft(), FieldLayout::headerHeight};
}

bool isRedundant(const Segment& segment, const SegmentList& list, SegmentKind kind)
{
    const Segment* before = latestAt(list, segment.row - Row(1));
    return infoOf(kind).nature == Nature::State && before && isSameState(*before, segment, kind);
}

} // namespace footwork
