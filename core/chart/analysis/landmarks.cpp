#include "core/chart/analysis/landmarks.h"

#include "core/chart/analysis/streams.h"

namespace footwork {
namespace {

std::optional<Row> nearestOf(const std::vector<Row>& rows, Beat from, int direction)
{
    std::optional<Row> nearest;
    for (const Row row : rows) {
        if ((toBeat(row) - from).value * direction > 1e-6 && (!nearest || (row - *nearest).value * direction < 0)) {
            nearest = row;
        }
    }
    return nearest;
}

/// From the first step through the last of the stream's measures.
Range<Row> stepsOf(const NoteGrid& notes, Range<Row> stream)
{
    Range<Row> steps{stream.end, stream.begin};
    for (const Row measure : {stream.begin, stream.end - Row(rowsPerMeasure)}) {
        forEachInOrder(notes, {measure, measure + Row(rowsPerMeasure)}, [&](const Note& note, std::size_t) {
            if (isTapOrHead(note.type)) {
                steps = {std::min(steps.begin, note.row), std::max(steps.end, note.row + Row(1))};
            }
        });
    }
    return steps;
}

} // namespace

std::optional<Row> nextNoteRow(const NoteGrid& notes, Beat from, int direction)
{
    std::vector<Row> rows;
    for (const NoteColumn& column : notes) {
        const std::size_t here = indexFrom(column, toRow(from));
        for (std::size_t index = here > 0 ? here - 1 : 0; index < std::min(here + 2, column.size()); ++index) {
            rows.insert(rows.end(), {column[index].row, column[index].lastRow()});
        }
    }
    return nearestOf(rows, from, direction);
}

std::optional<Row> nextStreamStart(const NoteGrid& notes, Beat from, int direction)
{
    std::vector<Row> rows;
    std::ranges::transform(streamsOf(notes), std::back_inserter(rows),
                           [&](Range<Row> stream) { return stepsOf(notes, stream).begin; });
    return nearestOf(rows, from, direction);
}

std::optional<Row> nextStreamEdge(const NoteGrid& notes, Beat from, int direction)
{
    std::vector<Row> rows;
    for (const Range<Row> stream : streamsOf(notes)) {
        const Range<Row> steps = stepsOf(notes, stream);
        rows.insert(rows.end(), {steps.begin, steps.end - Row(1)});
    }
    return nearestOf(rows, from, direction);
}

} // namespace footwork
