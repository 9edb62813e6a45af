#pragma once

#include <QSyntaxHighlighter>

class QPlainTextEdit;

namespace footwork {

/// Tints the lines of a comparison, and more strongly the part in which each differs from its counterpart.
class ChangeColours : public QSyntaxHighlighter {
public:
    explicit ChangeColours(QPlainTextEdit* view);

protected:
    void highlightBlock(const QString& line) override;

private:
    QPlainTextEdit* m_view;
};

} // namespace footwork
