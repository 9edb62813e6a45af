#pragma once

#include "editor/theme/code/code_types.h"

namespace footwork {

/// The text as it is in the file. A QTextDocument forgets line endings and takes some characters for breaks, so it
/// holds only a "shown" copy, with the same lines and columns.
class ExactText {
public:
    const QString& text() const { return m_text; }
    void replace(TextRange range, const QString& inserted);

    int lineOf(qsizetype position) const;
    /// Without its ending.
    TextRange lineRange(int line) const;
    QString slice(TextRange range) const { return m_text.mid(range.begin, range.length()); }

    /// The edit that stands for a change of the shown copy at `position`, where it lost `removedCount` characters.
    TextEdit editForShown(qsizetype position, qsizetype removedCount, QString inserted) const;
    /// The edit that puts typed or pasted text in place of a range, with the line endings that are used there.
    TextEdit editForInput(TextRange range, QString input) const;

    static QString shown(QString text);

private:
    QString lineEndingNear(qsizetype position) const;
    qsizetype afterShown(qsizetype position, qsizetype count) const;

    QString m_text;
    std::vector<qsizetype> m_lineStarts{0};
};

/// The smallest single edit that turns one text into the other.
TextEdit difference(QStringView before, QStringView after);

} // namespace footwork
