#include "editor/chart/selection_edits.h"

#include "core/chart/analysis/foot_overrides.h"
#include "core/chart/edits/excerpt_edits.h"
#include "core/chart/edits/transforms.h"
#include "core/chart/segment_kinds.h"
#include "core/text/text.h"

namespace footwork {

void selectWhatIsThere(ChartState& state, const Excerpt& items)
{
    state.selection.select(stillPresent(state.document.song(), state.document.chart(), items));
}

bool exchangeItems(ChartState& state, const EditLabel& label, const Excerpt& removed, const Excerpt& added,
                   Gesture* gesture)
{
    return moveItems(state, label, removed, added, {}, false, gesture);
}

bool moveItems(ChartState& state, const EditLabel& label, const Excerpt& removed, const Excerpt& added,
               const feet::NoteMove& move, bool mirrors, Gesture* gesture)
{
    auto apply = [=, gone = removed, made = added, target = state.document.target()](Transaction& edit) {
        exchange(edit, target, gone, made);
        if (move && target.chart) {
            feet::moveOverrides(edit, *target.chart, gone.notes, move, mirrors);
        }
    };
    if (!state.document.edit(label, std::move(apply), gesture)) {
        return false;
    }
    selectWhatIsThere(state, added);
    return true;
}

bool makeStrokes(ChartDocument& document, const std::vector<NoteStroke>& strokes, Gesture& gesture)
{
    const QString text = strokes.size() == 1 ? strokes.front().describe()
                                             : Text::tr("Enter %Ln notes", nullptr, static_cast<int>(strokes.size()));
    const auto apply = [strokes, chart = document.chart().value_or(0)](Transaction& edit) {
        for (const NoteStroke& stroke : strokes) {
            stroke.apply(edit, chart);
        }
    };
    return document.edit({text, strokes.front().row()}, apply, &gesture);
}

bool placeSegment(ChartState& state, SegmentKind kind, Row row, Gesture* gesture)
{
    const ChartDocument& document = state.document;
    Segment segment =
        suggestedSegment(document.song(), document.chart(), kind, row).movedTo(document.storedBeat(toBeat(row), kind));
    if (const auto present = itemsOn(document.segments(kind), segment.row); !present.empty()) {
        state.selection.select(Excerpt::of(present.back(), kind));
        return true;
    }
    return exchangeItems(state, {Text::tr("Add %1").arg(infoOf(kind).name), row}, {}, Excerpt::of(segment, kind),
                         gesture);
}

bool alterSegment(ChartState& state, const PlacedSegment& old, const std::function<Segment(Segment)>& change,
                  Gesture* placing)
{
    const auto result = std::make_shared<Segment>();
    const Target target = state.document.target();
    const SegmentList removed = placing ? SegmentList() : SegmentList{old.segment};
    const auto alter = [=](Transaction& edit) {
        *result = change(old.segment);
        if (const SegmentList added{*result}; added != removed) {
            changeSegments(edit, target, old.kind, removed, added);
        }
    };
    const QString text = (placing ? Text::tr("Add %1") : Text::tr("Change %1")).arg(infoOf(old.kind).name);
    const bool isDone = state.document.edit({text, old.segment.row}, alter, placing);
    if (isDone) {
        selectWhatIsThere(state, Excerpt::of(*result, old.kind));
    }
    return isDone;
}

void deleteSelection(ChartState& state)
{
    state.cues.removeChosen();
    if (const Excerpt& items = state.selection.items(); !items.isEmpty()) {
        exchangeItems(state, {Text::tr("Delete %1").arg(describeItems(items)), items.extent().begin}, items, {});
    }
}

void swapHoldsAndRolls(ChartState& state)
{
    Excerpt old{state.selection.items().notes};
    if (old.isEmpty()) {
        for (const NoteColumn& column : state.document.notes()) {
            const auto notes = notesTouching(column, rowsThrough(state.cursor.row(), state.cursor.row()));
            old.notes.emplace_back(notes.begin(), notes.end());
        }
    }
    Excerpt swapped = old;
    for (NoteColumn& column : swapped.notes) {
        for (Note& note : column) {
            if (hasTail(note.type)) {
                note.type = note.type == NoteType::Hold ? NoteType::Roll : NoteType::Hold;
            }
        }
    }
    if (swapped != old) {
        exchangeItems(state, {Text::tr("Swap holds and rolls"), old.extent().begin}, old, swapped);
    }
}

QString describeCollisions(const Collisions& collisions)
{
    const QString beat = showBeat(collisions.first);
    return Text::tr("%Ln fall on others, the first at beat %1.", "notes", static_cast<int>(collisions.count)).arg(beat);
}

QString describeItems(const Excerpt& items)
{
    const std::size_t notes = noteCount(items.notes);
    const std::size_t segments = segmentCount(items.segments);
    const QString noteText = Text::tr("%Ln notes", nullptr, static_cast<int>(notes));
    for (const SegmentKind kind : allKinds) {
        if (items.size() == 1 && !items.segments[kind].empty()) {
            return infoOf(kind).name;
        }
    }
    const QString segmentText = Text::tr("%Ln segments", nullptr, static_cast<int>(segments));
    if (segments == 0 || notes == 0) {
        return segments == 0 ? noteText : segmentText;
    }
    return Text::tr("%1 and %2").arg(noteText, segmentText);
}

} // namespace footwork
