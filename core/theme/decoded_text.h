#pragma once

#include "core/text/difference.h"
#include "core/text/encoding.h"

namespace footwork::theme {

/// A file's bytes as text to show, with the way between their offsets. Edits are made to the bytes, since decoding
/// does not always come back the same.
class DecodedText {
public:
    /// The bytes must outlast it.
    DecodedText(std::string_view bytes, Encoding encoding);

    /// Takes the bytes that a splice has made of its own, and decodes only the lines that it touched.
    void follow(std::string_view bytes, const Splice& splice);

    const QString& text() const { return m_text; }
    const Encoding& encoding() const { return m_encoding; }
    qsizetype positionOf(std::size_t offset) const;
    std::size_t offsetOf(qsizetype position) const;

private:
    struct LineStart {
        std::size_t offset;
        qsizetype position;
    };

    /// Of those that follow a line feed in some bytes, which begin at `start`, and in their text.
    static std::vector<LineStart> linesIn(std::string_view bytes, const QString& text, LineStart start);

    std::string_view m_bytes;
    Encoding m_encoding;
    QString m_text;
    std::vector<LineStart> m_lines;
};

} // namespace footwork::theme
