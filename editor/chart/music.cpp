#include "editor/chart/music.h"

#include "core/chart/checks/song_files.h"
#include "core/chart/edits/tag_edits.h"
#include "core/text/folders.h"
#include "editor/chart/song_folder.h"

#include <QDir>

namespace footwork {
namespace {

constexpr const char* noticeId = "music";

} // namespace

Music::Music(ChartDocument& document, NoticeBar& notices) : m_document(document), m_notices(notices)
{
    connect(&m_loader, &SoundLoader::progressed, this, &Music::changed);
    connect(&m_loader, &SoundLoader::failed, this, [this](const QString& message) {
        m_notices.post({noticeId, Severity::Error, message, {{tr("Find Music…"), [this] { find(); }}}});
    });
    connect(&document, &Document::saved, this, &Music::refresh);
    connect(&document, &ChartDocument::changed, this, &Music::refresh);
    refresh();
}

void Music::find()
{
    if (const QString name = chooseSongFile(m_notices.window(), m_document, audioFilter()); !name.isEmpty()) {
        use(name);
    }
}

void Music::refresh()
{
    const QString name = m_document.song().musicOf(m_document.chart());
    const bool isSameName = std::exchange(m_name, name) == name;
    if (std::exchange(m_folder, folderOf(m_document)) == folderOf(m_document) && isSameName) {
        return;
    }
    m_notices.withdraw(noticeId);
    QString path = findInFolder(m_folder, name);
    bool wasLeftBehind = false;
    if (path.isEmpty()) {
        const Song here{std::make_shared<const Source>(Source{.folder = m_folder}), m_document.song().tags};
        path = m_document.isNew() || owner() ? QString() : SongFiles(here).fileFor("MUSIC");
        // After Save As the song has left its music behind. The sound stays, for the work to go on.
        wasLeftBehind = isSameName && !m_loadedPath.isEmpty() && path != m_loadedPath;
        reportMissing(wasLeftBehind, path.isEmpty() ? path : QDir(m_folder).relativeFilePath(path));
    }
    if (!wasLeftBehind && std::exchange(m_loadedPath, path) != path) {
        m_loader.load(path);
        emit changed();
    }
}

void Music::reportMissing(bool wasLeftBehind, const QString& substitute)
{
    const QString name = wasLeftBehind ? QFileInfo(m_loadedPath).fileName() : m_name.value_or(QString());
    Notice notice{noticeId,
                  Severity::Warning,
                  name.isEmpty() ? tr("The song names no music, so there is no waveform.")
                                 : tr("The music, “%1”, is not in the song’s folder.").arg(name),
                  {{tr("Find Music…"), [this] { find(); }}}};
    if (!substitute.isEmpty()) {
        notice.text = name.isEmpty() ? tr("The song names no music. The game takes “%1”.").arg(substitute)
                                     : notice.text + ' ' + tr("The game takes “%1” in its place.").arg(substitute);
        notice.offers.insert(notice.offers.begin(), {tr("Use It"), [this, substitute] { use(substitute); }});
    }
    if (wasLeftBehind) {
        notice.offers.insert(notice.offers.begin(),
                             {tr("Copy It There"), [this] {
                                  if (const QString copy = copyIntoFolder(m_notices.window(), m_loadedPath, m_folder);
                                      !copy.isEmpty()) {
                                      use(copy);
                                  }
                              }});
    }
    m_notices.post(notice);
}

ChartIndex Music::owner() const
{
    const ChartIndex chart = m_document.chart();
    return m_document.song().tagsOf(chart).value("MUSIC").isEmpty() ? std::nullopt : chart;
}

void Music::use(const QString& name)
{
    // The name may be the one that the tag has already, of a file that was not there before.
    m_name.reset();
    m_document.edit({tr("Set music")},
                    [name, chart = owner()](Transaction& edit) { setTag(edit, chart, "MUSIC", name); });
    refresh();
}

} // namespace footwork
