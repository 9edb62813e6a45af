#include "core/text/difference.h"

#include <algorithm>
#include <array>

namespace footwork {

Splice differenceOf(std::string_view before, std::string_view after, std::size_t offset)
{
    // Comparing by blocks is many times faster than by bytes.
    constexpr std::array<std::size_t, 2> steps{1024, 1};
    for (const std::size_t step : steps) {
        while (before.size() >= step && after.starts_with(before.substr(0, step))) {
            before.remove_prefix(step);
            after.remove_prefix(step);
            offset += step;
        }
    }
    for (const std::size_t step : steps) {
        while (before.size() >= step && after.ends_with(before.substr(before.size() - step))) {
            before.remove_suffix(step);
            after.remove_suffix(step);
        }
    }
    return {{offset, offset + before.size()}, std::string(after)};
}

Splice combined(std::string_view text, std::vector<Splice> splices)
{
    Span reach = splices.empty() ? Span() : splices.front().span;
    for (const Splice& splice : splices) {
        reach = {std::min(reach.begin, splice.span.begin), std::max(reach.end, splice.span.end)};
    }
    for (Splice& splice : splices) {
        splice.span = shifted(splice.span, -reach.begin);
    }
    return differenceOf(slice(text, reach), applySplices(slice(text, reach), std::move(splices)), reach.begin);
}

Splice chained(std::string_view text, const Splice& first, const Splice& second)
{
    const std::size_t begin = std::min(first.span.begin, second.span.begin);
    const std::size_t end = std::max(first.span.begin + first.replacement.size(), second.span.end) - growthOf(first);
    std::string part(slice(text, {begin, end}));
    for (const Splice* splice : {&first, &second}) {
        part.replace(splice->span.begin - begin, splice->span.length(), splice->replacement);
    }
    return differenceOf(slice(text, {begin, end}), part, begin);
}

} // namespace footwork
