#include "editor/theme/code/exact_text.h"

#include <ranges>

namespace footwork {

void ExactText::replace(TextRange range, const QString& inserted)
{
    m_text.replace(range.begin, range.length(), inserted);
    const auto later = m_lineStarts.erase(std::ranges::upper_bound(m_lineStarts, range.begin),
                                          std::ranges::upper_bound(m_lineStarts, range.end));
    std::for_each(later, m_lineStarts.end(),
                  [growth = inserted.size() - range.length()](qsizetype& start) { start += growth; });
    std::vector<qsizetype> starts;
    for (qsizetype at = inserted.indexOf(u'\n'); at >= 0; at = inserted.indexOf(u'\n', at + 1)) {
        starts.push_back(range.begin + at + 1);
    }
    m_lineStarts.insert(later, starts.begin(), starts.end());
}

int ExactText::lineOf(qsizetype position) const
{
    return std::max(0, static_cast<int>(std::ranges::upper_bound(m_lineStarts, position) - m_lineStarts.begin()) - 1);
}

TextRange ExactText::lineRange(int line) const
{
    const std::size_t index = std::min<std::size_t>(std::max(line, 0), m_lineStarts.size() - 1);
    const qsizetype begin = m_lineStarts[index];
    if (index + 1 == m_lineStarts.size()) {
        return {begin, m_text.size()};
    }
    const qsizetype feed = m_lineStarts[index + 1] - 1;
    return {begin, feed > begin && m_text[feed - 1] == u'\r' ? feed - 1 : feed};
}

TextEdit ExactText::editForShown(qsizetype position, qsizetype removedCount, QString inserted) const
{
    // Qt may report more than what changed.
    const QString before = shown(slice({position, afterShown(position, removedCount)}));
    const TextEdit change = difference(before, inserted.replace(QChar::ParagraphSeparator, u'\n'));
    const qsizetype begin = afterShown(position, change.position);
    return editForInput({begin, afterShown(begin, change.removed.size())}, change.inserted);
}

TextEdit ExactText::editForInput(TextRange range, QString input) const
{
    if (const QString ending = lineEndingNear(range.begin); ending != "\n" || input.contains(u'\r')) {
        input.replace("\r\n", "\n").replace(u'\r', u'\n').replace(u'\n', ending);
    }
    // A lone CR that came to stand before an LF would turn into part of the line ending.
    if (range.begin > 0 && m_text[range.begin - 1] == u'\r' && (input + m_text.mid(range.end, 1)).startsWith(u'\n')) {
        input.prepend(u'\r');
    }
    return {range.begin, slice(range), input};
}

QString ExactText::shown(QString text)
{
    constexpr char16_t returnSymbol = 0x240d;
    constexpr char16_t frameStart = 0xfdd0;
    constexpr char16_t frameEnd = 0xfdd1;
    // The search for one character is many times quicker than that for two.
    if (text.contains(u'\r')) {
        text.replace("\r\n", "\n").replace(u'\r', returnSymbol);
    }
    for (const char16_t unshown : {u'\u2028', u'\u2029', frameStart, frameEnd}) {
        text.replace(unshown, QChar::ReplacementCharacter);
    }
    return text;
}

QString ExactText::lineEndingNear(qsizetype position) const
{
    const int lastEnded = static_cast<int>(m_lineStarts.size()) - 2;
    return lastEnded >= 0 && m_text[lineRange(std::min(lineOf(position), lastEnded)).end] == u'\r' ? "\r\n" : "\n";
}

qsizetype ExactText::afterShown(qsizetype position, qsizetype count) const
{
    for (; count > 0 && position < m_text.size(); --count) {
        position += QStringView(m_text).mid(position).startsWith(u"\r\n") ? 2 : 1;
    }
    return position;
}

TextEdit difference(QStringView before, QStringView after)
{
    qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    if (head > 0 && before[head - 1].isHighSurrogate()) {
        --head;
    }
    before = before.mid(head);
    after = after.mid(head);
    qsizetype tail =
        std::ranges::mismatch(before | std::views::reverse, after | std::views::reverse).in1 - before.rbegin();
    if (tail > 0 && before[before.size() - tail].isLowSurrogate()) {
        --tail;
    }
    return {head, before.chopped(tail).toString(), after.chopped(tail).toString()};
}

} // namespace footwork
