#include "core/chart/backgrounds/lookup.h"

#include "core/chart/backgrounds/change.h"
#include "core/chart/segment_kinds.h"
#include "core/text/folders.h"
#include "core/text/media_names.h"
#include "core/text/text.h"

#include <QDir>
#include <QSet>

namespace footwork {
namespace {

using Takes = BackgroundPlace::Takes;

bool fits(const QString& entry, const QString& step)
{
    return step.endsWith('*') ? entry.startsWith(step.chopped(1), Qt::CaseInsensitive)
                              : entry.compare(step, Qt::CaseInsensitive) == 0;
}

Diagnostic missingProblem(const QString& name, SegmentKind layer, const QStringList& tried,
                          const BackgroundSearch& search)
{
    const bool hasSharedPlaces = layer != SegmentKind::Foreground;
    const QStringList places = shortPlaces(tried, search);
    QString message = Text::tr("%1 “%2” was not found. Tried: %3.").arg(infoOf(layer).name, name, places.join(", "));
    if (hasSharedPlaces && search.gameFolder.isEmpty()) {
        message +=
            ' ' + Text::tr("The game’s RandomMovies and BGAnimations were not searched, as its folder is unknown.");
    }
    // The song still plays, and a player's own copy of the game may have the file.
    return {Severity::Warning, "background-missing", message};
}

} // namespace

QString gameFolderOf(const QString& songFolder)
{
    const QFileInfo songs(QDir::cleanPath(QDir(songFolder).absoluteFilePath("../..")));
    return fits(songs.fileName(), "Songs") || fits(songs.fileName(), "AdditionalSongs") ? songs.path() : QString();
}

QStringList shortPlaces(QStringList paths, const BackgroundSearch& search)
{
    const BackgroundSearch whole = BackgroundFinder(search).search();
    for (QString& path : paths) {
        const QString& folder = path.startsWith(whole.songFolder + '/') ? whole.songFolder : whole.gameFolder;
        if (!folder.isEmpty() && path.startsWith(folder + '/')) {
            path.remove(0, folder.size() + 1);
        }
    }
    return paths;
}

BackgroundType backgroundTypeOf(const QFileInfo& file)
{
    return file.isDir() ? BackgroundType::Animation : typeOfFileNamed(file.fileName());
}

BackgroundType typeOfFileNamed(QStringView name)
{
    if (isPictureName(name)) {
        return BackgroundType::Picture;
    }
    if (isMovieName(name)) {
        return BackgroundType::Movie;
    }
    return name.endsWith(u".lua", Qt::CaseInsensitive) ? BackgroundType::Script : BackgroundType::Other;
}

BackgroundFinder::BackgroundFinder(BackgroundSearch search) : m_search(std::move(search))
{
    m_search.songFolder = QDir(m_search.songFolder).absolutePath();
    m_search.gameFolder =
        m_search.gameFolder.isEmpty() ? gameFolderOf(m_search.songFolder) : QDir(m_search.gameFolder).absolutePath();
}

std::vector<BackgroundPlace> BackgroundFinder::placesFor(SegmentKind layer) const
{
    std::vector<BackgroundPlace> places{{m_search.songFolder, Takes::Folders}, {m_search.songFolder, Takes::Files}};
    if (layer == SegmentKind::Foreground || m_search.gameFolder.isEmpty()) {
        return places;
    }
    const auto add = [&](const QString& name, Takes takes, bool isVisualization = false) {
        const QString folder = match(m_search.gameFolder, name, true);
        places.push_back({folder.isEmpty() ? m_search.gameFolder + '/' + name : folder, takes, false, isVisualization});
    };
    if (m_search.order == LookupOrder::StepMania5) {
        add("BGAnimations", Takes::FoldersByStart);
        add("SongMovies/" + QFileInfo(m_search.songFolder).dir().dirName(), Takes::Files);
        add("SongMovies", Takes::Files);
        add("RandomMovies", Takes::Files);
    } else {
        add("RandomMovies", Takes::Files);
        add("BGAnimations", Takes::Folders);
        add("Visualizations", Takes::Files, true);
    }
    return places;
}

FoundBackground BackgroundFinder::find(const QString& name, SegmentKind layer) const
{
    FoundBackground found;
    for (const BackgroundPlace& place : placesFor(layer)) {
        const bool wantsFolder = place.takes != Takes::Files;
        const QString pattern = place.takes == Takes::FoldersByStart ? name + '*' : name;
        found.path = name.isEmpty() ? QString() : match(place.folder, pattern, wantsFolder);
        if (!found.path.isEmpty()) {
            found.type = backgroundTypeOf(QFileInfo(found.path));
            found.place = place;
            break;
        }
        found.tried += place.folder + '/' + pattern + (wantsFolder ? "/" : "");
    }
    return found;
}

QString BackgroundFinder::songBackground(const QString& backgroundTag) const
{
    if (QString path = match(m_search.songFolder, backgroundTag.trimmed(), false); !path.isEmpty()) {
        return path;
    }
    for (const QString& name : namesIn(m_search.songFolder)) {
        if (typeOfFileNamed(name) != BackgroundType::Picture) {
            continue;
        }
        const QFileInfo file(m_search.songFolder + '/' + name);
        const QString stem = file.completeBaseName().toLower();
        if ((stem.contains("background") || stem.endsWith("bg")) && file.isFile()) {
            return file.filePath();
        }
    }
    return {};
}

std::optional<QString> BackgroundFinder::nameOf(const QString& path, SegmentKind layer) const
{
    std::optional<QString> shortest;
    for (const BackgroundPlace& place : placesFor(layer)) {
        const QString name = QDir(place.folder).relativeFilePath(path);
        const bool isInside = name != "." && name.section('/', 0, 0) != "..";
        if (isInside && (!shortest || name.size() < shortest->size()) &&
            QFileInfo(find(name, layer).path) == QFileInfo(path)) {
            shortest = name;
        }
    }
    return shortest;
}

QString BackgroundFinder::match(const QString& folder, const QString& name, bool wantsFolder) const
{
    const QStringList steps = QDir::cleanPath(QString(name).replace('\\', '/')).split('/', Qt::SkipEmptyParts);
    QString path = steps.isEmpty() ? QString() : folder;
    for (qsizetype i = 0; i < steps.size() && !path.isEmpty(); ++i) {
        if (steps[i] == "..") {
            path = QFileInfo(path).path();
            continue;
        }
        const bool needsFolder = wantsFolder || i + 1 < steps.size();
        const QStringList& names = namesIn(path);
        const auto entry = std::ranges::find_if(names, [&](const QString& candidate) {
            return fits(candidate, steps[i]) && QFileInfo(path + '/' + candidate).isDir() == needsFolder;
        });
        path = entry == names.end() ? QString() : path + '/' + *entry;
    }
    return path;
}

const QStringList& BackgroundFinder::namesIn(const QString& folder) const
{
    auto listing = m_listings.find(folder);
    if (listing == m_listings.end()) {
        listing = m_listings.insert(folder, namesInFolder(folder, QDir::Dirs | QDir::Files));
    }
    return *listing;
}

std::vector<NamedBackground> namedBackgrounds(const Song& song)
{
    std::vector<NamedBackground> named;
    for (const SegmentKind layer : pictureKinds) {
        QSet<QString> seen{QString()};
        for (const Segment& change : song.timing.lists[layer]) {
            for (const QString& name : changeOf(change).look.files) {
                if (!isSpecialName(name) && !seen.contains(name)) {
                    seen.insert(name);
                    named.push_back({layer, change, name});
                }
            }
        }
    }
    return named;
}

std::vector<MissingBackground> missingBackgrounds(const Song& song, const BackgroundSearch& search)
{
    const BackgroundFinder finder(search);
    std::vector<MissingBackground> missing;
    for (const NamedBackground& named : namedBackgrounds(song)) {
        if (const FoundBackground found = finder.find(named.name, named.layer); found.path.isEmpty()) {
            missing.push_back({named, missingProblem(named.name, named.layer, found.tried, finder.search())});
        }
    }
    return missing;
}

} // namespace footwork
