#pragma once

#include "core/chart/analysis/pad.h"
#include "core/chart/edits/transaction.h"

// The feet that an author has set by hand. They are kept in a tag that the games pass over, such as
// `#FOOTWORKFEET:4=-L--,4.25=R---;`, which is there only while it has an entry.
namespace footwork::feet {

struct Override {
    Row row;
    FootPanels feet{};

    friend bool operator==(const Override&, const Override&) = default;
};

/// Sorted by row.
using Overrides = std::vector<Override>;

QString overrideTextOf(const Song& song, std::size_t chart);
/// Passes over entries that it cannot read.
Overrides readOverrides(const QString& text);

/// Gives the steps among the notes to a foot, or with none back to the analysis.
void overrideFeet(Transaction& edit, std::size_t chart, const NoteGrid& notes, std::optional<Foot> foot);
void clearOverrides(Transaction& edit, std::size_t chart);
/// `text` is as from `overrideTextOf`.
void setOverrides(Transaction& edit, std::size_t chart, const QString& text);

/// Says where any part of some notes goes.
using NoteMove = std::function<NoteGrid(NoteGrid)>;
/// For when the notes `old` have just been moved: takes their feet along. A mirror image swaps the feet.
void moveOverrides(Transaction& edit, std::size_t chart, const NoteGrid& old, const NoteMove& move,
                   bool mirrors = false);

/// Keeps each chart's feet through a change to the list of charts, or to their types or difficulties, by which an .sm
/// knows whose they are. `change` gets an entry for each chart, and must add and remove entries as it does charts.
void keepingOverrides(Transaction& edit, const std::function<void(QStringList& entries)>& change);

} // namespace footwork::feet
