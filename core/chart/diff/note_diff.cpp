#include "core/chart/diff/note_diff.h"

#include "core/chart/edits/column_maps.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace footwork {
namespace {

using enum DifferenceKind;

struct Placed {
    Row row;
    std::size_t column = 0;
    Note note;

    Placed shiftedBy(Row distance) const
    {
        Placed moved = *this;
        moved.note.row = moved.row += distance;
        return moved;
    }
    friend bool operator==(const Placed&, const Placed&) = default;
};

/// By row, then by column.
using Notes = std::vector<Placed>;

struct NoteChange {
    DifferenceKind kind;
    Placed now;
    Placed before;
};

/// One row of both versions.
struct Step {
    std::span<const Placed> before;
    std::span<const Placed> after;

    Row row() const { return (after.empty() ? before : after).front().row; }
    bool differs() const { return !std::ranges::equal(before, after); }
    bool isMappedBy(const ColumnMap& map) const
    {
        return before.size() == after.size() && std::ranges::all_of(before, [&](const Placed& old) {
                   return std::ranges::count(after, Placed{old.row, map[old.column], old.note}) > 0;
               });
    }
};

Notes inOrder(const NoteGrid& grid)
{
    Notes notes;
    notes.reserve(noteCount(grid));
    forEachInOrder(grid, allRows, [&](const Note& note, std::size_t c) { notes.push_back({note.row, c, note}); });
    return notes;
}

std::size_t unsharedCount(const Notes& before, const Notes& after)
{
    return without(before, after).size() + without(after, before).size();
}

std::vector<Step> stepsOf(std::span<const Placed> before, std::span<const Placed> after)
{
    const auto firstRow = [](std::span<const Placed> notes) { return notes.empty() ? allRows.end : notes.front().row; };
    std::vector<Step> steps;
    steps.reserve(std::max(before.size(), after.size()));
    while (!before.empty() || !after.empty()) {
        const auto take = [row = std::min(firstRow(before), firstRow(after))](std::span<const Placed>& notes) {
            const auto end = std::ranges::find_if(notes, [&](const Placed& note) { return note.row != row; });
            const std::span<const Placed> taken(notes.begin(), end);
            notes = notes.subspan(taken.size());
            return taken;
        };
        steps.push_back({take(before), take(after)});
    }
    return steps;
}

/// If the chart's end moved as a whole, takes it off both lists.
void takeShiftedEnd(Notes& before, Notes& after, Differences& found)
{
    constexpr std::size_t leastExplained = 8;
    if (before.empty() || after.empty() || before.back().row == after.back().row) {
        return;
    }
    const Row distance = after.back().row - before.back().row;
    const auto [firstOld, firstNew] = std::ranges::mismatch(before, after);
    const auto [lastOld, lastNew] =
        std::mismatch(before.rbegin(), std::reverse_iterator(firstOld), after.rbegin(), std::reverse_iterator(firstNew),
                      [&](const Placed& old, const Placed& now) { return old.shiftedBy(distance) == now; });
    Notes oldRest(before.begin(), lastOld.base());
    Notes newRest(after.begin(), lastNew.base());
    if (unsharedCount(oldRest, newRest) + leastExplained > unsharedCount(before, after)) {
        return;
    }
    const std::size_t count = after.size() - newRest.size();
    const QString message = distance > Row(0)
                                ? Text::tr("%n notes moved %1 beats later", nullptr, static_cast<int>(count))
                                : Text::tr("%n notes moved %1 beats earlier", nullptr, static_cast<int>(count));
    found.push_back({NotesShifted, message.arg(showNumber(std::abs(toBeat(distance).value), 3)),
                     rowsThrough(lastNew.base()->row, after.back().row), count});
    before = std::move(oldRest);
    after = std::move(newRest);
}

struct Passage {
    const char* message; ///< Not yet translated, as that needs the count.
    ColumnMap map;
    std::size_t length = 0; ///< In steps, through the last that differs.
    std::size_t changedSteps = 0;
};

std::vector<Passage> rearrangementsOf(const StepsType& type)
{
    const std::initializer_list<std::pair<Rearrangement, const char*>> names{
        {Rearrangement::Mirror, QT_TRANSLATE_N_NOOP("footwork::Text", "%n notes mirrored left to right")},
        {Rearrangement::Flip, QT_TRANSLATE_N_NOOP("footwork::Text", "%n notes mirrored up to down")},
        {Rearrangement::HalfTurn, QT_TRANSLATE_N_NOOP("footwork::Text", "%n notes mirrored both ways")},
        {Rearrangement::TurnLeft, QT_TRANSLATE_N_NOOP("footwork::Text", "%n notes turned left")},
        {Rearrangement::TurnRight, QT_TRANSLATE_N_NOOP("footwork::Text", "%n notes turned right")},
        {Rearrangement::SwapSides, QT_TRANSLATE_N_NOOP("footwork::Text", "%n notes moved to the other pad")},
    };
    std::vector<Passage> passages;
    for (const auto& [how, message] : names) {
        if (const std::optional<ColumnMap> map = columnMapFor(type, how)) {
            passages.push_back({message, *map});
        }
    }
    return passages;
}

/// The rearrangement that explains the most of the steps from the first on, or null.
const Passage* passageAt(std::span<const Step> steps, std::vector<Passage>& candidates)
{
    // Fewer are as likely to be chance.
    constexpr std::size_t leastSteps = 3;
    for (Passage& passage : candidates) {
        passage.length = passage.changedSteps = 0;
        for (std::size_t i = 0; i < steps.size() && steps[i].isMappedBy(passage.map); ++i) {
            if (steps[i].differs()) {
                passage.length = i + 1;
                ++passage.changedSteps;
            }
        }
    }
    const auto best = std::ranges::max_element(candidates, {}, &Passage::changedSteps);
    return best != candidates.end() && best->changedSteps >= leastSteps ? &*best : nullptr;
}

/// Takes each removed note and the nearest added one within `reach` that is `related` to it for one changed note.
template <class Related>
void pairUp(Notes& removed, Notes& added, Row reach, DifferenceKind kind, Related related,
            std::vector<NoteChange>& changes)
{
    std::vector<bool> isPaired(added.size());
    Notes unpaired;
    for (std::size_t first = 0; const Placed& old : removed) {
        while (first < added.size() && added[first].row < old.row - reach) {
            ++first;
        }
        const auto distanceTo = [&](std::size_t i) { return std::abs((added[i].row - old.row).value); };
        std::optional<std::size_t> nearest;
        for (std::size_t i = first; i < added.size() && added[i].row <= old.row + reach; ++i) {
            if (!isPaired[i] && related(old, added[i]) && (!nearest || distanceTo(i) < distanceTo(*nearest))) {
                nearest = i;
            }
        }
        if (nearest) {
            isPaired[*nearest] = true;
            changes.push_back({kind, added[*nearest], old});
        } else {
            unpaired.push_back(old);
        }
    }
    removed = std::exchange(unpaired, {});
    for (std::size_t i = 0; i < added.size(); ++i) {
        if (!isPaired[i]) {
            unpaired.push_back(added[i]);
        }
    }
    added = std::move(unpaired);
}

std::vector<NoteChange> changesBetween(const Notes& before, const Notes& after)
{
    Notes removed = without(before, after);
    Notes added = without(after, before);
    const auto isSameColumn = [](const Placed& a, const Placed& b) { return a.column == b.column; };
    const auto isSameType = [](const Placed& a, const Placed& b) { return a.note.type == b.note.type; };
    const auto isBoth = [&](const Placed& a, const Placed& b) { return isSameColumn(a, b) && isSameType(a, b); };
    std::vector<NoteChange> changes;
    changes.reserve(removed.size() + added.size());
    pairUp(removed, added, Row(0), NotesRetyped, isSameColumn, changes);
    pairUp(removed, added, Row(0), NotesMoved, isSameType, changes);
    pairUp(removed, added, Row(rowsPerBeat), NotesMoved, isBoth, changes);
    for (const Placed& note : removed) {
        changes.push_back({NotesRemoved, note, note});
    }
    for (const Placed& note : added) {
        changes.push_back({NotesAdded, note, note});
    }
    std::ranges::stable_sort(changes, {}, [](const NoteChange& c) { return std::pair(c.kind, c.now.row); });
    return changes;
}

QString typeText(const Note& note)
{
    QString text = nameOf(note.type);
    if (hasTail(note.type)) {
        text = Text::tr("%1-beat %2").arg(showBeat(note.length), text);
    }
    if (note.keysound) {
        text = Text::tr("%1 with sound %2").arg(text).arg(*note.keysound);
    }
    return note.player == 0 ? text : Text::tr("player 2’s %1").arg(text);
}

QString detailOf(const NoteChange& change)
{
    const auto placeOf = [](const Placed& placed) {
        return Text::tr("beat %1, column %2").arg(showBeat(placed.row)).arg(placed.column + 1);
    };
    switch (change.kind) {
    case NotesMoved:
        return Text::tr("%1 to %2").arg(placeOf(change.before), placeOf(change.now));
    case NotesRetyped:
        return Text::tr("%1 to %2 at %3")
            .arg(typeText(change.before.note), typeText(change.now.note), placeOf(change.now));
    default:
        return Text::tr("%1 at %2").arg(typeText(change.now.note), placeOf(change.now));
    }
}

QString countText(DifferenceKind kind, int count)
{
    switch (kind) {
    case NotesAdded:
        return Text::tr("%n notes added", nullptr, count);
    case NotesRemoved:
        return Text::tr("%n notes removed", nullptr, count);
    case NotesMoved:
        return Text::tr("%n notes moved", nullptr, count);
    default:
        return Text::tr("%n notes changed in type or length", nullptr, count);
    }
}

/// `run` is of one kind.
Difference summaryOf(std::span<const NoteChange> run)
{
    constexpr std::size_t mostDetails = 3;
    QString message = countText(run.front().kind, static_cast<int>(run.size()));
    if (run.size() <= mostDetails) {
        QStringList details;
        std::ranges::transform(run, std::back_inserter(details), detailOf);
        message += " (" + details.join("; ") + ')';
    }
    return {run.front().kind, message, rowsThrough(run.front().now.row, run.back().now.row), run.size()};
}

} // namespace

