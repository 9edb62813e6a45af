#include "core/chart/analysis/streams.h"

namespace footwork {
namespace {

int measuresBetween(Row from, Row to)
{
    return (to - from).value / rowsPerMeasure;
}

QString breakText(int measures, BreakdownLevel level)
{
    if (level == BreakdownLevel::Full) {
        return measures == 1 ? "-" : " (" + QString::number(measures) + ") ";
    }
    if (measures <= 4) {
        return "-";
    }
    return measures < 32 ? "/" : " | ";
}

} // namespace

MeasureSteps stepsPerMeasure(const NoteGrid& notes)
{
    const Range<Row> extent = extentOf(notes);
    MeasureSteps steps(static_cast<std::size_t>((extent.end.value + rowsPerMeasure - 1) / rowsPerMeasure));
    Row counted(-1);
    forEachInOrder(notes, extent, [&](const Note& note, std::size_t /*column*/) {
        if (note.row > counted && isTapOrHead(note.type)) {
            counted = note.row;
            ++steps[static_cast<std::size_t>(note.row.value / rowsPerMeasure)];
        }
    });
    return steps;
}

std::vector<Range<Row>> streamsIn(const MeasureSteps& steps)
{
    std::vector<Range<Row>> streams;
    for (Row start; const int count : steps) {
        const Row end = start + Row(rowsPerMeasure);
        if (count >= streamThreshold) {
            if (streams.empty() || streams.back().end != start) {
                streams.push_back({start, end});
            }
            streams.back().end = end;
        }
        start = end;
    }
    return streams;
}

int measuresIn(std::span<const Range<Row>> streams)
{
    int measures = 0;
    for (const Range<Row> stream : streams) {
        measures += measuresBetween(stream.begin, stream.end);
    }
    return measures;
}

QString breakdownOf(std::span<const Range<Row>> streams, BreakdownLevel level)
{
    if (level == BreakdownLevel::Total) {
        return QString::number(measuresIn(streams)) + " Total";
    }
    if (streams.empty()) {
        return "No Streams!";
    }
    const auto breakAfter = [&](std::size_t i) { return measuresBetween(streams[i].end, streams[i + 1].begin); };
    QString text;
    for (std::size_t first = 0, last = 0; first < streams.size(); first = ++last) {
        while (level == BreakdownLevel::Merged && last + 1 < streams.size() && breakAfter(last) == 1) {
            ++last;
        }
        text += QString::number(measuresBetween(streams[first].begin, streams[last].end));
        text += last > first ? "*" : "";
        text += last + 1 < streams.size() ? breakText(breakAfter(last), level) : QString();
    }
    return text;
}

} // namespace footwork
