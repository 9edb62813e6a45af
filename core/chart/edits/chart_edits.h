#pragma once

#include "core/chart/edits/transaction.h"

namespace footwork {

/// Adds an empty chart after the others, in a difficulty that its type does not have yet. Returns its index.
std::size_t addChart(Transaction& edit, const StepsType& type);

/// Adds a copy just after the chart, in a free difficulty, since the game keeps only one chart in each. Returns its
/// index.
std::size_t duplicateChart(Transaction& edit, std::size_t chart);

void deleteChart(Transaction& edit, std::size_t chart);

} // namespace footwork
