#pragma once

#include "core/chart/analysis/streams.h"
#include "core/chart/formats/note_text.h"
#include "core/chart/timing/game_timing.h"

namespace footwork {

struct RowCounts {
    int notes = 0; ///< Taps, holds, rolls and lifts.
    int steps = 0; ///< The rows that have one.
    int jumps = 0; ///< The rows with two or more.
    int hands = 0; ///< The steps with three or more, counting holds that are still down.

    friend bool operator==(const RowCounts&, const RowCounts&) = default;
};

/// Notes that the game does not judge count as fakes, and as nothing else.
struct NoteCounts : RowCounts {
    int holds = 0;
    int rolls = 0;
    int mines = 0;
    int lifts = 0;
    int fakes = 0;

    /// Through the measure of the last row.
    MeasureSteps stepsPerMeasure;
    /// Of any note or tail.
    std::optional<Row> lastRow;

    friend bool operator==(const NoteCounts&, const NoteCounts&) = default;
};

struct NamedCount {
    const char* key; ///< For scripts.
    QString label;
    int NoteCounts::* count;
};

std::span<const NamedCount> namedCounts();

NoteCounts countNotes(const NoteGrid& notes, const GameTiming& timing);

/// Counts straight from note data, several times faster than reading the notes first.
/// It gives up on text that the game does not take at face value, such as a hold with no tail.
class TextCounter {
public:
    TextCounter(std::size_t columns, const GameTiming& timing);

    void add(const MeasureScanner& measure);
    std::optional<NoteCounts> finish();

private:
    std::size_t addPlainLines(std::span<const std::string_view> lines);
    void addLine(std::string_view line, bool isJudged);

    std::size_t m_columns;
    const GameTiming& m_timing;
    bool m_judgesAll;
    NoteCounts m_counts;
    /// A bit for each column with a hold that waits for its tail, and for those of them that are judged.
    unsigned m_open = 0;
    unsigned m_held = 0;
    bool m_isPlain = true;
};

} // namespace footwork
