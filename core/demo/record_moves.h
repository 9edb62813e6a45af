#pragma once

#include "core/demo/record.h"

namespace footwork::demo {

/// For each record of a list, its index after a change. Empty for one that is gone.
using RecordMoves = std::vector<std::optional<std::size_t>>;

/// In a list of `count`, one record comes in at this index, or goes from it.
RecordMoves movesAround(std::size_t index, bool isAdded, std::size_t count);

/// Finds each record in another version of the file: by its whole text, or else by its level, or else by its name.
RecordMoves movesBetween(std::string_view fromText, const std::vector<Record>& fromRecords, std::string_view toText,
                         const std::vector<Record>& toRecords);

} // namespace footwork::demo
