#pragma once

#include "core/units.h"

#include <string>
#include <string_view>
#include <vector>

namespace footwork {

/// Byte offsets into a file.
using Span = Range<std::size_t>;

struct Splice {
    Span span;
    std::string replacement;
};

inline std::string_view slice(std::string_view text, Span span)
{
    return text.substr(span.begin, span.length());
}

/// Where `part`, a view into `text`, lies in it.
inline Span spanOf(std::string_view part, std::string_view text)
{
    const auto begin = static_cast<std::size_t>(part.data() - text.data());
    return {begin, begin + part.size()};
}

/// The text with the splices made. They must not overlap; insertions at one place keep their order.
std::string applySplices(std::string_view text, std::vector<Splice> splices);

/// The line ending that the text uses at or after `offset`, else before it, else LF.
std::string_view lineEndingNear(std::string_view text, std::size_t offset);

} // namespace footwork
