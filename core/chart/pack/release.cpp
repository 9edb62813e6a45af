#include "core/chart/pack/release.h"

#include "core/chart/backgrounds/lookup.h"
#include "core/chart/checks/song_check.h"
#include "core/chart/edits/tag_edits.h"
#include "core/chart/formats/convert.h"
#include "core/chart/formats/song_file.h"
#include "core/chart/formats/song_writer.h"
#include "core/chart/pack/pack_listing.h"
#include "core/chart/pack/used_files.h"
#include "core/chart/pack/zip_writer.h"
#include "core/parallel.h"
#include "core/text/files.h"
#include "core/text/folders.h"
#include "core/text/text.h"

#include <QBuffer>
#include <QDir>

#include <map>

namespace footwork {
namespace {

/// What a job on a worker wants in the zip.
struct Parcel {
    QStringList files;
    /// By the path that each would have in the pack's folder.
    std::map<QString, std::string> made;
    std::vector<Diagnostic> problems;

    void warn(const char* code, const QString& file, const QString& lead, const Failure& failure)
    {
        problems.push_back({Severity::Warning, code, lead + ' ' + failure.diagnostic().message, file});
    }
};

struct Simfile {
    QString path;
    bool isFirstTwin = false;
    bool hasSmTwin = false;
    /// Empty for a file that holds no song.
    std::optional<FileUse> use;
};

class Exporter {
public:
    Exporter(QString folder, const QString& zipPath, const ReleaseOptions& options, const AudioTools& audio,
             Progress& progress)
        : m_folder(std::move(folder)),
          m_zipPath(zipPath),
          m_options(options),
          m_audio(audio),
          m_progress(progress),
          m_zip(zipPath),
          m_realFolders{QFileInfo(m_folder).canonicalFilePath()}
    {
    }

    ReleaseReport run()
    {
        survey();
        if (m_report.songs == 0) {
            throw Failure("no-songs", Text::tr("The folder has no songs that can be read."), m_folder);
        }
        const QStringList everything = filesUnder(m_folder);
        wantPackFiles(everything);
        const auto deliver = [this](const auto&, const Parcel& parcel) { add(parcel); };
        // The sounds take nearly all the time, and the simfiles must know which of them were converted.
        forEachInParallel(m_wanted, [this](const QString& path) { return parcelOfFile(path); }, deliver, m_progress);
        const std::set<QString> converted = m_added;
        forEachInParallel(
            m_simfiles, [&](const Simfile& file) { return parcelOfSong(file, converted); }, deliver, m_progress);
        m_progress.throwIfCancelled();
        m_zip.finish();
        for (const QString& path : everything) {
            if (!m_added.contains(path) && path != m_zipPath && !m_oggPaths.contains(path)) {
                m_report.leftOut += nameOf(path);
            }
        }
        return std::move(m_report);
    }

private:
    QString nameOf(const QString& path) const { return QDir(m_folder).relativeFilePath(path); }
    QString topOf(const QString& path) const { return nameOf(path).section('/', 0, 0); }

    /// A song's folder may be a link, but no other link may lead out: a stranger's song could publish any file by one.
    bool isInPack(const QString& path) const
    {
        QString real = QFileInfo(path).canonicalFilePath();
        const bool exists = !real.isEmpty();
        while (!real.isEmpty() && !m_realFolders.contains(real)) {
            real.truncate(std::max<qsizetype>(real.lastIndexOf('/'), 0));
        }
        return path.startsWith(m_folder + '/') && (!exists || !real.isEmpty());
    }

    void survey()
    {
        PackListing listing = listPack(m_folder, m_progress);
        m_report.problems = std::move(listing.problems);
        std::vector<Simfile> found;
        for (const Twins& twins : listing.songs) {
            const bool hasSm = std::ranges::count(twins, std::optional(Format::Sm), formatOfPath) > 0;
            for (const QString& path : isBackupCopy(twins.front()) ? Twins() : twins) {
                found.push_back({path, path == twins.front(), hasSm});
            }
        }
        const auto look = [](Simfile file) {
            Parcel parcel;
            try {
                const Reading reading = loadSong(file.path);
                if (isUnreadable(reading.problems)) {
                    throw Failure(*std::ranges::find(reading.problems, Severity::Error, &Diagnostic::severity));
                }
                file.use = filesUsedBy(reading.song);
            } catch (const Failure& failure) {
                parcel.warn("song-left-out", file.path, Text::tr("The song is left out."), failure);
            }
            return std::pair(std::move(file), std::move(parcel));
        };
        const auto take = [this](const Simfile&, const std::pair<Simfile, Parcel>& result) {
            add(result.second);
            wantFilesOf(result.first);
        };
        forEachInParallel(found, look, take, m_progress);
    }

