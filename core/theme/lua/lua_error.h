#pragma once

#include <QRegularExpression>

namespace footwork::theme {

/// One of Lua's messages, apart from its line numbers. Those are of generated source, and mean nothing to the reader.
struct LuaError {
    explicit LuaError(QString text)
    {
        static const QRegularExpression place(R"(^(\w+):(\d+): )");
        static const QRegularExpression opening(R"( \(to close .* at line \d+\))");
        const QRegularExpressionMatch match = place.match(text);
        chunk = match.captured(1);
        line = match.captured(2).toInt();
        message = text.remove(place).remove(opening);
    }

    QString chunk;
    int line = 0; ///< 0 if it names none.
    QString message;
};

} // namespace footwork::theme
