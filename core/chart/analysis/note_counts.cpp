#include "core/chart/analysis/note_counts.h"

#include "core/chart/analysis/plain_line.h"
#include "core/text/text.h"

#include <bit>

namespace footwork {
namespace {

/// Returns 1 for a note to step on, which countRow counts, and otherwise 0.
int countNote(NoteCounts& counts, NoteType type, bool isJudged)
{
    using enum NoteType;
    type = isJudged || type == Keysound ? type : Fake;
    counts.holds += static_cast<int>(type == Hold);
    counts.rolls += static_cast<int>(type == Roll);
    counts.mines += static_cast<int>(type == Mine);
    counts.lifts += static_cast<int>(type == Lift);
    counts.fakes += static_cast<int>(type == Fake);
    return static_cast<int>(needsFoot(type));
}

void countRow(RowCounts& counts, int notes, int held)
{
    counts.notes += notes;
    counts.steps += static_cast<int>(notes > 0);
    counts.jumps += static_cast<int>(notes > 1);
    counts.hands += static_cast<int>(notes >= std::max(1, 3 - held));
}

std::size_t measureOf(Row row)
{
    return static_cast<std::size_t>(row.value / rowsPerMeasure);
}

} // namespace

std::span<const NamedCount> namedCounts()
{
    static const auto names = std::to_array<NamedCount>({
        {"notes", Text::tr("Arrows"), &NoteCounts::notes},
        {"steps", Text::tr("Steps"), &NoteCounts::steps},
        {"jumps", Text::tr("Jumps"), &NoteCounts::jumps},
        {"hands", Text::tr("Hands"), &NoteCounts::hands},
        {"holds", Text::tr("Holds"), &NoteCounts::holds},
        {"rolls", Text::tr("Rolls"), &NoteCounts::rolls},
        {"mines", Text::tr("Mines"), &NoteCounts::mines},
        {"lifts", Text::tr("Lifts"), &NoteCounts::lifts},
        {"fakes", Text::tr("Fakes"), &NoteCounts::fakes},
    });
    return names;
}

NoteCounts countNotes(const NoteGrid& notes, const GameTiming& timing)
{
    NoteCounts counts;
    const Range<Row> extent = extentOf(notes);
    if (extent.empty()) {
        return counts;
    }
    counts.lastRow = extent.end - Row(1);
    counts.stepsPerMeasure.resize(measureOf(extent.end - Row(1)) + 1);
    std::vector<Row> tails(notes.size(), Row(-1));
    Row row(-1);
    int stepped = 0;
    int held = 0;
    const auto finishRow = [&] {
        counts.stepsPerMeasure[measureOf(row)] += static_cast<int>(stepped > 0);
        countRow(counts, std::exchange(stepped, 0), held);
    };
    forEachInOrder(notes, extent, [&](const Note& note, std::size_t column) {
        if (note.row != row) {
            finishRow();
            row = note.row;
            held = static_cast<int>(std::ranges::count_if(tails, [&](Row tail) { return tail >= row; }));
        }
        if (countNote(counts, note.type, timing.isJudged(row)) > 0) {
            ++stepped;
            tails[column] = note.lastRow();
        }
    });
    finishRow();
    return counts;
}

TextCounter::TextCounter(std::size_t columns, const GameTiming& timing)
    : m_columns(columns),
      m_timing(timing),
      m_judgesAll(timing[SegmentKind::Warp].empty() && timing[SegmentKind::Fake].empty())
{
}

void TextCounter::add(const MeasureScanner& measure)
{
    const std::span<const std::string_view> lines = measure.lines();
    // Beyond these limits two lines can fall on one row.
    m_isPlain = m_isPlain && !lines.empty() && lines.size() <= rowsPerMeasure &&
                measureOf(lastEditableRow) >= m_counts.stepsPerMeasure.size();
    const int stepsBefore = m_counts.steps;
    for (std::size_t index = 0; m_isPlain && index < lines.size();) {
        index += addPlainLines(lines.subspan(index));
        if (index < lines.size()) {
            addLine(lines[index], m_judgesAll || m_timing.isJudged(measure.rowOfLine(index)));
            ++index;
        }
    }
    m_counts.stepsPerMeasure.push_back(m_counts.steps - stepsBefore);
    const auto last = std::ranges::find_if_not(lines.rbegin(), lines.rend(),
                                               [](std::string_view line) { return PlainLine(line).isBlank(); });
    if (last != lines.rend()) {
        m_counts.lastRow = measure.rowOfLine(static_cast<std::size_t>(lines.rend() - last) - 1);
    }
}

/// Takes lines for as long as their taps are all there is to know, and returns how many.
std::size_t TextCounter::addPlainLines(std::span<const std::string_view> lines)
{
    const int held = m_held == 0 ? 0 : std::popcount(m_held);
    RowCounts counts = m_counts; // a local one stays in registers
    std::size_t taken = 0;
    for (; taken < lines.size() && lines[taken].size() == m_columns; ++taken) {
        const PlainLine line(lines[taken]);
        if (!(m_judgesAll ? line.isValid() : line.isBlank()) || (m_open != 0 && (filledCells(lines[taken]) & m_open))) {
            break;
        }
        countRow(counts, line.taps(), held);
    }
    static_cast<RowCounts&>(m_counts) = counts;
    return taken;
}

void TextCounter::addLine(std::string_view line, bool isJudged)
{
    m_isPlain = line.size() == m_columns;
    const int held = m_held == 0 ? 0 : std::popcount(m_held);
    int stepped = 0;
    for (quint32 cells = m_isPlain ? filledCells(line) : 0; m_isPlain && cells != 0; cells &= cells - 1) {
        const auto column = static_cast<std::size_t>(std::countr_zero(cells));
        const unsigned bit = 1U << column;
        const std::optional<NoteType> type = noteTypeOf(line[column]);
        m_isPlain = m_open & bit ? line[column] == '3' : type.has_value();
        m_open &= ~bit;
        m_held &= ~bit;
        if (type) {
            stepped += countNote(m_counts, *type, isJudged);
            m_open |= hasTail(*type) ? bit : 0;
            m_held |= isJudged ? m_open & bit : 0;
        }
    }
    countRow(m_counts, stepped, held);
}

std::optional<NoteCounts> TextCounter::finish()
{
    m_counts.stepsPerMeasure.resize(m_counts.lastRow ? measureOf(*m_counts.lastRow) + 1 : 0);
    return m_isPlain && m_open == 0 ? std::optional(std::move(m_counts)) : std::nullopt;
}

} // namespace footwork
