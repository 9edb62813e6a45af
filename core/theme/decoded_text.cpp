#include "core/theme/decoded_text.h"

#include <ranges>

namespace footwork::theme {

DecodedText::DecodedText(std::string_view bytes, Encoding encoding)
    : m_bytes(bytes), m_encoding(std::move(encoding)), m_text(m_encoding.decode(bytes))
{
    while (true) {
        const std::size_t offset = bytes.find('\n', m_lines.back().offset);
        const qsizetype position = m_text.indexOf('\n', m_lines.back().position);
        if (offset == std::string_view::npos || position < 0) {
            break;
        }
        m_lines.push_back({offset + 1, position + 1});
    }
}

qsizetype DecodedText::positionOf(std::size_t offset) const
{
    const LineStart line = *std::prev(std::ranges::upper_bound(m_lines, offset, {}, &LineStart::offset));
    return line.position + m_encoding.decode(slice(m_bytes, {line.offset, offset})).size();
}

std::size_t DecodedText::offsetOf(qsizetype position) const
{
    const auto next = std::ranges::upper_bound(m_lines, position, {}, &LineStart::position);
    const LineStart line = *std::prev(next);
    const QStringView wanted = QStringView(m_text).first(std::min(position, m_text.size())).sliced(line.position);
    const std::size_t end = next == m_lines.end() ? m_bytes.size() : next->offset;
    const auto decodedTo = [&](std::size_t offset) { return m_encoding.decode(slice(m_bytes, {line.offset, offset})); };
    const auto offsets = std::views::iota(line.offset, end + 1);
    const auto isShort = [&](std::size_t offset) { return offset < end && decodedTo(offset).size() < wanted.size(); };
    const std::size_t first = *std::ranges::partition_point(offsets, isShort);
    // The first bytes of a character decode to stand-ins, which count as characters too.
    constexpr std::size_t longestCharacter = 4;
    for (std::size_t offset = first; offset <= std::min(end, first + longestCharacter); ++offset) {
        if (decodedTo(offset) == wanted) {
            return offset;
        }
    }
    return first;
}

Splice differenceOf(std::string_view before, std::string_view after)
{
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    before.remove_prefix(same);
    after.remove_prefix(same);
    const auto [oldEnd, newEnd] = std::ranges::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend());
    return {{same, same + static_cast<std::size_t>(before.rend() - oldEnd)}, std::string(after.begin(), newEnd.base())};
}

} // namespace footwork::theme