Differences diffNotes(const NoteGrid& before, const NoteGrid& after, const StepsType& type, const Bars& bars)
{
    Differences found;
    Notes old = inOrder(before);
    Notes now = inOrder(after);
    takeShiftedEnd(old, now, found);

    Notes oldRest;
    Notes newRest;
    std::vector<Passage> candidates = rearrangementsOf(type);
    const std::vector<Step> allSteps = stepsOf(old, now);
    for (std::span<const Step> steps = allSteps; !steps.empty();) {
        const Passage* passage = steps.front().differs() ? passageAt(steps, candidates) : nullptr;
        if (passage) {
            const Range<Row> rows = rowsThrough(steps.front().row(), steps[passage->length - 1].row());
            const std::size_t count = itemsIn(now, rows).size();
            found.push_back({NotesMirrored, Text::tr(passage->message, nullptr, static_cast<int>(count)), rows, count});
        } else {
            std::ranges::copy(steps.front().before, std::back_inserter(oldRest));
            std::ranges::copy(steps.front().after, std::back_inserter(newRest));
        }
        steps = steps.subspan(passage ? passage->length : 1);
    }

    const std::vector<NoteChange> changes = changesBetween(oldRest, newRest);
    const auto endsRun = [&](const NoteChange& a, const NoteChange& b) {
        return a.kind != b.kind || bars.at(b.now.row).number > bars.at(a.now.row).number + 1;
    };
    for (auto first = changes.begin(); first != changes.end();) {
        const auto last = std::adjacent_find(first, changes.end(), endsRun);
        const auto end = last == changes.end() ? last : std::next(last);
        found.push_back(summaryOf({std::exchange(first, end), end}));
    }
    return found;
}

double likenessOf(const NoteGrid& before, const NoteGrid& after)
{
    const std::size_t total = noteCount(before) + noteCount(after);
    const std::size_t unshared = unsharedCount(inOrder(before), inOrder(after));
    return total == 0 ? 0 : 1 - static_cast<double>(unshared) / static_cast<double>(total);
}

} // namespace footwork
