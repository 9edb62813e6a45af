#include "editor/chart/timeline/hit.h"

#include "core/chart/edits/segment_fields.h"
#include "core/chart/segment_kinds.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "editor/chart/backgrounds/song_backgrounds.h"
#include "editor/chart/timeline/chips.h"
#include "editor/chart/timeline/lane_painter.h"
#include "editor/chart/timeline/note_painter.h"

namespace footwork {
namespace {

using Part = Hit::Part;

void findNote(const Scene& scene, double y, Hit& hit)
{
    constexpr double tailReach = 8;
    const double headReach = std::max(noteSizeIn(scene) / 2.0, 3.0);
    const NoteColumn& notes = scene.state.document.notes()[hit.column];
    double nearest = std::numeric_limits<double>::infinity();
    const auto consider = [&](const Note& note, Part part, double distance) {
        if (distance <= nearest) {
            nearest = distance;
            hit.part = part;
            hit.note = note;
        }
    };
    for (const Note& note : notesTouching(notes, scene.axis.rowsBetween(y - headReach, y + headReach))) {
        const double head = scene.axis.yOf(note.row);
        const double tail = scene.axis.yOf(note.lastRow());
        if (std::abs(y - head) <= headReach || (y - head) * (y - tail) < 0) {
            consider(note, Part::Note, std::min(std::abs(y - head), headReach));
        }
        if (hasTail(note.type) && std::abs(y - tail) <= tailReach) {
            consider(note, Part::Tail, std::abs(y - tail));
        }
    }
}

void findChip(const Scene& scene, QPoint point, Hit& hit)
{
    constexpr QMargins reach(2, 4, 2, 4);
    for (const Chip& chip : chipsIn(scene, hit.segment.kind)) {
        const bool isOnChip = (chip.text.isEmpty() ? chip.rect + reach : chip.rect).contains(point);
        const bool isOnGrip = !chip.grip.isNull() && (chip.grip + reach).contains(point);
        if (isOnChip || isOnGrip) {
            hit.part = isOnChip ? Part::Segment : Part::Grip;
            hit.segment.segment = *chip.segment;
        }
    }
}

QString explainSegment(const ChartDocument& document, const PlacedSegment& placed)
{
    const auto& [kind, segment] = placed;
    const SegmentList& list = laneSegments(document, kind);
    QString advice = Text::tr("Click and type to change it, or drag to move it.");
    if (isReadOnlyLane(document, kind)) {
        advice = Text::tr("The game makes this warp from a negative BPM or stop. Edit that to change it.");
    } else if (isRedundant(segment, list, kind)) {
        advice = Text::tr("It repeats the one before, so the game ignores it.") + ' ' + advice;
    }
    return Text::tr("%1 %2 at beat %3")
               .arg(infoOf(kind).name, summaryOf(segment, kind), showNumber(segment.beat.value, 3)) +
           '\n' + advice;
}

} // namespace

Hit hitAt(const Scene& scene, QPointF point)
{
    Hit hit{Part::Nothing, scene.state.cursor.snap().nearest(scene.axis.beatAt(point.y()))};
    if (const std::optional<std::size_t> column = scene.layout.columnAt(point.x())) {
        hit.part = Part::Column;
        hit.column = *column;
        findNote(scene, point.y(), hit);
        const auto distanceTo = [&](Row row) { return std::abs(scene.axis.yOf(row) - point.y()); };
        if (hit.part == Part::Note && distanceTo(hit.note.row) <= distanceTo(hit.row)) {
            hit.row = hit.note.row;
        }
        return hit;
    }
    if (const std::optional<SegmentKind> kind = scene.layout.laneAt(point.x())) {
        hit.part = laneHeaderIn(scene).contains(point.toPoint()) ? Part::LaneName : Part::Lane;
        hit.segment.kind = *kind;
    }
    if (hit.part == Part::Lane) {
        findChip(scene, point.toPoint(), hit);
    }
    return hit;
}

QString explain(const Scene& scene, const Hit& hit)
{
    const KindInfo& info = infoOf(hit.segment.kind);
    switch (hit.part) {
    case Part::LaneName:
        return info.name + '\n' + info.help + '\n' + Text::tr("Click in the lane to place one.");
    case Part::Segment:
        return (explainSegment(scene.state.document, hit.segment) + '\n' +
                scene.state.backgrounds->explain(hit.segment.kind, hit.segment.segment))
            .trimmed();
    case Part::Grip:
        return Text::tr("Drag to change the length.");
    default:
        return {};
    }
}

} // namespace footwork
