#pragma once

#include "core/chart/checks/check_context.h"
#include "core/chart/formats/song_reader.h"
#include "core/chart/pack/pack_ini.h"
#include "core/chart/pack/packed_text.h"

#include <QDateTime>

namespace footwork {

struct ChartSummary {
    QString type;
    QString difficulty;
    int meter = 0;
};

/// One text of a song, with what a list shows of it. Notes are not kept, so a large pack takes little memory.
struct SongVersion {
    QByteArray packedText; ///< Compressed. Empty when the song cannot be edited.
    std::vector<Diagnostic> problems;
    bool isReadable = false;
    Tags tags;
    Seconds offset;
    double slowestBpm = 0;
    double fastestBpm = 0;
    Seconds lastNote;
    std::vector<ChartSummary> charts;
    // The files that the game uses; empty for none.
    QString music;
    QString banner;
    QString background;

    std::string text() const { return unpacked(packedText); }
};

using VersionPointer = std::shared_ptr<const SongVersion>;

struct PackSong {
    /// Differs when the file or what lies beside it may have changed.
    using Stamp = std::tuple<QDateTime, qint64, QDateTime>;

    QString path;     ///< Of the file that was read.
    QString savePath; ///< The same, or an .ssc beside an imported file.
    VersionPointer saved;
    VersionPointer current;
    Stamp stamp;
    /// The song before it in another format, such as an .sm beside its .ssc.
    bool isTwin = false;
    /// It has unsaved edits, and its file has changed since they were made.
    bool hasConflict = false;
    /// It appeared after its twin was edited, and has the twin's versions until those edits are repeated on it.
    bool isLate = false;

    bool isModified() const { return current != saved && current->packedText != saved->packedText; }
};

/// A folder of songs, with the edits that are not saved yet. It is cheap to copy.
struct Pack {
    QString folder;
    PackIni ini;
    PackIni savedIni;
    bool hasIniConflict = false;
    std::vector<PackSong> songs;
    /// Of the folder itself.
    std::vector<Diagnostic> problems;
};

/// Reads the folder on all cores: only the songs that are new or have changed, and without losing an edit.
Pack scanPack(const Pack& known, const CheckContext& context, Progress& progress);

/// Never throws: a song that cannot be read has the cause as its problem.
PackSong loadPackSong(const QString& path, const CheckContext& context);

/// The song that a text stands for, when it is saved at `path`.
Reading readingOf(std::string text, const QString& path);
/// Checks and sums up such a text.
VersionPointer versionOf(std::string text, const QString& path, const CheckContext& context);

struct SaveReport {
    QStringList written;
    /// Why each of the others was not.
    std::vector<Diagnostic> failures;
};

/// Writes the files that were edited, except those that have changed on disk. When cancelled, reports how far it came.
SaveReport savePack(Pack& pack, Progress& progress);

Diagnostic conflictIn(const QString& path);

} // namespace footwork
