#include "core/chart/pack/simfile_search.h"

#include "core/chart/formats/song_file.h"
#include "core/text/text.h"

#include <QDir>
#include <QSet>

namespace footwork {
namespace {

bool isPackIni(const QFileInfo& file)
{
    return file.fileName().compare("Pack.ini", Qt::CaseInsensitive) == 0;
}

class Search {
public:
    explicit Search(const Progress& progress) : m_progress(progress) {}

    /// `identity` is the path with its links resolved.
    void visit(const QFileInfo& entry, const QString& identity)
    {
        if (identity.isEmpty()) {
            fail(entry, Text::tr("There is no such file or folder."));
        } else if (m_seen.contains(identity)) {
            return;
        } else if (m_seen.insert(identity); entry.isDir()) {
            enter(entry, identity);
        } else {
            (isPackIni(entry) ? m_found.packInis : m_found.simfiles) += entry.filePath();
        }
    }

    FoundFiles finish() { return std::move(m_found); }

private:
    void enter(const QFileInfo& folder, const QString& identity)
    {
        m_progress.throwIfCancelled();
        // System takes in links that lead nowhere.
        const QFileInfoList entries =
            QDir(folder.filePath()).entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot);
        if (entries.isEmpty() && !folder.isReadable()) {
            fail(folder, Text::tr("The folder cannot be read."));
        }
        for (const QFileInfo& entry : entries) {
            if (entry.isDir() ? entry.fileName() != "__MACOSX" : isSimfile(entry.fileName()) || isPackIni(entry)) {
                visit(entry, entry.isSymLink() ? entry.canonicalFilePath() : identity + '/' + entry.fileName());
            }
        }
    }

    void fail(const QFileInfo& entry, const QString& message)
    {
        m_found.problems.push_back({Severity::Error, "unreadable", message, entry.filePath()});
    }

    const Progress& m_progress;
    QSet<QString> m_seen;
    FoundFiles m_found;
};

} // namespace

FoundFiles findSimfiles(const QStringList& paths, const Progress& progress)
{
    Search search(progress);
    for (const QString& path : paths) {
        const QFileInfo entry(path);
        search.visit(entry, entry.canonicalFilePath());
    }
    return search.finish();
}

} // namespace footwork
