#include "core/text/splice.h"

#include <algorithm>
#include <cassert>

namespace footwork {

std::string applySplices(std::string_view text, std::vector<Splice> splices)
{
    const auto placeOf = [](const Splice& s) { return std::pair(s.span.begin, s.span.end); };
    if (!std::ranges::is_sorted(splices, {}, placeOf)) {
        std::ranges::stable_sort(splices, {}, placeOf);
    }
    std::string result;
    result.reserve(text.size() + text.size() / 8);
    std::size_t copied = 0;
    for (const auto& [span, replacement] : splices) {
        assert(span.begin >= copied);
        if (span.begin > copied) {
            result += slice(text, {copied, span.begin});
        }
        result += replacement;
        copied = std::max(copied, span.end);
    }
    result += text.substr(copied);
    return result;
}

std::string_view lineEndingNear(std::string_view text, std::size_t offset)
{
    std::size_t lineFeed = text.find('\n', offset);
    if (lineFeed == std::string_view::npos) {
        lineFeed = text.rfind('\n');
    }
    return lineFeed != std::string_view::npos && text.substr(0, lineFeed).ends_with('\r') ? "\r\n" : "\n";
}

} // namespace footwork
