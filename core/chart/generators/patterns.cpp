#include "core/chart/generators/patterns.h"

#include "core/chart/edits/refusal.h"
#include "core/chart/generators/pattern_search.h"
#include "core/text/text.h"

#include <bit>
#include <ranges>

namespace footwork::feet {
namespace {

/// The steps on each side that tell which foot must start, and which must finish.
constexpr std::size_t contextSteps = 32;

/// The chosen notes that can change column. A hold cannot if a row under it must stay.
NoteGrid looseNotesOf(const Groundwork& chart, const NoteGrid& chosen)
{
    NoteGrid loose(chart.notes.size());
    Row nextFixed = farthestRow;
    const std::vector<StepRow> rows = stepRowsOf(chart.notes, chart.timing, {});
    for (const StepRow& row : std::views::reverse(rows)) {
        QVarLengthArray<std::pair<std::size_t, Note>, 8> notes;
        for (std::size_t column = 0; column < std::min(chosen.size(), loose.size()); ++column) {
            const std::span<const Note> note = itemsOn(chosen[column], row.row);
            if ((row.steps & panelOf(column)) && !note.empty() && note[0].lastRow() < nextFixed) {
                notes.push_back({column, note[0]});
            }
        }
        if (notes.size() != std::popcount(row.steps) || notes.size() + std::popcount(row.held) > 2) {
            nextFixed = row.row;
            continue;
        }
        for (const auto& [column, note] : notes) {
            loose[column].push_back(note);
        }
    }
    std::ranges::for_each(loose, std::ranges::reverse);
    return loose;
}

NoteGrid mergedGrids(const NoteGrid& a, const NoteGrid& b)
{
    NoteGrid all(a.size());
    for (std::size_t column = 0; column < all.size(); ++column) {
        std::ranges::merge(a[column], b[column], std::back_inserter(all[column]), {}, &Note::row, &Note::row);
    }
    return all;
}

Panels roomFor(const Note& note, const NoteGrid& staying)
{
    Panels room = 0;
    for (std::size_t column = 0; column < staying.size(); ++column) {
        room |= notesTouching(staying[column], rowsThrough(note.row, note.lastRow())).empty() ? panelOf(column) : 0;
    }
    return room;
}

std::vector<Slot> slotsFor(const Groundwork& chart, const NoteGrid& staying, const NoteGrid& loose)
{
    NoteGrid heads = loose;
    for (Note& note : std::views::join(heads)) {
        note = {note.row};
    }
    const std::vector<StepRow> rows = stepRowsOf(mergedGrids(staying, heads), chart.timing, chart.overrides);
    const Range<Row> extent = extentOf(loose);
    const std::size_t first = std::max(indexFrom(rows, extent.begin), contextSteps) - contextSteps;
    const std::size_t end = std::min(indexFrom(rows, extent.end) + contextSteps, rows.size());
    std::vector<Slot> all;
    for (const StepRow& row : std::span(rows).subspan(first, end - first)) {
        Slot& slot = all.emplace_back(row);
        for (const NoteColumn& column : loose) {
            for (const Note& note : itemsOn(column, row.row)) {
                slot.loose.push_back({note, roomFor(note, staying)});
            }
        }
    }
    return all;
}

/// On the multiples of `spacing` that the game judges, from the end of any hold that runs into the rows.
NoteColumn streamRhythm(const Groundwork& chart, Range<Row> rows, Row spacing)
{
    Row first = std::max(rows.begin, Row(0));
    for (const NoteColumn& column : chart.notes) {
        const Note* hold = holdOver(column, rows.begin);
        first = hold ? std::max(first, hold->lastRow()) : first;
    }
    if ((rows.end - first).value / spacing.value > mostStreamSteps) {
        throw refusal(Text::tr("A stream can have at most %L1 notes.").arg(mostStreamSteps));
    }
    NoteColumn rhythm;
    for (Row row = spacing * ((first.value + spacing.value - 1) / spacing.value);
         row < std::min(rows.end, lastEditableRow); row += spacing) {
        if (chart.timing.isJudged(row)) {
            rhythm.push_back({row});
        }
    }
    return rhythm;
}

Patterned placeLoose(const Groundwork& chart, const NoteGrid& staying, const NoteGrid& loose, const PatternRules& rules,
                     const Progress& progress, Taste taste)
{
    if (noteCount(loose) == 0) {
        throw refusal(Text::tr("There are no steps here to make a pattern of."));
    }
    const std::vector<Slot> slotList = slotsFor(chart, staying, loose);
    const std::vector<Choice> choices = searchPatterns(slotList, staying.size(), rules, taste, progress);
    Patterned result{{}, NoteGrid(staying.size())};
    for (std::size_t index = 0; index < slotList.size(); ++index) {
        const Slot& slot = slotList[index];
        for (std::size_t note = 0; note < slot.loose.size(); ++note) {
            result.placed[choices[index].columns.at(note)].push_back(slot.loose[note].note);
        }
        if (choices[index].isJack) {
            result.jacks.push_back(slot.row.row);
        }
    }
    result.notes = mergedGrids(staying, result.placed);
    return result;
}

} // namespace

Groundwork Groundwork::of(const Song& song, std::size_t chart)
{
    return {song.notesOf(chart), song.gameTimingOf(chart), readOverrides(overrideTextOf(song, chart))};
}

Patterned fillRhythm(const Groundwork& chart, const NoteGrid& chosen, const PatternRules& rules,
                     const Progress& progress, Taste taste)
{
    const NoteGrid loose = looseNotesOf(chart, chosen);
    NoteGrid staying;
    std::ranges::transform(chart.notes, loose, std::back_inserter(staying), without<Note>);
    return placeLoose(chart, staying, loose, rules, progress, taste);
}

Patterned generateStream(Groundwork chart, Range<Row> rows, Row spacing, const PatternRules& rules,
                         const Progress& progress)
{
    for (NoteColumn& column : chart.notes) {
        std::erase_if(column, [&](const Note& note) { return rows.contains(note.row); });
    }
    NoteGrid loose(chart.notes.size());
    loose.front() = streamRhythm(chart, rows, spacing);
    Patterned whole = placeLoose(chart, chart.notes, loose, rules, progress, Taste::Random);
    if (whole.jacks.empty() || loose.front().size() == 1) {
        return whole;
    }
    loose.front().pop_back();
    Patterned shorter = placeLoose(chart, chart.notes, loose, rules, progress, Taste::Random);
    shorter.isShortened = true;
    return shorter.jacks.empty() ? shorter : whole;
}

void applyPatterns(Transaction& edit, std::size_t chart, const Patterned& patterned)
{
    for (std::size_t column = 0; column < patterned.notes.size(); ++column) {
        // The history keeps only the stretch that differs.
        std::span<const Note> old = edit.song().notesOf(chart).at(column);
        std::span<const Note> wanted = patterned.notes[column];
        const auto same = std::ranges::mismatch(old, wanted);
        old = {same.in1, old.end()};
        wanted = {same.in2, wanted.end()};
        const auto sameAtEnd = std::ranges::mismatch(old.rbegin(), old.rend(), wanted.rbegin(), wanted.rend());
        edit.replaceNotes(chart, column, {old.begin(), sameAtEnd.in1.base()}, {wanted.begin(), sameAtEnd.in2.base()});
    }
    overrideFeet(edit, chart, patterned.placed, std::nullopt);
}

} // namespace footwork::feet
