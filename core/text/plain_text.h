#pragma once

#include "core/text/encoding.h"

#include <algorithm>

namespace footwork {

/// By its byte order mark, which Notepad and PowerShell write.
constexpr bool isUtf16(std::string_view bytes)
{
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

/// As UTF-8 with no byte order mark, and with LF at the end of each line.
inline std::string plainText(std::string_view bytes, const Encoding& encoding)
{
    const QString text = encoding.decode(bytes).replace("\r\n", "\n").replace('\r', '\n');
    return text.mid(text.startsWith(QChar::ByteOrderMark) ? 1 : 0).toStdString();
}

inline std::string fromUtf16(std::string_view bytes)
{
    return plainText(bytes, Encoding(bytes.starts_with('\xFF') ? "UTF-16LE" : "UTF-16BE"));
}

/// The text with LF for each CR, if it has no other line ends.
inline std::string withLineFeeds(std::string_view bytes)
{
    std::string text(bytes);
    if (bytes.find('\n') == std::string_view::npos) {
        std::ranges::replace(text, '\r', '\n');
    }
    return text;
}

/// For a format that is ASCII: undoes UTF-16 and lone carriage returns, and keeps every other byte.
inline std::string asAsciiLines(std::string_view bytes)
{
    return isUtf16(bytes) ? fromUtf16(bytes) : withLineFeeds(bytes);
}

} // namespace footwork
