#include "editor/chart/timeline/drags.h"

#include "core/chart/segment_kinds.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "editor/chart/selection_edits.h"
#include "editor/chart/timeline/chips.h"

#include <QPainter>

namespace footwork {
namespace {

class BoxDrag : public Drag {
public:
    BoxDrag(ChartState& state, const Scene& scene, QPointF start, Qt::KeyboardModifiers modifiers)
        : m_state(state),
          m_before(state.selection.items()),
          m_modifiers(modifiers),
          m_startX(start.x()),
          m_startBeat(scene.axis.beatAt(start.y())),
          m_startTime(scene.axis.timeAt(start.y())),
          m_point(start)
    {
    }

    void move(const Scene& scene, QPointF point) override
    {
        m_point = point;
        const Excerpt covered = itemsIn(scene, box(scene));
        if (m_modifiers.testFlag(Qt::AltModifier)) {
            m_state.selection.select(m_before.minus(covered));
        } else {
            m_state.selection.select(m_modifiers.testFlag(Qt::ShiftModifier) ? m_before.plus(covered) : covered);
        }
    }

    void cancel() override { m_state.selection.select(m_before); }

    void paint(QPainter& painter, const Scene& scene) const override
    {
        const QRectF area = box(scene);
        painter.setPen(scene.colours.accent);
        painter.setBrush(withAlpha(scene.colours.accent, 36));
        painter.drawRect(scene.band(qRound(area.left()), qRound(area.width()), area.top(), area.bottom()));
    }

private:
    /// Its first corner stays with the chart when the view scrolls.
    QRectF box(const Scene& scene) const
    {
        const double startY = scene.axis.isByBeat() ? scene.axis.yOf(m_startBeat) : scene.axis.yOf(m_startTime);
        return QRectF(QPointF(m_startX, startY), m_point).normalized();
    }

    Excerpt itemsIn(const Scene& scene, const QRectF& area) const
    {
        const ChartDocument& document = m_state.document;
        const Row start = toRow(m_startBeat);
        const Row end = toRow(scene.axis.beatAt(m_point.y()));
        const Range<Row> rows = rowsThrough(std::min(start, end), std::max(start, end));
        const auto covers = [&](double centre, double reach) {
            return area.left() <= centre + reach && area.right() >= centre - reach;
        };
        Excerpt items = notesIn(document.notes(), rows);
        for (std::size_t column = 0; column < items.notes.size(); ++column) {
            if (!covers(scene.layout.centreOf(column), scene.layout.columnWidth / 4.0)) {
                items.notes[column].clear();
            }
        }
        for (const SegmentKind kind : allKinds) {
            if (const FieldLayout::Lane& lane = scene.layout.lanes[kind];
                covers(lane.left + lane.width / 2.0, lane.width / 3.0)) {
                const auto segments = footwork::itemsIn(document.segments(kind), storedRows(document, kind, rows));
                items.segments[kind].assign(segments.begin(), segments.end());
            }
        }
        return items;
    }

    ChartState& m_state;
    Excerpt m_before;
    Qt::KeyboardModifiers m_modifiers;
    double m_startX;
    Beat m_startBeat;
    Seconds m_startTime;
    QPointF m_point;
};

/// A drag that exchanges the items it began with for altered ones.
class EditDrag : public Drag {
public:
    EditDrag(ChartState& state, const Scene& scene, Excerpt items)
        : m_state(state), m_items(std::move(items)), m_shown(m_items)
    {
        // The waveform must not slide under the pointer when the timing before the cursor changes.
        state.cursor.setKeepsTime(!scene.axis.isByBeat());
    }
    ~EditDrag() override { m_state.cursor.setKeepsTime(false); }

    void cancel() override { show({}, m_items); }

protected:
    const ChartState& state() const { return m_state; }
    const Excerpt& items() const { return m_items; }

    void show(const EditLabel& label, Excerpt result, const std::function<NoteGrid(NoteGrid)>& move = {})
    {
        if (result == m_shown) {
            return;
        }
        m_shown = std::move(result);
        if (m_shown == m_items) {
            m_state.document.abandon(m_gesture);
            m_state.selection.select(m_state.document.isLive(m_gesture) ? m_items : Excerpt());
        } else {
            moveItems(m_state, label, m_items, m_shown, move, false, &m_gesture);
        }
    }

private:
    ChartState& m_state;
    Excerpt m_items;
    Excerpt m_shown;
    Gesture m_gesture;
};

/// The tempo that the items are dropped into: the chart's without them.
TempoMap tempoWithout(const ChartDocument& document, const Excerpt& items)
{
    Timing timing = document.song().timingOf(document.chart());
    for (const SegmentKind kind : timingKinds) {
        SegmentList gone = items.segments[kind];
        std::erase_if(gone, [&](const Segment& s) { return kind == SegmentKind::Bpm && s.row <= Row(0); });
        timing.lists[kind] = without(timing.lists[kind], gone);
    }
    return GameTiming(timing, document.song().offsetOf(document.chart()), document.song().format()).tempo();
}

class MoveDrag : public EditDrag {
public:
    MoveDrag(ChartState& state, const Scene& scene, QPointF start, const Hit& hit)
        : EditDrag(state, scene, state.selection.items()),
          m_tempo(tempoWithout(state.document, items())),
          m_startX(start.x()),
          m_grabbed(hit.isOnSegment() ? state.document.shownBeat(hit.segment.segment, hit.segment.kind)
                                      : toBeat(hit.note.row)),
          m_grabOffset(start.y() - scene.axis.under(m_tempo).yOf(m_grabbed))
    {
    }