    void wantFilesOf(const Simfile& file)
    {
        if (!file.use) {
            return;
        }
        m_simfiles.push_back(file);
        m_realFolders.insert(QFileInfo(file.path).dir().canonicalPath());
        m_report.songs += file.isFirstTwin ? 1 : 0;
        m_hasScripts = m_hasScripts || file.use->hasScripts;
        if (file.isFirstTwin && file.use->sounds.empty()) {
            m_report.problems.push_back(
                {Severity::Warning, "music-missing", Text::tr("The song is in the zip without any music."), file.path});
        }
        QStringList asTheyAre = file.use->files + QStringList(isInPack(file.path) ? 0 : 1, file.path);
        for (const SoundUse& sound : file.use->sounds) {
            const bool isOgg = QFileInfo(sound.path).suffix().compare("ogg", Qt::CaseInsensitive) == 0;
            if (m_options.convertsToOgg && !isOgg && isInPack(sound.path)) {
                wantOggOf(sound.path);
            } else {
                asTheyAre += sound.path;
            }
        }
        asTheyAre.removeDuplicates();
        for (const QString& path : asTheyAre) {
            if (isInPack(path)) {
                m_wanted.insert(path);
            } else {
                m_report.problems.push_back(
                    {Severity::Warning, "file-outside",
                     Text::tr("“%1” is outside the pack, and so not in the zip.").arg(nameOf(path)), file.path});
            }
        }
    }

    void wantOggOf(const QString& sound)
    {
        if (m_oggPaths.contains(sound)) {
            return;
        }
        // An Ogg file of that name may be another sound, or have another sync.
        QString path = withSuffix(sound, "ogg");
        while (m_oggSources.contains(path) || !BackgroundFinder({m_folder}).pathInSong(nameOf(path)).isEmpty()) {
            path = path.chopped(4) + '-' + QFileInfo(sound).suffix() + ".ogg";
        }
        m_oggPaths[sound] = path;
        m_oggSources[path] = sound;
        m_wanted.insert(path);
    }

    /// Pack.ini, its banner, what is there to be read, and what scripts may share.
    void wantPackFiles(const QStringList& everything)
    {
        const QString banner = bannerOfPack();
        const std::set<QString> libraries = m_hasScripts ? scriptLibrariesIn(everything) : std::set<QString>();
        for (const QString& path : everything) {
            const QString name = nameOf(path);
            const QFileInfo file(path);
            const bool isAtTop = !name.contains('/');
            const bool isBanner =
                banner.isEmpty() ? isAtTop && backgroundTypeOf(file) == BackgroundType::Picture : path == banner;
            const bool isShared = libraries.contains(topOf(path));
            const bool isIni = QStringList{"Pack.ini", "Group.ini"}.contains(name, Qt::CaseInsensitive);
            if ((m_options.keepsUnused || isBanner || isShared || isIni || isForReaders(name)) && !isLitter(name) &&
                !isSimfile(path) && !m_oggPaths.contains(path)) {
                m_wanted.insert(path);
            }
        }
        m_wanted.erase(m_zipPath);
    }

    /// The files and folders at the top of the pack that are or hold scripts, and are no songs.
    std::set<QString> scriptLibrariesIn(const QStringList& everything) const
    {
        std::set<QString> libraries;
        for (const QString& path : everything) {
            if (backgroundTypeOf(QFileInfo(path)) == BackgroundType::Script) {
                libraries.insert(topOf(path));
            }
        }
        for (const Simfile& file : m_simfiles) {
            libraries.erase(topOf(file.path));
        }
        return libraries;
    }

    QString bannerOfPack()
    {
        try {
            return packBannerOf(loadPackIni(m_folder), m_folder);
        } catch (const Failure&) {
            return {}; // Copying the file reports it.
        }
    }

    Parcel parcelOfFile(const QString& path) const
    {
        const auto source = m_oggSources.find(path);
        if (source == m_oggSources.end()) {
            return {{path}};
        }
        Parcel parcel;
        try {
            parcel.made[path] = m_audio.asOgg(source->second, m_progress);
        } catch (const Failure& failure) {
            parcel.files += source->second;
            parcel.warn("not-converted", source->second, Text::tr("The sound goes in as it is."), failure);
        }
        return parcel;
    }

