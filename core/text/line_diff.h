#pragma once

#include "core/units.h"

#include <span>
#include <string_view>
#include <vector>

namespace footwork {

/// Lines that were replaced by others, counted from 0. Either range may be empty.
struct LineChange {
    Range<std::size_t> before;
    Range<std::size_t> after;
};

/// Without their line ends, so that texts which differ only in those have the same lines.
std::vector<std::string_view> linesOf(std::string_view text);

/// The changes that turn one text into the other, in order. They are the fewest, unless that takes more than a
/// thousand lines: then all between the first difference and the last is one change.
std::vector<LineChange> diffLines(std::span<const std::string_view> before, std::span<const std::string_view> after);

} // namespace footwork
