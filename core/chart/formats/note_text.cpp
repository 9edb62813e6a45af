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
    std::size_t width = m_lines.empty() ? 0 : m_lines.back().size();
    m_lines.clear();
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
            m_lines.emplace_back(line.data(), line.size());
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
    const auto count = static_cast<int>(m_lines.size());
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
    const char* const end = m_rest.data() + m_rest.size();
    while (std::string_view(at, end).size() >= std::max(width + 2, word) &&
           (marksBelowZero(at) | marksBelowZero(at + width - inWord)) == 0) {
        if (at[width] == '\n') {
            m_lines.emplace_back(std::exchange(at, at + width + 1), width);
        } else if (at[width] == '\r' && at[width + 1] == '\n') {
            m_lines.emplace_back(std::exchange(at, at + width + 2), width);
        } else {
            break;
        }
    }
    return at;
}

} // namespace footwork
