#pragma once

#include <QString>

#include <string_view>

namespace footwork {

/// A name or a value from a file in UTF-8, as text.
inline QString shown(std::string_view bytes)
{
    return QString::fromUtf8(QByteArrayView(bytes));
}

} // namespace footwork
