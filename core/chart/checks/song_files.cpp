#include "core/chart/checks/song_files.h"

#include "core/chart/segment_kinds.h"
#include "core/text/folders.h"

#include <QDir>
#include <QRegularExpression>

namespace footwork {
namespace {

QStringList namesIn(const TagInfo& info, const QString& value)
{
    if (info.name != "KEYSOUNDS" && info.name != "INSTRUMENTTRACK") {
        return info.isPath() ? QStringList(value) : QStringList();
    }
    QStringList names = value.split(',');
    if (info.name == "INSTRUMENTTRACK") {
        std::ranges::transform(names, names.begin(), [](const QString& track) { return track.section('=', 1); });
    }
    return names;
}

} // namespace

const QStringList& gameSoundSuffixes()
{
    static const QStringList suffixes{"mp3", "oga", "ogg", "wav"};
    return suffixes;
}

SongFiles::SongFiles(const Song& song, const BackgroundSearch& search)
    : m_song(song), m_finder({song.source->folder, search.gameFolder, search.order})
{
    addTagsOf({});
    for (std::size_t chart = 0; chart < song.charts.size(); ++chart) {
        addTagsOf(chart);
    }
}

std::vector<NamedFile> SongFiles::backgrounds() const
{
    std::vector<NamedFile> files;
    std::ranges::transform(namedBackgrounds(m_song), std::back_inserter(files), [this](const NamedBackground& named) {
        return NamedFile{infoOf(named.layer).tag, {}, named.name, m_finder.find(named.name, named.layer).path};
    });
    return files;
}

QString SongFiles::fileFor(const QString& tag) const
{
    const auto file = std::ranges::find_if(m_named, [&](const NamedFile& f) { return f.tag == tag && !f.chart; });
    return file == m_named.end() || file->path.isEmpty() ? guess(tag) : file->path;
}

QStringList SongFiles::withSuffix(const QStringList& suffixes) const
{
    return pathsWhere([&](QStringView name) {
        return suffixes.contains(name.sliced(name.lastIndexOf('.') + 1), Qt::CaseInsensitive);
    });
}

QStringList SongFiles::ofType(BackgroundType type) const
{
    return pathsWhere([&](QStringView name) { return typeOfFileNamed(name) == type; });
}

void SongFiles::addTagsOf(ChartIndex chart)
{
    for (const Tag& tag : m_song.tagsOf(chart)) {
        const TagInfo* info = findTagInfo(tag.name, chart ? TagLevel::Chart : TagLevel::Song);
        for (const QString& written : info ? namesIn(*info, tag.value) : QStringList()) {
            if (const QString name = written.trimmed(); !name.isEmpty()) {
                m_named.push_back({tag.name, chart, name, find(name)});
            }
        }
    }
}

QString SongFiles::find(const QString& name) const
{
    const QFileInfo found(m_finder.pathInSong(name));
    // The folder may have the name in two letter cases.
    if (const QFileInfo exact(QDir::cleanPath(folder() + '/' + name)); exact.isFile() && exact != found) {
        return exact.filePath();
    }
    if (found.isFile()) {
        return found.filePath();
    }
    // A name with a folder in it may also start from the game's.
    const QString& game = m_finder.search().gameFolder;
    const bool mayBeInGame = name.contains('/') && !name.startsWith("..") && !game.isEmpty();
    return mayBeInGame && QFileInfo(game + '/' + name).isFile() ? QDir::cleanPath(game + '/' + name) : QString();
}

QString SongFiles::guess(const QString& tag) const
{
    if (tag == "MUSIC") {
        const QStringList sounds = withSuffix(gameSoundSuffixes());
        const bool startsWithIntro =
            sounds.size() > 1 && QFileInfo(sounds.front()).fileName().startsWith("intro", Qt::CaseInsensitive);
        return sounds.value(startsWithIntro ? 1 : 0);
    }
    if (tag == "LYRICSPATH") {
        return withSuffix({"lrc"}).value(0);
    }
    if (tag == "BACKGROUND") {
        return m_finder.songBackground({});
    }
    static const QHash<QString, QRegularExpression> hints{
        {"BANNER", QRegularExpression("banner| bn$")}, {"JACKET", QRegularExpression("^jk_|jacket|albumart")},
        {"CDIMAGE", QRegularExpression("-cd$")},       {"DISCIMAGE", QRegularExpression(" (disc|title)$")},
        {"CDTITLE", QRegularExpression("cdtitle")},
    };
    for (const QString& picture : hints.contains(tag) ? ofType(BackgroundType::Picture) : QStringList()) {
        if (QFileInfo(picture).completeBaseName().toLower().contains(hints[tag])) {
            return picture;
        }
    }
    return {};
}

QStringList SongFiles::pathsWhere(const std::function<bool(QStringView name)>& isWanted) const
{
    QStringList paths;
    for (const QString& name :
         std::as_const(m_names ? *m_names : m_names.emplace(namesInFolder(folder(), QDir::Files)))) {
        if (isWanted(name)) {
            paths += folder() + '/' + name;
        }
    }
    return paths;
}

} // namespace footwork
