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
        if (const std::string_view line = trim({start, at}); !line.empty()) {
            m_lines.emplace_back(line.data(), line.size());
        }
        if (at != end && *at == '/') {
            at = std::find(at, end, '\n');
        }
        if (at != end && *at == '\n') {
            ++at;
        }
    }
    m_text = {m_rest.data(), at};
    m_rest = {at, end};
    return true;
}

} // namespace footwork
