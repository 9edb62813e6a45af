#include "editor/chart/sync/convention.h"

#include "core/chart/pack/pack_ini.h"
#include "editor/chart/sync/adjuster.h"
#include "editor/chart/sync/sync_settings.h"

namespace footwork {
namespace {

constexpr const char* noticeId = "convention";

QString entryFor(SyncConvention convention, const QString& path)
{
    return nameOf(convention) + ':' + path;
}

} // namespace

/// Keeps the convention in step with the offsets through undo and redo.
class Convention::Step : public QUndoCommand {
public:
    explicit Step(Convention& owner) : m_owner(owner), m_from(owner.current()), m_to(owner.other()) {}

    void undo() override { m_owner.set(m_from); }
    void redo() override { m_owner.set(m_to); }

private:
    Convention& m_owner;
    SyncConvention m_from;
    SyncConvention m_to;
};

Convention::Convention(ChartDocument& document, NoticeBar& notices, Settings& settings)
    : m_document(document),
      m_notices(notices),
      m_settings(settings),
      m_path(document.savePath()),
      m_ofPack(packSyncOf(m_path)),
      m_current(m_ofPack.value_or(chosen()))
{
    connect(&document, &Document::saved, this, [this] {
        refresh();
        remember();
        if (m_ofPack == other()) {
            m_notices.post({noticeId,
                            Severity::Warning,
                            tr("The song is in %1, but its pack’s Pack.ini says %2. The game will play it 9 ms off.")
                                .arg(describeConvention(current()), describeConvention(other())),
                            {{tr("Convert the Song"), [this] { convert(); }}}});
        }
    });
}

void Convention::declare(SyncConvention convention)
{
    set(convention);
    m_settings.set(settings::syncsForItg, convention == SyncConvention::Itg);
    remember();
}

void Convention::convert()
{
    const QString text = tr("Convert to %1").arg(describeConvention(other()));
    QUndoStack& history = m_document.history();
    history.beginMacro(text);
    m_document.edit(syncLabel(text),
                    [from = current(), to = other()](Transaction& edit) { convertSync(edit, from, to); });
    history.push(new Step(*this));
    history.endMacro();
}

void Convention::refresh()
{
    const QString path = m_document.savePath();
    const bool hasMoved = packFolderOf(std::exchange(m_path, path)) != packFolderOf(path);
    const std::optional<SyncConvention> ofPack = packSyncOf(path);
    if (std::exchange(m_ofPack, ofPack) != ofPack) {
        // A song that is saved into another pack is still synced as it was.
        set(hasMoved ? m_current : ofPack.value_or(m_current));
    }
}

void Convention::set(SyncConvention convention)
{
    m_current = convention;
    m_notices.withdraw(noticeId);
    emit changed();
}

SyncConvention Convention::chosen() const
{
    const QStringList songs = m_settings.get(settings::songConventions);
    for (const SyncConvention convention : {SyncConvention::Null, SyncConvention::Itg}) {
        if (songs.contains(entryFor(convention, m_path))) {
            return convention;
        }
    }
    return m_settings.get(settings::syncsForItg) ? SyncConvention::Itg : SyncConvention::Null;
}

void Convention::remember()
{
    constexpr int mostSongs = 500;
    if (!m_ofPack && chosen() != m_current) {
        QStringList songs = m_settings.get(settings::songConventions);
        songs.removeAll(entryFor(other(), m_path));
        songs.prepend(entryFor(m_current, m_path));
        m_settings.set(settings::songConventions, songs.mid(0, mostSongs));
    }
}

QString describeConvention(SyncConvention convention)
{
    return convention == SyncConvention::Itg ? Convention::tr("ITG sync") : Convention::tr("null sync");
}

} // namespace footwork
