#pragma once

#include <QByteArray>

#include <optional>

namespace footwork {

/// Without Adobe's brackets. Four zero bytes become `z`, except at the end.
QByteArray toAscii85(const QByteArray& bytes);

/// Passes over white space. Nothing for any other character outside the alphabet.
std::optional<QByteArray> fromAscii85(const QByteArray& text);

} // namespace footwork
