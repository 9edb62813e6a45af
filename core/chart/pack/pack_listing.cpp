#include "core/chart/pack/pack_listing.h"

#include "core/chart/backgrounds/lookup.h"
#include "core/chart/formats/song_file.h"
#include "core/chart/pack/simfile_search.h"
#include "core/chart/pack/used_files.h"
#include "core/text/text.h"

#include <QDir>
#include <QSet>

namespace footwork {
namespace {

QString songKeyOf(const QString& path)
{
    const QFileInfo file(path);
    return file.path() + '/' + file.completeBaseName().toLower();
}

/// A .ksf or an .osu has one chart, and is read with the others of its folder.
bool isOneChart(const QString& path)
{
    return path.endsWith(".ksf", Qt::CaseInsensitive) || path.endsWith(".osu", Qt::CaseInsensitive);
}

std::vector<Twins> twinsIn(const QStringList& simfiles)
{
    QHash<QString, QString> keysOfFolders;
    for (const QString& path : simfiles) {
        if (QString& key = keysOfFolders[QFileInfo(path).path()]; key.isEmpty() || !isOneChart(path)) {
            key = songKeyOf(path);
        }
    }
    std::vector<Twins> songs;
    QHash<QString, std::size_t> indices;
    for (const QString& path : simfiles) {
        const QString key = isOneChart(path) ? keysOfFolders[QFileInfo(path).path()] : songKeyOf(path);
        if (!indices.contains(key)) {
            indices.insert(key, songs.size());
            songs.emplace_back();
        }
        songs[indices[key]] += path;
    }
    const auto placeInGamesOrder = [](const QString& path) {
        return simfileSuffixes().indexOf(QFileInfo(path).suffix().toLower());
    };
    for (Twins& twins : songs) {
        std::ranges::stable_sort(twins, {}, placeInGamesOrder);
    }
    return songs;
}

QStringList pathsIn(const QString& folder, QDir::Filters filters)
{
    QStringList paths = QDir(folder).entryList(filters | QDir::NoDotAndDotDot);
    std::ranges::for_each(paths, [&](QString& name) { name.prepend(folder + '/'); });
    return paths;
}

std::vector<Twins> songsDirectlyIn(const QString& folder)
{
    QStringList paths = pathsIn(folder, QDir::Files);
    paths.removeIf([](const QString& path) { return !isSimfile(path); });
    return twinsIn(paths);
}

bool hasSongWithin(const QString& folder, int levels)
{
    return !songsDirectlyIn(folder).empty() ||
           (levels > 0 && std::ranges::any_of(pathsIn(folder, QDir::Dirs),
                                              [&](const QString& inner) { return hasSongWithin(inner, levels - 1); }));
}

} // namespace

PackListing listPack(const QString& folder, const Progress& progress)
{
    FoundFiles found = findSimfiles({folder}, progress);
    QSet<QString> songFolders;
    for (const QString& path : found.simfiles) {
        songFolders.insert(QFileInfo(path).path());
    }
    found.simfiles.removeIf([&](const QString& path) {
        const QString own = QFileInfo(path).path();
        QString above = QFileInfo(own).path();
        while (above.size() > folder.size() && !songFolders.contains(above)) {
            above = QFileInfo(above).path();
        }
        return above.size() > folder.size() || isLitter(path.mid(folder.size()));
    });
    PackListing listing{twinsIn(found.simfiles), std::move(found.problems)};
    const auto loose =
        std::ranges::count(listing.songs, folder, [](const Twins& twins) { return QFileInfo(twins.front()).path(); });
    if (loose > 0 && listing.songs.size() > 1) {
        listing.problems.push_back(
            {Severity::Warning, "loose-songs",
             Text::tr("The game needs each song in a folder of its own. Songs directly in the pack’s: %1.").arg(loose),
             folder});
    }
    QHash<QString, int> counts;
    for (const Twins& twins : listing.songs) {
        if (const QString own = QFileInfo(twins.front()).path(); own != folder && ++counts[own] == 2) {
            listing.problems.push_back(
                {Severity::Warning, "shared-folder",
                 Text::tr("This folder has simfiles of more than one name. The game loads at most one of them."), own});
        }
    }
    return listing;
}

bool looksLikePack(const QString& folder)
{
    return QFileInfo::exists(packIniPath(folder)) || hasSongWithin(folder, 2);
}

QString neighbouringSong(const QString& simfile, int direction)
{
    const QString own = QFileInfo(simfile).absolutePath();
    const QString key = songKeyOf(QFileInfo(simfile).absoluteFilePath());
    const auto inDirection = [direction](auto items) {
        if (direction < 0) {
            std::ranges::reverse(items);
        }
        return items;
    };
    const auto isThisSong = [&](const Twins& twins) { return std::ranges::count(twins, key, songKeyOf) > 0; };
    const std::vector<Twins> beside = inDirection(songsDirectlyIn(own));
    if (const auto song = std::ranges::find_if(beside, isThisSong); beside.end() - song > 1) {
        return std::next(song)->front();
    }
    QStringList folders = inDirection(pathsIn(packFolderOf(simfile), QDir::Dirs));
    std::ranges::rotate(folders, folders.begin() + folders.indexOf(own) + 1);
    for (const QString& folder : folders) {
        if (const std::vector<Twins> songs = inDirection(songsDirectlyIn(folder)); !songs.empty()) {
            return isThisSong(songs.front()) ? QString() : songs.front().front();
        }
    }
    return {};
}

std::vector<Diagnostic> checkPackIni(const PackIni& ini, const QString& path)
{
    std::vector<Diagnostic> problems = ini.problems();
    const QString name = ini.value("Banner");
    if (!name.isEmpty() && packBannerOf(ini, QFileInfo(path).path()).isEmpty()) {
        const std::string_view text = ini.bytes();
        ProblemLog log(text);
        log.add(Severity::Warning, "file-missing", text.substr(std::min(text.rfind(name.toStdString()), text.size())),
                Text::tr("Banner names “%1”, which is not in the pack’s folder.").arg(name));
        problems.push_back(log.finish().front());
    }
    for (Diagnostic& problem : problems) {
        problem.file = path;
    }
    return problems;
}

QString packBannerOf(const PackIni& ini, const QString& folder)
{
    return BackgroundFinder({folder}).pathInSong(ini.value("Banner"));
}

} // namespace footwork
