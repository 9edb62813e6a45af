#include "editor/pack/pack_document.h"

#include "core/chart/pack/pack_draft.h"
#include "core/chart/pack/pack_listing.h"
#include "core/media/libav_tools.h"
#include "editor/pack/file_notice.h"
#include "editor/pack/pack_problems.h"
#include "editor/shell/waiting.h"

#include <QDir>
#include <QScopedValueRollback>

namespace footwork {
namespace {

constexpr const char* resultId = "result";
constexpr const char* conflictId = "conflict";

} // namespace

class PackDocument::Step : public QUndoCommand {
public:
    Step(PackDocument& document, const QString& label, PackChange change)
        : QUndoCommand(label), m_document(document), m_change(std::move(change))
    {
    }

    void undo() override { redo(); }

    void redo() override
    {
        Pack pack = m_document.m_pack;
        m_change.swapInto(pack);
        m_document.m_notices.withdraw(resultId);
        m_document.interruptPendingEdit();
        m_document.take(std::move(pack));
        m_document.rescan();
    }

private:
    PackDocument& m_document;
    PackChange m_change;
};

PackDocument::PackDocument(const QString& folder, const BackgroundSearch& search, NoticeBar& notices)
    : Document(folder, false), m_notices(notices), m_context{libavTools(), search}, m_pack{path(), PackIni(), PackIni()}
{
    setProblems({{Severity::Note, "not-checked", tr("The songs have not been checked yet.")}});
    connect(&m_editor, &Worker::failed, this, [this](const Diagnostic& cause) {
        m_isEditing = false;
        m_pending.removeFirst();
        m_notices.post({resultId, Severity::Warning, cause.message});
        rescan();
    });
    connect(&m_editor, &Worker::busyChanged, this, [this] {
        if (!m_editor.isBusy() && std::exchange(m_isEditing, false)) {
            m_pending.clear();
            reportCancelling();
            rescan();
        }
    });
}

void PackDocument::choose(Songs songs)
{
    m_chosen = std::move(songs);
    listProblems();
    emit chosenChanged();
}

void PackDocument::rescan()
{
    // Starting the first reading again would lose all that it has done.
    if (m_isWorking || m_isEditing || (!m_isRead && m_scanner.isBusy())) {
        return;
    }
    // Edits come first, since a scan may renumber their songs.
    if (!m_pending.isEmpty()) {
        startPendingEdit();
        return;
    }
    const auto scan = [pack = m_pack, context = m_context](Progress& progress) {
        return scanPack(pack, context, progress);
    };
    m_notices.track("scan", tr("Checking the songs…"), m_scanner.start(scan, [this](Pack pack) {
        m_isRead = true;
        take(std::move(pack));
    }));
}

void PackDocument::edit(const QString& label, std::size_t songCount, const MakeEdit& make)
{
    if (constexpr std::size_t few = 20; songCount > few || !m_pending.isEmpty()) {
        m_pending.push_back({label, make});
        rescan();
        return;
    }
    const Pack pack = m_pack;
    PackChange change;
    const auto job = [&](Progress& progress) { change = make(PackEdits(pack, m_context, progress)); };
    if (run(label + "…", job)) {
        push(label, std::move(change));
    }
    rescan();
}

QString PackDocument::suffix() const
{
    return QFileInfo(path()).suffix().toLower();
}

std::function<Contents()> PackDocument::snapshot() const
{
    return [pack = m_pack] { return Contents{format, writePackDraft(pack)}; };
}

void PackDocument::restore(const Contents& contents, const QString& label)
{
    if (!m_isRead) {
        connect(
            this, &PackDocument::changed, this, [this, contents, label] { restore(contents, label); },
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
        rescan();
        return;
    }
    Pack pack = m_pack;
    PackChange change;
    const auto job = [&](Progress& progress) {
        const PackDraft draft = readPackDraft(contents.bytes);
        pack = withSongsOf(draft, std::move(pack), m_context);
        change = PackEdits(pack, m_context, progress).recover(draft);
    };
    if (run(label + "…", job)) {
        take(std::move(pack));
        push(label, std::move(change));
        emit restored();
    }
}

std::vector<Replaced> PackDocument::replacedBySaving(const QString& /*path*/) const
{
    // A file that holds anything else is not written.
    std::vector<Replaced> files;
    for (const PackSong& song : m_pack.songs) {
        if (song.isModified()) {
            files.push_back({song.savePath, std::get<0>(song.stamp), [saved = song.saved] { return saved->text(); }});
        }
    }
    if (const QString ini = packIniPath(path()); m_pack.ini != m_pack.savedIni && QFileInfo::exists(ini)) {
        files.push_back({ini, QFileInfo(ini).lastModified(), [saved = m_pack.savedIni] { return saved.bytes(); }});
    }
    return files;
}

void PackDocument::fix(const Diagnostic& problem)
{
    // A fix has places in the present text, which an edit before it would move.
    if (problem.fix && !m_pending.isEmpty()) {
        m_notices.mention(resultId, tr("Make the fix when the edit under way has ended."));
    } else if (problem.fix) {
        edit(tr("%1 in %2").arg(problem.fix->label, QFileInfo(problem.file).fileName()), 1,
             [problem](const PackEdits& edits) { return edits.fix(problem); });
    }
}

SharedBytes PackDocument::write(const QString& /*path*/)
{
    Pack pack = m_pack;
    SaveReport report;
    run(tr("Saving…"), [&](Progress& progress) { report = savePack(pack, progress); });
    take(std::move(pack));
    rescan();
    QStringList written;
    for (const QString& file : report.written) {
        written += QDir(path()).relativeFilePath(file);
    }
    const QString headline =
        written.isEmpty() ? tr("No file was written.") : tr("Files written (%1):").arg(written.size());
    postWithList(m_notices, {resultId, Severity::Note, headline}, written);
    if (report.failures.empty()) {
        return nullptr;
    }
    if (!written.isEmpty()) {
        history().resetClean();
    }
    constexpr qsizetype mostNamed = 8;
    const QStringList causes = linesOf(report.failures, path());
    postWithList(m_notices, {"unsaved", Severity::Error, tr("Not written (%1):").arg(causes.size())}, causes);
    throw Failure("unwritable", tr("Files written: %1. Not written: %2.").arg(written.size()).arg(causes.size()) +
                                    "\n\n" + causes.mid(0, mostNamed).join('\n'));
}

void PackDocument::startPendingEdit()
{
    m_scanner.cancel();
    m_isEditing = true;
    const auto work = [pack = m_pack, context = m_context, make = m_pending.front().make](Progress& progress) {
        return make(PackEdits(pack, context, progress));
    };
    const auto deliver = [this](PackChange change) {
        m_isEditing = false;
        push(m_pending.takeFirst().label, std::move(change));
        rescan();
    };
    m_notices.track("pendingEdit", m_pending.front().label + "…", m_editor.start(work, deliver));
}

void PackDocument::interruptPendingEdit()
{
    m_isEditing = false;
    m_editor.cancel();
}

void PackDocument::reportCancelling()
{
    m_notices.mention(resultId, tr("Cancelled. Nothing was changed."));
}

bool PackDocument::run(const QString& text, const std::function<void(Progress&)>& job)
{
    // The result of a scan would be older than the job's.
    m_scanner.cancel();
    interruptPendingEdit();
    m_notices.withdraw("unsaved");
    const QScopedValueRollback working(m_isWorking, true);
    try {
        waitFor(m_notices.window(), text, job);
        return true;
    } catch (const Failure& failure) {
        m_notices.mention(resultId, failure.diagnostic().message, Severity::Warning);
    } catch (const Cancelled&) {
        reportCancelling();
    }
    return false;
}

void PackDocument::take(Pack pack)
{
    if (!std::ranges::equal(pack.songs, m_pack.songs, {}, &PackSong::savePath, &PackSong::savePath)) {
        m_chosen.clear();
    }
    m_pack = std::move(pack);
    emit changed();
    reportConflicts();
    listProblems();
}

void PackDocument::push(const QString& label, PackChange change)
{
    const QStringList refusals = linesOf(change.refusals, path());
    const std::size_t count = change.songs.size();
    if (!change.isEmpty()) {
        const QString text = count > 1 ? tr("%1 (%n files)", nullptr, static_cast<int>(count)).arg(label) : label;
        history().push(new Step(*this, text, std::move(change)));
    }
    if (!refusals.isEmpty()) {
        postWithList(m_notices, {resultId, Severity::Warning, tr("Left as they were (%1):").arg(refusals.size())},
                     refusals);
    } else if (count > 1) {
        m_notices.mention(resultId, tr("%n files are changed. Save to write them.", nullptr, static_cast<int>(count)));
    }
}

void PackDocument::reloadConflicts()
{
    const Pack earlier = m_pack;
    Pack reloaded;
    PackChange change;
    const auto job = [&](Progress& progress) {
        reloaded = withConflictsReloaded(earlier, m_context);
        change = PackEdits(reloaded, m_context, progress).carryOver(earlier);
    };
    if (run(tr("Reloading…"), job)) {
        take(std::move(reloaded));
        push(tr("Repeat edits after reloading"), std::move(change));
    }
    rescan();
}

void PackDocument::reportConflicts()
{
    QStringList names(m_pack.hasIniConflict ? 1 : 0, "Pack.ini");
    for (const PackSong& song : m_pack.songs) {
        if (song.hasConflict) {
            names += QDir(path()).relativeFilePath(song.savePath);
        }
    }
    if (names.isEmpty()) {
        m_notices.withdraw(conflictId);
        return;
    }
    const Notice::Offer reload{tr("Reload, and Repeat My Edits"), [this] { reloadConflicts(); }};
    postWithList(
        m_notices,
        {conflictId, Severity::Warning, tr("Changed or gone since they were edited here, and so not saved:"), {reload}},
        names);
}

void PackDocument::listProblems()
{
    setProblems(problemsToList(*this));
}

} // namespace footwork
