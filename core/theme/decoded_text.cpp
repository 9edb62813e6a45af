#include "core/theme/decoded_text.h"

#include <ranges>

namespace footwork::theme {

DecodedText::DecodedText(std::string_view bytes, Encoding encoding)
    : m_bytes(bytes),
      m_encoding(std::move(encoding)),
      m_text(m_encoding.decode(bytes)),
      m_lines(linesIn(bytes, m_text, {}))
{
    m_lines.insert(m_lines.begin(), LineStart{});
}

void DecodedText::follow(std::string_view bytes, const Splice& splice)
{
    const auto first = std::ranges::upper_bound(m_lines, splice.span.begin, {}, &LineStart::offset);
    const auto kept = std::ranges::upper_bound(m_lines, splice.span.end, {}, &LineStart::offset);
    const LineStart begin = *std::prev(first);
    const LineStart end = kept == m_lines.end() ? LineStart{m_bytes.size(), m_text.size()} : *kept;
    const std::string_view stretch = slice(bytes, {begin.offset, end.offset + growthOf(splice)});
    const QString text = m_encoding.decode(stretch);
    m_bytes = bytes;
    m_text.replace(begin.position, end.position - begin.position, text);
    const auto later = kept == m_lines.end() ? kept : std::next(kept);
    for (LineStart& line : std::ranges::subrange(later, m_lines.end())) {
        line = {line.offset + growthOf(splice), line.position + text.size() - (end.position - begin.position)};
    }
    const std::vector<LineStart> lines = linesIn(stretch, text, begin);
    m_lines.insert(m_lines.erase(first, later), lines.begin(), lines.end());
}

std::vector<DecodedText::LineStart> DecodedText::linesIn(std::string_view bytes, const QString& text, LineStart start)
{
    std::vector<LineStart> lines;
    for (LineStart line{};;) {
        line = {bytes.find('\n', line.offset) + 1, text.indexOf('\n', line.position) + 1};
        if (line.offset == 0 || line.position == 0) {
            return lines;
        }
        lines.push_back({start.offset + line.offset, start.position + line.position});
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

} // namespace footwork::theme
