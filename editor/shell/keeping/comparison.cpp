#include "editor/shell/keeping/comparison.h"

#include "core/text/encoding.h"
#include "core/text/line_diff.h"
#include "core/text/text.h"

#include <ranges>

namespace footwork {
namespace {

using Lines = std::span<const std::string_view>;

constexpr qsizetype mostLines = 1000;
constexpr std::size_t mostOfAChange = 100;

/// An N level is one line. This shows how a long one starts, and where it first differs from its counterpart.
QString excerptOf(const QString& line, const QString& counterpart)
{
    constexpr qsizetype head = 40;
    constexpr qsizetype width = 160;
    if (line.size() <= head + width) {
        return line;
    }
    const qsizetype same = std::ranges::mismatch(line, counterpart).in1 - line.begin();
    const qsizetype start = std::clamp(same - head, head, line.size() - width);
    return line.first(head) + (start > head ? "…" : "") + line.sliced(start, width) +
           (start + width < line.size() ? "…" : "");
}

void addLines(QStringList& shown, QChar mark, Lines lines, Lines counterparts, const Encoding& encoding)
{
    for (std::size_t index = 0; index < std::min(lines.size(), mostOfAChange); ++index) {
        const QString counterpart = index < counterparts.size() ? encoding.decode(counterparts[index]) : QString();
        shown += mark + (' ' + excerptOf(encoding.decode(lines[index]), counterpart));
    }
    if (lines.size() > mostOfAChange) {
        shown += mark + (' ' + Text::tr("(%Ln more line(s))", nullptr, static_cast<int>(lines.size() - mostOfAChange)));
    }
}

} // namespace

QStringList describeLineChanges(const Contents& before, const Contents& after)
{
    const std::vector<std::string_view> oldLines = linesOf(before.bytes);
    const std::vector<std::string_view> newLines = linesOf(after.bytes);
    const Encoding oldEncoding = encodingOf(before);
    const Encoding newEncoding = encodingOf(after);
    QStringList shown;
    for (const LineChange& change : diffLines(oldLines, newLines)) {
        if (shown.size() > mostLines) {
            shown += Text::tr("There are more changes than can be shown.");
            break;
        }
        const Lines removed = Lines(oldLines).subspan(change.before.begin, change.before.length());
        const Lines added = Lines(newLines).subspan(change.after.begin, change.after.length());
        shown += Text::tr("Line %1").arg(change.after.begin + 1);
        addLines(shown, u'−', removed, added, oldEncoding);
        addLines(shown, u'+', added, removed, newEncoding);
    }
    if (shown.isEmpty() && before.bytes != after.bytes) {
        shown += Text::tr("Only the line ends differ.");
    }
    return shown;
}

} // namespace footwork
