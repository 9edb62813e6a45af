#include "core/chart/formats/dwi_steps.h"

#include "core/text/views.h"

namespace footwork {
namespace {

constexpr Row eighth{24};

/// The arrows of a step, as digits of a numeric keypad.
std::string_view arrowsOf(char step)
{
    constexpr std::string_view steps = "12346789ABCDEFGHIJKLM";
    constexpr std::array arrows{"24", "2",  "26", "4",  "6",  "84", "8",  "86", "82", "46", "7",
                                "9",  "74", "72", "78", "76", "94", "92", "98", "96", "79"};
    const std::size_t index = steps.find(step);
    return index < arrows.size() ? arrows.at(index) : "";
}

/// The rows that each step lasts after this bracket, if it is one.
std::optional<Row> spacingAfter(char bracket)
{
    constexpr std::string_view brackets = "([{`)]}'>";
    constexpr std::array rows{12, 8, 3, 1};
    const std::size_t index = brackets.find(bracket);
    if (index == std::string_view::npos) {
        return std::nullopt;
    }
    return index < rows.size() ? Row(rows.at(index)) : eighth;
}

class PadReader {
public:
    PadReader(std::string_view steps, std::string_view arrows, std::span<NoteColumn> columns)
        : m_steps(steps), m_arrows(arrows), m_columns(columns)
    {
    }

    void read()
    {
        for (Row spacing = eighth; !m_steps.empty() && m_row < farthestRow;) {
            const char next = take();
            if (const std::optional<Row> bracket = spacingAfter(next)) {
                spacing = *bracket;
            } else if (next == '<' && isOldFineSpacing()) {
                spacing = Row(1);
            } else if (next == '<') {
                readChord();
                m_row += spacing;
            } else if (next != '!') {
                readStep(next);
                m_row += spacing;
            }
        }
    }

private:
    char take() { return m_steps.empty() ? '0' : std::exchange(m_steps, m_steps.substr(1)).front(); }

    bool isOldFineSpacing()
    {
        if (m_fromMark.size() >= m_steps.size()) {
            m_fromMark = m_steps.substr(std::min(m_steps.find_first_of("0>"), m_steps.size()));
        }
        return m_fromMark.starts_with('0');
    }

    void readChord()
    {
        while (!m_steps.empty()) {
            const char step = take();
            if (step == '>') {
                return;
            }
            readStep(step);
        }
    }

    void readStep(char step)
    {
        place(step, NoteType::Tap);
        if (m_steps.starts_with('!')) {
            take();
            place(take(), NoteType::Hold);
        }
    }

    void place(char step, NoteType type)
    {
        for (const char arrow : arrowsOf(step)) {
            // The game puts a solo arrow that the pad lacks in the first column.
            const std::size_t column = m_arrows.find(arrow);
            NoteColumn& notes = m_columns[column < m_columns.size() ? column : 0];
            if (!notes.empty() && notes.back().row == m_row) {
                notes.pop_back();
            }
            notes.push_back({m_row, {}, type});
        }
    }

    std::string_view m_steps;
    std::string_view m_fromMark = m_steps; ///< From the `0` or `>` that was last found, so that none is sought twice.
    std::string_view m_arrows;
    std::span<NoteColumn> m_columns;
    Row m_row;
};

/// The note after a hold's head is its tail, and a hold with none is deleted.
NoteColumn withHoldsClosed(const NoteColumn& steps)
{
    NoteColumn notes;
    for (auto step = steps.begin(); step != steps.end(); ++step) {
        Note note = *step;
        if (note.type == NoteType::Hold) {
            if (++step == steps.end()) {
                break;
            }
            note.length = step->row - note.row;
        }
        notes.push_back(note);
    }
    return notes;
}

} // namespace

NoteGrid readDwiSteps(std::string leftPad, std::string rightPad, const StepsType& type)
{
    std::erase_if(leftPad, isSpace);
    std::erase_if(rightPad, isSpace);
    NoteGrid notes(type.columns);
    const std::size_t padColumns = type.columns == 8 ? 4 : type.columns;
    PadReader(leftPad, type.arrows, std::span(notes).first(padColumns)).read();
    if (padColumns < type.columns) {
        PadReader(rightPad, type.arrows, std::span(notes).last(padColumns)).read();
    }
    std::ranges::transform(notes, notes.begin(), withHoldsClosed);
    return notes;
}

} // namespace footwork