    void move(const Scene& scene, QPointF point) override
    {
        const Snap snap = state().cursor.snap();
        const Beat beat = scene.axis.under(m_tempo).beatAt(point.y() - m_grabOffset);
        // An item that is off the snap can change column without being pulled onto it.
        Row rows =
            std::abs((beat - m_grabbed).value) < snap.step().value / 2 ? Row(0) : snap.nearest(beat) - toRow(m_grabbed);
        const bool hasOnlyPictures =
            noteCount(items().notes) == 0 &&
            std::ranges::all_of(timingKinds, [&](SegmentKind kind) { return items().segments[kind].empty(); });
        if (!hasOnlyPictures) {
            rows = std::max(rows, std::min(-items().extent().begin, Row(0)));
        }
        const Range<int> used = items().columns();
        const int columns = used.empty()
                                ? 0
                                : std::clamp(qRound((point.x() - m_startX) / scene.layout.columnWidth), -used.begin,
                                             std::max(static_cast<int>(scene.layout.columns) - used.end, 0));
        show({Text::tr("Move %1").arg(describeItems(items())), toRow(m_grabbed) + rows}, items().shifted(rows, columns),
             [=](NoteGrid notes) { return Excerpt{std::move(notes)}.shifted(rows, columns).notes; });
    }

private:
    TempoMap m_tempo;
    double m_startX;
    Beat m_grabbed;
    double m_grabOffset;
};

class LengthDrag : public EditDrag {
public:
    LengthDrag(ChartState& state, const Scene& scene, QPointF start, const Hit& hit)
        : EditDrag(state, scene, hit.item()), m_placed(hit.segment), m_startOffset(start.y() - topIn(scene))
    {
    }

    void move(const Scene& scene, QPointF point) override
    {
        auto [kind, segment] = m_placed;
        const LengthField field = lengthFieldOf(segment, kind).value_or(LengthField{});
        const double pixels = point.y() - topIn(scene) - m_startOffset;
        const bool mayBeZero = kind == SegmentKind::Speed;
        double& length = segment.numbers.at(field.index);
        if (field.isInSeconds) {
            const double seconds = pixels * scene.axis.direction() / scene.axis.pixelsPerSecond(segment.row);
            length = std::max(roundTo(length + seconds, 3), mayBeZero ? 0 : 0.001);
        } else {
            const Snap snap = state().cursor.snap();
            const Beat oldEnd = toBeat(segment.row) + Beat(length);
            // Spaced by time a warp has no height, so its end moves by the beats that the pixels would be.
            const Beat end =
                kind == SegmentKind::Warp
                    ? oldEnd + Beat(pixels * scene.axis.direction() / scene.axis.pixelsPerBeat(segment.row))
                    : scene.axis.beatAt(scene.axis.yOf(oldEnd) + pixels);
            const Row shortest = mayBeZero ? segment.row : snap.stepped(toBeat(segment.row), 1);
            length = roundTo(toBeat(std::max(snap.nearest(end), shortest) - segment.row).value, 6);
        }
        show({Text::tr("Resize %1").arg(infoOf(kind).name), segment.row}, Excerpt::of(segment, kind));
    }

private:
    /// Where the segment starts, which does not depend on its length.
    double topIn(const Scene& scene) const
    {
        const Row row = m_placed.segment.row;
        return scene.axis.isByBeat() ? scene.axis.yOf(row)
                                     : scene.axis.yOf(state().document.timing().tempo().pauseAt(row).begin);
    }

    PlacedSegment m_placed;
    double m_startOffset;
};

class StrokeDrag : public Drag {
public:
    StrokeDrag(ChartState& state, const NoteStroke& stroke) : m_state(state), m_stroke(stroke) { show(); }

    void move(const Scene& scene, QPointF point) override
    {
        if (m_stroke.moveTo(m_state.cursor.snap().nearest(scene.axis.beatAt(point.y())))) {
            show();
        }
    }

    void cancel() override { m_state.document.abandon(m_gesture); }

private:
    void show() { makeStrokes(m_state.document, {m_stroke}, m_gesture); }

    ChartState& m_state;
    NoteStroke m_stroke;
    Gesture m_gesture;
};

} // namespace

std::unique_ptr<Drag> dragBox(ChartState& state, const Scene& scene, QPointF start, Qt::KeyboardModifiers modifiers)
{
    return std::make_unique<BoxDrag>(state, scene, start, modifiers);
}

std::unique_ptr<Drag> dragSelection(ChartState& state, const Scene& scene, QPointF start, const Hit& hit)
{
    return std::make_unique<MoveDrag>(state, scene, start, hit);
}

std::unique_ptr<Drag> dragLength(ChartState& state, const Scene& scene, QPointF start, const Hit& hit)
{
    return std::make_unique<LengthDrag>(state, scene, start, hit);
}

std::unique_ptr<Drag> dragStroke(ChartState& state, const NoteStroke& stroke)
{
    return std::make_unique<StrokeDrag>(state, stroke);
}

} // namespace footwork
