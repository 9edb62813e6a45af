#include "core/chart/pack/used_files.h"

#include "core/chart/checks/song_files.h"
#include "core/chart/formats/layout.h"
#include "core/chart/formats/song_file.h"
#include "core/text/files.h"
#include "core/text/folders.h"

#include <QRegularExpression>

namespace footwork {
namespace {

QRegularExpression anyCase(const char* pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// NotITG runs such changes, though the games that Footwork follows skip them.
bool namesOldScript(const Song& song)
{
    static const QRegularExpression script = anyCase(R"(\.(xml|ini))");
    return std::ranges::any_of(layoutOf(song.source->bytes, song.format()).songTags, [](const SimfileTag& tag) {
        return tag.list && !isTiming(*tag.list) && QString::fromLatin1(QByteArrayView(tag.value)).contains(script);
    });
}

/// The pictures, lyrics, movie and edits that the game takes from the folder unasked.
QStringList foundByGame(const Song& song, const SongFiles& files)
{
    QStringList found = files.withSuffix({"edit"});
    for (const char* tag : {"BANNER", "BACKGROUND", "CDTITLE", "JACKET", "CDIMAGE", "DISCIMAGE", "LYRICSPATH"}) {
        found += files.fileFor(tag);
    }
    // It then chooses among all pictures by their sizes.
    if (files.fileFor("BANNER").isEmpty() || files.fileFor("BACKGROUND").isEmpty()) {
        found += files.ofType(BackgroundType::Picture);
    }
    const SegmentList& changes = song.timing.lists[SegmentKind::Background];
    if (const QStringList movies = files.ofType(BackgroundType::Movie); changes.empty() && movies.size() == 1) {
        found += movies;
    }
    return found;
}

QStringList withoutLitter(const QString& folder)
{
    QStringList paths = filesUnder(folder);
    paths.removeIf([&](const QString& path) { return isLitter(path.mid(folder.size())); });
    return paths;
}

bool isNamedByScript(const QString& path, const QStringList& files)
{
    static const QRegularExpression script = anyCase(R"(\.(lua|xml|ini)$)");
    const QByteArray name = QFileInfo(path).fileName().toUtf8().toLower();
    return std::ranges::any_of(files.filter(script), [&](const QString& candidate) {
        QFile file(candidate);
        return file.open(QIODevice::ReadOnly) && file.read(largestFile / 16).toLower().contains(name);
    });
}

void addWholeFolder(FileUse& use, const QString& folder)
{
    const QStringList all = withoutLitter(folder);
    std::ranges::copy_if(all, std::back_inserter(use.files), [&](const QString& path) {
        if (QFileInfo(path).path() == folder && isSimfile(path)) {
            return false;
        }
        return std::ranges::count(use.sounds, path, &SoundUse::path) == 0 || isNamedByScript(path, all);
    });
}

} // namespace

bool isLitter(const QString& path)
{
    static const QRegularExpression litter =
        anyCase(R"((^|/)(\.|__MACOSX/|(file)?backups?/|autosaves?/|(thumbs\.db|ehthumbs\.db|desktop\.ini)$))"
                R"(|(~|\.(old|bak|backup|orig|smebak|sme|ats|tmp|swp)\d*)$)");
    return path.contains(litter);
}

bool isBackupCopy(const QString& simfile)
{
    static const QRegularExpression mark = anyCase(R"([ ._(-]+(copy|backup|bak|old|autosave)[ \d()]*$)");
    const QFileInfo file(simfile);
    const QString original = file.completeBaseName().remove(mark);
    return original != file.completeBaseName() &&
           std::ranges::any_of(file.dir().entryInfoList(QDir::Files), [&](const QFileInfo& other) {
               return other.completeBaseName() == original && isSimfile(other.fileName());
           });
}

bool isForReaders(const QString& path)
{
    static const QRegularExpression name = anyCase(R"(^(read.?me|licen[cs]e|copying|credits))");
    return QFileInfo(path).fileName().contains(name);
}

FileUse filesUsedBy(const Song& song)
{
    const SongFiles files(song);
    FileUse use{{{{}, "MUSIC", files.fileFor("MUSIC")}}, foundByGame(song, files), namesOldScript(song)};
    for (const NamedFile& file : files.named()) {
        if (file.tag == "PREVIEW" || (file.isMusic() && file.chart)) {
            use.sounds.push_back({file.chart, file.tag, file.path});
        } else if (!file.isMusic()) {
            use.files += file.path;
        }
    }
    std::erase_if(use.sounds, [](const SoundUse& sound) { return sound.path.isEmpty(); });
    for (const NamedFile& file : files.backgrounds()) {
        // One in the game's own folders is no part of any pack.
        if (file.path.isEmpty() || !(file.path.startsWith(files.folder() + '/') || file.name.startsWith(".."))) {
            continue;
        }
        const BackgroundType type = backgroundTypeOf(QFileInfo(file.path));
        use.hasScripts = use.hasScripts || (type != BackgroundType::Picture && type != BackgroundType::Movie);
        use.files += type == BackgroundType::Animation ? withoutLitter(file.path) : QStringList(file.path);
    }
    if (use.hasScripts) {
        addWholeFolder(use, files.folder());
    }
    use.files.removeAll(QString());
    return use;
}

} // namespace footwork
