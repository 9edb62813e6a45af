#include "core/chart/backgrounds/catalogue.h"

#include "core/chart/formats/song_file.h"

#include <QDir>
#include <QSet>

namespace footwork {
namespace {

bool hasScript(const QDir& folder)
{
    return !folder.entryList({"default.lua", "BGAnimation.ini"}, QDir::Files).isEmpty();
}

QFileInfoList entriesOf(const QString& folder, QDir::Filters kinds)
{
    return QDir(folder).entryInfoList(kinds | QDir::NoDotAndDotDot, QDir::Name | QDir::IgnoreCase);
}

/// With the files one folder down, unless those are an animation's parts.
QFileInfoList candidatesIn(const BackgroundPlace& place, const Progress& progress)
{
    QFileInfoList folders = entriesOf(place.folder, QDir::Dirs);
    if (place.takes != BackgroundPlace::Takes::Files) {
        return folders;
    }
    QFileInfoList files = entriesOf(place.folder, QDir::Files);
    for (const QFileInfo& folder : folders) {
        progress.throwIfCancelled();
        if (!hasScript(folder.filePath())) {
            files += entriesOf(folder.filePath(), QDir::Files);
        }
    }
    return files;
}

} // namespace

bool canBeBackground(const QFileInfo& file)
{
    if (!file.isDir()) {
        return backgroundTypeOf(file) != BackgroundType::Other;
    }
    const QFileInfoList files = entriesOf(file.filePath(), QDir::Files);
    return std::ranges::none_of(files, isSimfile, &QFileInfo::fileName) &&
           (hasScript(file.filePath()) || std::ranges::any_of(files, [](const QFileInfo& part) {
                return backgroundTypeOf(part) == BackgroundType::Picture ||
                       backgroundTypeOf(part) == BackgroundType::Movie;
            }));
}

std::vector<CatalogueEntry> catalogueOf(const BackgroundFinder& finder, SegmentKind layer, const Progress& progress)
{
    std::vector<CatalogueEntry> entries;
    QSet<QString> names;
    for (const BackgroundPlace& place : finder.placesFor(layer)) {
        for (const QFileInfo& file : candidatesIn(place, progress)) {
            progress.throwIfCancelled();
            if (entries.size() == largestCatalogue) {
                return entries;
            }
            const auto name = canBeBackground(file) ? finder.nameOf(file.filePath(), layer) : std::nullopt;
            if (name && !names.contains(*name)) {
                names.insert(*name);
                entries.push_back({*name, finder.find(*name, layer)});
            }
        }
    }
    return entries;
}

} // namespace footwork
