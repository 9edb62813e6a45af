#include "core/chart/pack/pack.h"

#include "core/chart/checks/song_check.h"
#include "core/chart/checks/song_files.h"
#include "core/chart/difficulty.h"
#include "core/chart/formats/song_file.h"
#include "core/chart/formats/song_writer.h"
#include "core/chart/pack/pack_listing.h"
#include "core/heap.h"
#include "core/parallel.h"
#include "core/text/files.h"
#include "core/text/text.h"

namespace footwork {
namespace {

PackSong::Stamp stampOf(const QString& path)
{
    const QFileInfo file(path);
    return {file.lastModified(), file.size(), QFileInfo(file.path()).lastModified()};
}

SongVersion summaryOf(const Song& song, std::vector<Diagnostic> problems)
{
    const bool isSong = !isUnreadable(problems);
    SongVersion version{{}, std::move(problems), isSong, song.tags, song.offsetOf({})};
    const std::vector<std::size_t> playable = song.playableCharts();
    const GameTiming first = song.gameTimingOf(playable.empty() ? ChartIndex() : playable.front());
    const auto [slowest, fastest] = std::ranges::minmax_element(first[SegmentKind::Bpm], {}, &Segment::value);
    version.slowestBpm = slowest->value();
    version.fastestBpm = fastest->value();
    for (const std::size_t index : playable) {
        const Chart& chart = song.charts[index];
        version.charts.push_back({chart.type->name, difficultyOf(chart, song.format()), meterOf(chart)});
        if (const Range<Row> rows = extentOf(chart.notes); !rows.empty()) {
            version.lastNote = std::max(version.lastNote, song.gameTimingOf(index).tempo().timeAt(rows.end - Row(1)));
        }
    }
    const SongFiles files(song);
    version.music = files.fileFor("MUSIC");
    version.banner = files.fileFor("BANNER");
    version.background = files.fileFor("BACKGROUND");
    return version;
}

/// The song as the disk has it now, with any unsaved edits kept.
PackSong refreshed(const PackSong* known, const QString& path, const CheckContext& context)
{
    if (known && known->path == path && known->stamp == stampOf(path)) {
        return *known;
    }
    PackSong song = loadPackSong(path, context);
    if (known && known->isModified() && known->current->packedText != song.saved->packedText) {
        song.hasConflict = song.saved->packedText != known->saved->packedText;
        song.saved = known->saved;
        song.current = versionOf(known->current->text(), song.savePath, context);
    }
    return song;
}

QString savePathOf(const QString& path)
{
    return formatOfPath(path) ? path : withSuffix(path, suffixOf(Format::Ssc));
}

/// Puts the twins that `isNew` picks in conflict with the unsaved edits of another, which they lack.
void markLateTwins(std::vector<PackSong>& twins, const std::function<bool(const PackSong&)>& isNew)
{
    const auto edited = std::ranges::find_if(twins, &PackSong::isModified);
    for (PackSong& song : twins) {
        if (edited != twins.end() && isNew(song)) {
            song = {song.path, song.savePath, edited->saved, edited->current, {}, song.isTwin, true, true};
        }
    }
}

void refreshIni(Pack& pack)
{
    try {
        const PackIni onDisk = loadPackIni(pack.folder);
        if (pack.ini == pack.savedIni || pack.ini == onDisk) {
            pack.ini = pack.savedIni = onDisk;
        }
        pack.hasIniConflict = onDisk != pack.savedIni;
    } catch (const Failure& failure) {
        pack.problems.push_back(failure.diagnostic());
    }
}

/// `expected` is what the file must still hold, and `mayBeMissing` whether it can be a new one.
void writeUnlessChanged(const QString& path, const std::string& text, const std::string& expected, bool mayBeMissing)
{
    if (QFileInfo::exists(path) ? readFile(path) != expected : !mayBeMissing) {
        throw Failure(conflictIn(path));
    }
    writeFile(path, text);
}

} // namespace

Pack scanPack(const Pack& known, const CheckContext& context, Progress& progress)
{
    PackListing listing = listPack(known.folder, progress);
    Pack pack{known.folder, known.ini, known.savedIni, false, {}, std::move(listing.problems)};
    refreshIni(pack);
    QHash<QString, const PackSong*> knownSongs;
    for (const PackSong& song : known.songs) {
        if (!song.isLate) {
            knownSongs.insert(song.savePath, &song);
        }
    }
    const auto load = [&](const Twins& twins) {
        std::vector<PackSong> songs;
        for (const QString& path : twins) {
            // The game never loads an imported twin, and it cannot be written.
            if (songs.empty() || formatOfPath(path)) {
                songs.push_back(refreshed(knownSongs.value(savePathOf(path)), path, context));
                songs.back().isTwin = songs.size() > 1;
            }
        }
        markLateTwins(songs, [&](const PackSong& song) { return !knownSongs.contains(song.savePath); });
        return songs;
    };
    constexpr int songsInABatch = 250;
    int count = 0;
    const auto keep = [&](const Twins&, std::vector<PackSong> songs) {
        std::ranges::move(songs, std::back_inserter(pack.songs));
        if (++count % songsInABatch == 0) {
            // What is kept of each song lies among the freed buffers of its reading, and glibc keeps 40 kB a song.
            returnFreedMemory();
        }
    };
    forEachInParallel(listing.songs, load, keep, progress);
    // An edited song whose file has gone stays, until that is back or the edits are given up.
    for (const PackSong& song : pack.songs) {
        knownSongs.remove(song.savePath);
    }
    for (const PackSong& song : known.songs) {
        if (song.isModified() && knownSongs.contains(song.savePath)) {
            pack.songs.push_back({song.path, song.savePath, song.saved, song.current, {}, false, true});
        }
    }
    return pack;
}

PackSong loadPackSong(const QString& path, const CheckContext& context)
{
    const PackSong::Stamp stamp = stampOf(path);
    CheckedFile checked = checkSimfile(path, context);
    SongVersion version{{}, std::move(checked.problems)};
    if (checked.song) {
        version = summaryOf(*checked.song, std::move(version.problems));
        try {
            version.packedText = packed(formatOfPath(path) ? checked.song->source->bytes : writeSong(*checked.song));
        } catch (const Failure& failure) {
            version.problems.push_back(
                {Severity::Warning, failure.diagnostic().code, failure.diagnostic().message, path});
        }
    }
    const auto shared = std::make_shared<const SongVersion>(std::move(version));
    return {path, savePathOf(path), shared, shared, stamp};
}

Reading readingOf(std::string text, const QString& path)
{
    const Encoding encoding = Encoding::of(text);
    return readSong({std::move(text), formatOfPath(path).value_or(Format::Ssc), encoding, QFileInfo(path).path()});
}

VersionPointer versionOf(std::string text, const QString& path, const CheckContext& context)
{
    const Reading reading = readingOf(std::move(text), path);
    SongVersion version = summaryOf(reading.song, checkSong(reading, context));
    version.packedText = packed(reading.song.source->bytes);
    for (Diagnostic& problem : version.problems) {
        problem.file = path;
    }
    return std::make_shared<const SongVersion>(std::move(version));
}

SaveReport savePack(Pack& pack, Progress& progress)
{
    SaveReport report;
    const auto attempt = [&](const QString& path, const auto& write) {
        try {
            write();
            report.written += path;
        } catch (const Failure& failure) {
            report.failures.push_back(failure.diagnostic());
        } catch (const Cancelled&) {
            report.failures.push_back({Severity::Warning, "cancelled", Text::tr("Saving was cancelled."), path});
        }
    };
    for (double done = 0; PackSong& song : pack.songs) {
        const double fraction = done++ / static_cast<double>(pack.songs.size());
        song.isLate = false; // Once the twin is saved, this is a conflict like any other.
        if (song.isModified()) {
            attempt(song.savePath, [&] {
                progress.report(fraction);
                writeUnlessChanged(song.savePath, song.current->text(), song.saved->text(), song.path != song.savePath);
                song = {song.savePath, song.savePath, song.current, song.current, {}, song.isTwin};
            });
        }
    }
    if (const QString path = packIniPath(pack.folder); pack.ini != pack.savedIni) {
        attempt(path, [&] {
            progress.throwIfCancelled();
            writeUnlessChanged(path, pack.ini.bytes(), pack.savedIni.bytes(), pack.savedIni.bytes().empty());
            pack.savedIni = pack.ini;
            // Undo has taken back the file's making.
            if (pack.ini.bytes().empty()) {
                QFile::remove(path);
            }
        });
    }
    return report;
}

Diagnostic conflictIn(const QString& path)
{
    return {Severity::Error, "changed-on-disk",
            Text::tr("The file has changed on disk since it was edited here, so a save leaves it as it is."), path};
}

} // namespace footwork
