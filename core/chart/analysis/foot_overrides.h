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

} // namespace footwork::feet
