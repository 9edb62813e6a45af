#pragma once

#include <QByteArray>

#include <string>

namespace footwork {

/// A simfile's text in about an eighth of the room. Equal texts give equal bytes, and never empty ones.
QByteArray packed(std::string_view text);
/// Empty for bytes that are not what packed() makes.
std::string unpacked(const QByteArray& bytes);

} // namespace footwork
