#pragma once

#include "core/chart/formats/song_reader.h"

namespace footwork {

/// "sm" or "ssc".
QString suffixOf(Format format);

/// The format that a file of this name is written in; empty for any other name, a .dwi's too.
std::optional<Format> formatOfPath(const QString& path);

/// The endings of all that Footwork reads, in the order that the game prefers them.
const QStringList& simfileSuffixes();

/// Whether the name is that of a simfile which Footwork reads.
bool isSimfile(const QString& path);

/// Reads a simfile, in the encoding that its bytes suggest unless one is given. Throws a Failure if it cannot.
Reading loadSong(const QString& path, const std::optional<Encoding>& encoding = {});

/// Writes the song in its own format and returns the bytes, or throws a Failure and leaves any old file whole.
std::string saveSong(const Song& song, const QString& path);

/// A warning when the game would load another simfile of the folder in place of this one.
std::optional<Diagnostic> checkIsLoadedByGame(const QString& path);

} // namespace footwork
