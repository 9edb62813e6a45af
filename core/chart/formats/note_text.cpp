#include "core/chart/formats/note_text.h"

#include "core/chart/formats/msd.h"

namespace footwork {

Pieces playerParts(std::string_view noteData, const StepsType& type, Format format)
{
    // An .sm's note data is trimmed, so white space before a first comma is no measure.
    const std::string_view text = format == Format::Sm ? skipFiller(noteData) : noteData;
    const std::size_t first = type.isRoutine() ? findOutsideComments(text, '&') : text.size();
    if (first == text.size()) {
        return {text};
    }
    return {text.substr(0, first), text.substr(first + 1, findOutsideComments(text, '&', first + 1) - first - 1)};
}

bool MeasureScanner::next()
{
    while (m_rest.starts_with(',')) {
        m_rest.remove_prefix(1);
    }
    if (m_rest.empty()) {
        return false;
    }
    ++m_index;
    // A blank line, such as the rest of a comma's, says nothing of how wide the next are.
    std::size_t width = m_lineCount == 0 ? 0 : lines().back().size();
    m_lineCount = 0;
    m_isEven = true;
    const char* at = m_rest.data();
    const char* const end = at + m_rest.size();
    while (at != end && *at != ',') {
        const char* const start = at;
        // Every byte that can end a line is below '0'.
        while (at != end &&
               (*at >= '0' || (*at != '\n' && *at != ',' && !std::string_view(at, end).starts_with("//")))) {
            ++at;
        }
        const std::string_view line = trim({start, at});
        if (!line.empty()) {
            m_lines.resize(std::max(m_lines.size(), 2 * m_lineCount + 16));
            m_lines[m_lineCount++] = line;
            m_isEven = false;
            width = line.size();
        }
        if (at != end && *at == '/') {
            at = std::find(at, end, '\n');
        }
        if (at != end && *at == '\n') {
            at = takeLinesOf(width, at + 1);
        }
    }
    m_text = {m_rest.data(), at};
    m_rest = {at, end};
    const auto count = static_cast<int>(m_lineCount);
    const bool isExact = count > 0 && rowsPerMeasure % count == 0 && m_index <= lastEditableRow.value / rowsPerMeasure;
    m_rowsPerLine = isExact ? rowsPerMeasure / count : 0;
    return true;
}

/// Takes the lines at `at` that are `width` cells and nothing else. Knowing where each should end is several times
/// faster than looking for it.
const char* MeasureScanner::takeLinesOf(std::size_t width, const char* at)
{
    constexpr std::size_t word = sizeof(quint64);
    constexpr quint64 ones = 0x0101010101010101;
    if (width == 0 || width > 2 * word) {
        return at;
    }
    const std::size_t inWord = std::min(width, word);
    const auto marksBelowZero = [mask = ones << 7 >> (8 * (word - inWord))](const char* bytes) {
        const auto cells = qFromLittleEndian<quint64>(bytes);
        return (cells - ones * '0') & ~cells & mask;
    };
    // Bounding the lines first spares each a look at the end of the text and of the list.
    const std::size_t left = std::string_view(at, m_rest.data() + m_rest.size()).size();
    const std::size_t most = std::min(m_lines.size() - m_lineCount, (left - std::min(left, word)) / (width + 2));
    std::size_t taken = 0;
    for (std::string_view& line : std::span(m_lines).subspan(m_lineCount, most)) {
        if (marksBelowZero(at) != 0 || (width > word && marksBelowZero(at + width - word) != 0)) {
            break;
        }
        if (at[width] == '\n') {
            line = {std::exchange(at, at + width + 1), width};
        } else if (at[width] == '\r' && at[width + 1] == '\n') {
            line = {std::exchange(at, at + width + 2), width};
        } else {
            break;
        }
        ++taken;
    }
    m_lineCount += taken;
    return at;
}

} // namespace footwork