    /// False if none of the song's sounds was converted.
    bool nameOggs(Song& song, const std::vector<SoundUse>& sounds, const std::set<QString>& converted) const
    {
        Transaction edit(song);
        for (const SoundUse& sound : sounds) {
            if (const auto ogg = m_oggPaths.find(sound.path);
                ogg != m_oggPaths.end() && converted.contains(ogg->second)) {
                setTag(edit, sound.chart, sound.tag, QDir(song.source->folder).relativeFilePath(ogg->second));
            }
        }
        return !edit.isEmpty();
    }

    Parcel parcelOfSong(const Simfile& file, const std::set<QString>& converted) const
    {
        Parcel parcel{{file.path}};
        if (!m_options.convertsToOgg && !m_options.addsSmCopies) {
            return parcel;
        }
        const std::vector<SoundUse> sounds = file.use ? file.use->sounds : std::vector<SoundUse>();
        try {
            Song song = loadSong(file.path).song;
            if (nameOggs(song, sounds, converted)) {
                // An imported file cannot be rewritten. An .ssc takes its place, unless a twin does.
                if (formatOfPath(file.path)) {
                    parcel.made[file.path] = writeSong(song);
                } else if (file.isFirstTwin) {
                    parcel.made[withSuffix(file.path, suffixOf(Format::Ssc))] = writeSong(song);
                }
                parcel.files.clear();
            }
            if (m_options.addsSmCopies && file.isFirstTwin && !file.hasSmTwin) {
                addSmCopy(song, file.path, parcel);
            }
        } catch (const Failure& failure) {
            std::ranges::transform(sounds, std::back_inserter(parcel.files), &SoundUse::path);
            parcel.warn("not-converted", file.path, Text::tr("The song goes in as it is."), failure);
        }
        return parcel;
    }

    static void addSmCopy(const Song& song, const QString& path, Parcel& parcel)
    {
        try {
            const Conversion copy = convertToSm(song);
            parcel.made[withSuffix(path, suffixOf(Format::Sm))] = writeSong(copy.song);
            if (!copy.losses.isEmpty()) {
                parcel.problems.push_back({Severity::Note, "conversion-loss",
                                           Text::tr("In the .sm copy: %1").arg(copy.losses.join(' ')), path});
            }
        } catch (const Failure& failure) {
            parcel.warn("no-sm-copy", path, Text::tr("There is no .sm copy."), failure);
        }
    }

    void add(const Parcel& parcel)
    {
        std::ranges::copy(parcel.problems, std::back_inserter(m_report.problems));
        for (const auto& [path, bytes] : parcel.made) {
            QByteArray view = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
            QBuffer content(&view);
            addContent(path, content, QDateTime::currentDateTime());
        }
        for (const QString& path : parcel.files) {
            // A song may name a link to a device.
            if (const QFileInfo file(path); !file.exists() || file.isFile()) {
                QFile content(path);
                addContent(path, content, file.lastModified());
            }
        }
    }

    void addContent(const QString& path, QIODevice& content, const QDateTime& time)
    {
        if (!isInPack(path) || m_added.contains(path)) {
            return;
        }
        if (!content.open(QIODevice::ReadOnly)) {
            m_report.problems.push_back({Severity::Warning, "unreadable",
                                         Text::tr("The file is left out: %1.").arg(content.errorString()), path});
            return;
        }
        m_zip.add(QFileInfo(m_folder).fileName() + '/' + nameOf(path), content, time, m_progress);
        m_added.insert(path);
        m_report.included += nameOf(path);
    }

    QString m_folder;
    QString m_zipPath;
    ReleaseOptions m_options;
    const AudioTools& m_audio;
    Progress& m_progress;
    ZipWriter m_zip;
    /// Of the pack and its songs, with links followed.
    std::set<QString> m_realFolders;
    std::vector<Simfile> m_simfiles;
    bool m_hasScripts = false;
    /// All but the simfiles, with the Ogg files that are yet to be made.
    std::set<QString> m_wanted;
    std::map<QString, QString> m_oggPaths;
    std::map<QString, QString> m_oggSources;
    std::set<QString> m_added;
    ReleaseReport m_report;
};

QString cleanAbsolutePath(const QString& path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

} // namespace

ReleaseReport exportRelease(const QString& folder, const QString& zipPath, const ReleaseOptions& options,
                            const AudioTools& audio, Progress& progress)
{
    if (!QFileInfo(folder).isDir()) {
        throw Failure("unreadable", Text::tr("There is no such folder."), folder);
    }
    if (!zipPath.endsWith(".zip", Qt::CaseInsensitive)) {
        throw Failure("unknown-format", Text::tr("The name must end in .%1.").arg("zip"), zipPath);
    }
    return Exporter(cleanAbsolutePath(folder), cleanAbsolutePath(zipPath), options, audio, progress).run();
}

} // namespace footwork
