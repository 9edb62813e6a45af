#include "editor/shell/keeping/change_colours.h"

#include "editor/shell/appearance.h"
#include "editor/shell/icons.h"

#include <QPlainTextEdit>

namespace footwork {
namespace {

constexpr QChar removed = u'−';
constexpr QChar added = u'+';

/// How many lines with this mark come just before the block.
int countBefore(QTextBlock block, QChar mark)
{
    int count = 0;
    for (block = block.previous(); block.text().startsWith(mark); block = block.previous()) {
        ++count;
    }
    return count;
}

/// A change lists its old lines and then its new ones. This is the line at the same place in the other half, or
/// nothing.
QString counterpartOf(const QTextBlock& block)
{
    const bool isAdded = block.text().startsWith(added);
    const QTextDocument& text = *block.document();
    QTextBlock firstAdded = text.findBlockByNumber(block.blockNumber() - (isAdded ? countBefore(block, added) : 0));
    while (firstAdded.text().startsWith(removed)) {
        firstAdded = firstAdded.next();
    }
    const int distance = countBefore(firstAdded, removed);
    const QString other = text.findBlockByNumber(block.blockNumber() + (isAdded ? -distance : distance)).text();
    return other.startsWith(isAdded ? removed : added) ? other : QString();
}

} // namespace

ChangeColours::ChangeColours(QPlainTextEdit* view) : QSyntaxHighlighter(view->document()), m_view(view) {}

void ChangeColours::highlightBlock(const QString& line)
{
    const auto tint = [&](qsizetype begin, qsizetype end, float strength) {
        QTextCharFormat format;
        const QColor colour = line.startsWith(added) ? QColor(0x3fb950) : severityColour(Severity::Error);
        format.setBackground(mixed(m_view->palette().base().color(), colour, strength));
        setFormat(static_cast<int>(begin), static_cast<int>(end - begin), format);
    };
    if (line.startsWith(removed) || line.startsWith(added)) {
        tint(0, line.size(), 0.18F);
        if (const QString other = counterpartOf(currentBlock()); !other.isEmpty()) {
            const auto [begin, otherBegin] =
                std::mismatch(line.begin() + 1, line.end(), other.begin() + 1, other.end());
            const auto end = std::mismatch(line.rbegin(), std::reverse_iterator(begin), other.rbegin(),
                                           std::reverse_iterator(otherBegin))
                                 .first.base();
            tint(begin - line.begin(), end - line.begin(), 0.5F);
        }
    } else if (!line.startsWith(u' ')) {
        QTextCharFormat heading;
        heading.setFontWeight(QFont::Bold);
        setFormat(0, static_cast<int>(line.size()), heading);
    }
}

} // namespace footwork
