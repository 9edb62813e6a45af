#pragma once

#include "core/text/views.h"

#include <QString>

namespace footwork::demo {

/// Takes a text apart at a separator. Unlike `split` it keeps empty pieces, since N's formats go by position.
class Fields {
public:
    Fields(std::string_view text, char separator) : m_rest(text), m_separator(separator) {}

    /// False once a field was taken that no separator followed.
    bool hasMore() const { return m_more; }
    std::string_view rest() const { return m_rest; }

    /// After the last field, an empty view at the end of the text.
    std::string_view take()
    {
        const std::string_view field = m_rest.substr(0, m_rest.find(m_separator));
        m_more = field.size() < m_rest.size();
        m_rest.remove_prefix(field.size() + (m_more ? 1 : 0));
        return field;
    }

private:
    std::string_view m_rest;
    char m_separator;
    bool m_more = true;
};

constexpr std::string_view digits = "0123456789";

/// The first character of a text that is not empty, for a message.
inline QString showCharacter(std::string_view text)
{
    const QChar character = QString::fromUtf8(text.substr(0, 4)).append(QChar(0xfeff)).front();
    return character.isPrint() && !character.isSpace()
               ? QString("“%1”").arg(character)
               : QString("U+%1").arg(QString::number(character.unicode(), 16).toUpper().rightJustified(4, '0'));
}

} // namespace footwork::demo
