#include "core/chart/edits/note_edits.h"

#include "core/chart/edits/refusal.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace footwork {
namespace {

/// The gap left between a hold that is cut short and the note that cut it: a 16th.
constexpr Row releaseGap{rowsPerBeat / 4};

struct Candidate {
    Note note;
    bool isNew;
};

/// Old and new notes by row. On one row the new note wins.
std::vector<Candidate> interleave(std::span<const Note> old, const NoteColumn& added)
{
    std::vector<Candidate> all;
    all.reserve(old.size() + added.size());
    auto next = old.begin();
    for (const Note& note : added) {
        for (; next != old.end() && next->row <= note.row; ++next) {
            all.push_back({*next, false});
        }
        if (!all.empty() && all.back().note.row == note.row) {
            all.pop_back();
        }
        all.push_back({note, true});
    }
    std::transform(next, old.end(), std::back_inserter(all), [](const Note& note) { return Candidate{note, false}; });
    return all;
}

NoteColumn withoutOverlaps(const std::vector<Candidate>& candidates, bool keysoundsFitInHolds)
{
    NoteColumn notes;
    notes.reserve(candidates.size());
    std::optional<std::size_t> hold;
    bool holdIsNew = false;
    for (const auto& [note, isNew] : candidates) {
        const bool isCovered = hold && note.row <= notes[*hold].lastRow();
        const bool fitsInside =
            isCovered && keysoundsFitInHolds && note.type == NoteType::Keysound && note.row < notes[*hold].lastRow();
        if (isCovered && !fitsInside) {
            if (!isNew && holdIsNew) {
                continue;
            }
            // Stopping short of any keysound inside leaves the tail a row of its own.
            Note& cut = notes[*hold];
            const Row next = &cut == &notes.back() ? note.row : std::next(&cut)->row;
            cut = isNew ? stretched(cut, cut.row, std::max(cut.row, next - releaseGap)) : cut;
        }
        if (hasTail(note.type)) {
            hold = notes.size();
            holdIsNew = isNew;
        }
        notes.push_back(note);
    }
    return notes;
}

} // namespace

void putNotes(Transaction& edit, std::size_t chart, std::size_t column, const NoteColumn& notes)
{
    if (notes.empty()) {
        return;
    }
    const Row last = std::ranges::max(notes, {}, &Note::lastRow).lastRow();
    if (notes.front().row < Row(0)) {
        throw refusal(Text::tr("A note cannot come before beat 0."));
    }
    if (last > lastEditableRow) {
        throw refusal(Text::tr("A note cannot come after beat %1.").arg(showNumber(toBeat(lastEditableRow).value, 0)));
    }
    const Chart& target = edit.song().charts.at(chart);
    const auto old = notesTouching(target.notes.at(column), rowsThrough(notes.front().row, last));
    edit.replaceNotes(chart, column, old, withoutOverlaps(interleave(old, notes), !target.type->isRoutine()));
}

void removeNotes(Transaction& edit, std::size_t chart, std::size_t column, const NoteColumn& notes)
{
    if (!notes.empty()) {
        const auto old =
            itemsIn(edit.song().charts.at(chart).notes.at(column), rowsThrough(notes.front().row, notes.back().row));
        edit.replaceNotes(chart, column, old, without(NoteColumn(old.begin(), old.end()), notes));
    }
}

Note stretched(Note note, Row from, Row to)
{
    note.row = std::min(from, to);
    note.length = std::max(from, to) - note.row;
    if (from == to) {
        note.type = hasTail(note.type) ? NoteType::Tap : note.type;
    } else if (!hasTail(note.type)) {
        note.type = NoteType::Hold;
    }
    return note;
}

} // namespace footwork
