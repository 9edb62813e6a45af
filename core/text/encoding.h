#pragma once

#include <QString>

#include <string>
#include <string_view>

namespace footwork {

/// How a file's bytes stand for text.
class Encoding {
public:
    Encoding() = default;
    /// Throws a Failure for a name that ICU does not know.
    explicit Encoding(const QByteArray& name);

    /// UTF-8 if the bytes are valid UTF-8, and otherwise what ICU's detector names.
    static Encoding of(std::string_view bytes);

    const QByteArray& name() const { return m_name; }
    bool isUtf8() const { return m_name == "UTF-8"; }
    /// False for UTF-16 and the like, in which the games find no tags.
    bool keepsAscii() const { return decode("#a;") == "#a;"; }

    QString decode(std::string_view bytes) const;
    /// Throws a Failure that names a character the encoding lacks.
    std::string encode(const QString& text) const;

    friend bool operator==(const Encoding&, const Encoding&) = default;

private:
    QByteArray m_name = "UTF-8";
};

} // namespace footwork
