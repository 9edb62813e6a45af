#include "core/text/line_diff.h"

#include "core/text/views.h"

#include <algorithm>
#include <ranges>

namespace footwork {
namespace {

using Lines = std::span<const std::string_view>;
/// After some edits: for each count of insertions among them, how many of the old lines can have been passed.
using Reach = std::vector<std::size_t>;

constexpr std::size_t mostEdits = 1000;

bool endsInInsertion(const Reach& earlier, std::size_t insertions)
{
    return insertions == earlier.size() || (insertions > 0 && earlier[insertions - 1] > earlier[insertions]);
}

/// Follows the reaches back from the end of both texts, which the last of them came to with so many insertions.
std::vector<LineChange> changesAlong(const std::vector<Reach>& reaches, std::size_t insertions)
{
    std::vector<LineChange> changes;
    for (std::size_t edits = reaches.size() - 1; edits-- > 0;) {
        const bool inserts = endsInInsertion(reaches[edits], insertions);
        insertions -= inserts ? 1 : 0;
        const std::size_t old = reaches[edits][insertions];
        const std::size_t fresh = old + (2 * insertions) - edits;
        LineChange change{{old, old + (inserts ? 0 : 1)}, {fresh, fresh + (inserts ? 1 : 0)}};
        if (!changes.empty() && changes.back().before.begin == change.before.end) {
            change.before.end = changes.back().before.end;
            change.after.end = changes.back().after.end;
            changes.pop_back();
        }
        changes.push_back(change);
    }
    std::ranges::reverse(changes);
    return changes;
}

LineChange betweenCommonEnds(Lines before, Lines after)
{
    const auto head = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    const auto oldRest = std::views::reverse(before.subspan(head));
    const auto tail = static_cast<std::size_t>(
        std::ranges::mismatch(oldRest, std::views::reverse(after.subspan(head))).in1 - oldRest.begin());
    return {{head, before.size() - tail}, {head, after.size() - tail}};
}

} // namespace

std::vector<std::string_view> linesOf(std::string_view text)
{
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(takeLine(text));
    }
    return lines;
}

// Myers's greedy algorithm.
std::vector<LineChange> diffLines(Lines before, Lines after)
{
    std::vector<Reach> reaches;
    for (std::size_t edits = 0; edits <= mostEdits; ++edits) {
        reaches.emplace_back(edits + 1);
        for (std::size_t insertions = 0; insertions <= edits; ++insertions) {
            std::size_t& old = reaches[edits][insertions];
            if (edits > 0) {
                const Reach& earlier = reaches[edits - 1];
                old = endsInInsertion(earlier, insertions) ? earlier[insertions - 1] : earlier[insertions] + 1;
            }
            std::size_t fresh = old + (2 * insertions) - edits;
            for (; old < before.size() && fresh < after.size() && before[old] == after[fresh]; ++fresh) {
                ++old;
            }
            if (old == before.size() && fresh == after.size()) {
                return changesAlong(reaches, insertions);
            }
        }
    }
    return {betweenCommonEnds(before, after)};
}

} // namespace footwork
