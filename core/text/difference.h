#pragma once

#include "core/text/splice.h"

namespace footwork {

/// The one smallest splice that turns `before` into `after`. `before` lies at `offset` of the text that is spliced.
Splice differenceOf(std::string_view before, std::string_view after, std::size_t offset = 0);

/// The one smallest splice that does what these do together. It looks at nothing outside them.
Splice combined(std::string_view text, std::vector<Splice> splices);

/// The one smallest splice that does what `first` and then `second` do, likewise.
Splice chained(std::string_view text, const Splice& first, const Splice& second);

/// Where a span lies after the text before it has grown. For a text that shrinks, `growth` has wrapped around.
inline Span shifted(Span span, std::size_t growth)
{
    return {span.begin + growth, span.end + growth};
}

/// For `shifted`.
inline std::size_t growthOf(const Splice& splice)
{
    return splice.replacement.size() - splice.span.length();
}

} // namespace footwork
