#include "core/chart/analysis/footing.h"

#include "core/chart/analysis/cheapest_path.h"

namespace footwork::feet {
namespace {

/// Sections lie on fixed rows, so that a new note moves none of them.
constexpr int sectionRows = 16 * rowsPerMeasure;
constexpr std::size_t stepsReadAhead = 64;

/// All that a section's stances depend on.
struct Section {
    Stance start;
    std::size_t first;
    std::size_t count;
    /// Its own rows, and those that are read ahead.
    std::span<const StepRow> rows;
};

Section sectionOf(const Footing& footing, int number)
{
    const std::size_t first = indexFrom(footing.rows, Row(number * sectionRows));
    const std::size_t count = indexFrom(footing.rows, Row((number + 1) * sectionRows)) - first;
    const auto rest = std::span(footing.rows).subspan(first);
    return {footing.stanceBefore(first), first, count, rest.first(std::min(rest.size(), count + stepsReadAhead))};
}

void solve(const Section& section, Footing& footing)
{
    constexpr Cost beam = 1500;
    const auto expand = [&](std::size_t index, const Stance& from, const auto& offer) {
        const StepRow& row = section.rows[index];
        for (const FootPanels cover : waysToCover(row.steps | row.held)) {
            const Stance to = from.after(row, cover);
            offer(to, effortOf(from, to, row));
        }
    };
    const std::vector<Stance> path = cheapestPath(section.start, section.rows.size(), beam, expand);
    for (std::size_t index = 0; index < section.count; ++index) {
        footing.marks.push_back(marksOf(footing.stanceBefore(section.first + index), path[index], section.rows[index]));
        footing.stances.push_back(path[index]);
    }
    footing.rowsSolved += section.count;
}

template <class Item>
void appendSection(std::vector<Item>& to, const std::vector<Item>& from, const Section& section)
{
    const auto items = std::span(from).subspan(section.first, section.count);
    to.insert(to.end(), items.begin(), items.end());
}

} // namespace

int Footing::count(Tech tech) const
{
    return static_cast<int>(std::ranges::count_if(marks, [&](Techs techs) { return techs.testFlag(tech); }));
}

NoteGrid Footing::notesTakenBy(Foot foot, NoteGrid notes) const
{
    for (std::size_t column = 0; column < notes.size(); ++column) {
        std::size_t index = notes[column].empty() ? 0 : indexFrom(rows, notes[column].front().row);
        std::erase_if(notes[column], [&](const Note& note) {
            while (index < rows.size() && rows[index].row < note.row) {
                ++index;
            }
            return index == rows.size() || rows[index].row != note.row ||
                   stances[index].footOn(column, rows[index]) != foot;
        });
    }
    return notes;
}

std::optional<Row> Footing::nextMark(Techs wanted, Row from, int direction) const
{
    // Going back past the first row wraps the index round to beyond the last.
    std::size_t index = direction < 0 ? indexFrom(rows, from) - 1 : indexFrom(rows, from + Row(1));
    for (; index < rows.size(); index = direction < 0 ? index - 1 : index + 1) {
        if (marks[index].testAnyFlags(wanted)) {
            return rows[index].row;
        }
    }
    return std::nullopt;
}

Footing footingOf(std::vector<StepRow> rows, std::size_t columns, const Footing& earlier, const Progress& progress)
{
    Footing footing{Stance::atStart(columns), std::move(rows)};
    footing.stances.reserve(footing.rows.size());
    footing.marks.reserve(footing.rows.size());
    while (footing.stances.size() < footing.rows.size()) {
        progress.throwIfCancelled();
        const int number = footing.rows[footing.stances.size()].row.value / sectionRows;
        const Section section = sectionOf(footing, number);
        if (const Section old = sectionOf(earlier, number);
            old.start == section.start && std::ranges::equal(old.rows, section.rows)) {
            appendSection(footing.stances, earlier.stances, old);
            appendSection(footing.marks, earlier.marks, old);
        } else {
            solve(section, footing);
        }
    }
    return footing;
}

Footing footingOf(const Song& song, std::size_t chart)
{
    const NoteGrid& notes = song.notesOf(chart);
    return footingOf(stepRowsOf(notes, song.gameTimingOf(chart), readOverrides(overrideTextOf(song, chart))),
                     notes.size(), {}, Progress());
}

} // namespace footwork::feet
