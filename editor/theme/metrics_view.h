#pragma once

#include "editor/theme/code/code_editor.h"
#include "editor/theme/theme_state.h"

namespace footwork::theme {

/// The code editor, kept in step with a document and its focus.
class MetricsView : public CodeEditor {
    Q_OBJECT

public:
    explicit MetricsView(ThemeState& state);

    /// From 1.
    void showLine(int line);

signals:
    /// What was typed could not be kept, and is gone from the view again.
    void typingRefused(const QString& why);

private:
    /// Returns the position of its end.
    qsizetype moveQuietlyTo(int line);
    void passOn(const TextEdit& edit);
    void followDocument(ThemeDocument::Cause cause);
    void showProblems();
    void recolour(TextRange range, const QColor& colour);
    TextRange rangeOf(Span span) const;

    ThemeState& m_state;
    bool m_leadsFocus = true; ///< False while the cursor is moved by something other than the user.
};

} // namespace footwork::theme
