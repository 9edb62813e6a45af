#pragma once

#include "core/text/diagnostic.h"
#include "core/units.h"

#include <QColor>

#include <functional>
#include <vector>

namespace footwork {

/// UTF-16 offsets into the editor's exact text, in which CRLF counts as two.
using TextRange = Range<qsizetype>;

enum class CodeLanguage { Sm39Metrics, ItgMetrics, Sm5Metrics, Commands, Lua };

struct TextEdit {
    qsizetype position = 0;
    QString removed;
    QString inserted;

    /// Of what it removes, in the text before it.
    TextRange range() const { return {position, position + removed.size()}; }

    friend bool operator==(const TextEdit&, const TextEdit&) = default;
};

struct CodePlace {
    int line = 0;   ///< From 0.
    int column = 0; ///< From 0, in UTF-16 units.
    QString text;   ///< The whole line, without its ending.
};

struct Completion {
    QString text;
    QString help;
    QString suffix; ///< What must follow it, such as the comma before an argument.
};

struct Completions {
    int start = 0; ///< The column where the word begins. The editor keeps the items that fit what is typed of it.
    std::vector<Completion> items;
    bool isChoice = false; ///< Only these fit here, so they are listed before anything is typed.
};

struct Swatch {
    Range<int> columns;
    QColor colour;
};

struct CodeProblem {
    TextRange range; ///< An empty one marks the character at its position.
    Severity severity = Severity::Error;
    QString message;
};

/// What the editor asks of its owner. Any may be left empty. All text is plain.
struct CodeAssistant {
    std::function<Completions(const CodePlace&)> completions;
    std::function<QString(const CodePlace&)> help;
    /// Asked once for each line that is drawn, and again when the line changes. The place's column is 0.
    std::function<std::vector<Swatch>(const CodePlace&)> swatches;
};

} // namespace footwork
