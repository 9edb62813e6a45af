#pragma once

#include "core/chart/formats/segment_reader.h"

namespace footwork {

/// Appends the background changes in `pieces`, the text between a list's commas.
void readPictureEntries(std::span<const std::string_view> pieces, const Source& source, ListEntries& entries);

/// The names in a song's folder that hold a `,` or `=`. The game tells them from separators only because they exist.
QStringList namesWithSeparators(const QString& folder);
/// Such names among a song's background changes.
QStringList namesWithSeparators(const Timing& timing);

} // namespace footwork
