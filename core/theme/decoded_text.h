#pragma once

#include "core/text/encoding.h"
#include "core/text/splice.h"

namespace footwork::theme {

/// A file's bytes as text to show, with the way between their offsets. Edits are made to the bytes, since decoding
/// does not always come back the same.
class DecodedText {
public:
    /// The bytes must outlast it.
    DecodedText(std::string_view bytes, Encoding encoding);

    const QString& text() const { return m_text; }
    const Encoding& encoding() const { return m_encoding; }
    qsizetype positionOf(std::size_t offset) const;
    std::size_t offsetOf(qsizetype position) const;

private:
    struct LineStart {
        std::size_t offset;
        qsizetype position;
    };

    std::string_view m_bytes;
    Encoding m_encoding;
    QString m_text;
    std::vector<LineStart> m_lines{{0, 0}};
};

/// The one smallest splice that turns `before` into `after`.
Splice differenceOf(std::string_view before, std::string_view after);

} // namespace footwork::theme
