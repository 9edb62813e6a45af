#include "editor/shell/keeping/draft_keeper.h"

#include <QLocale>

namespace footwork {
namespace {

constexpr const char* recoveredId = "recovered";
constexpr const char* unkeptId = "unkept";

} // namespace

DraftKeeper::DraftKeeper(Editor& editor, QString folder, QThreadPool& queue)
    : QObject(&editor),
      m_editor(editor),
      m_folder(std::move(folder)),
      m_queue(queue),
      m_slot(DraftSlot::createIn(m_folder)),
      m_digest(std::make_shared<std::pair<SharedBytes, QByteArray>>()),
      m_writer(queue)
{
    connect(&m_delay, &QTimer::timeout, this, &DraftKeeper::keep);

    Document& document = editor.document();
    connect(&document.history(), &QUndoStack::indexChanged, this, [this] {
        m_editedAt = QDateTime::currentDateTime();
        m_editor.notices().withdraw(recoveredId);
        follow();
    });
    connect(&document.history(), &QUndoStack::cleanChanged, this, &DraftKeeper::follow);
    connect(&editor, &Editor::workInHandChanged, this, &DraftKeeper::follow);
    connect(&document, &Document::saved, this, [this] { m_editor.notices().withdraw(recoveredId); });
    connect(&document, &Document::saving, this, [this](const std::vector<Replaced>& files) {
        QStringList paths;
        std::ranges::transform(files, std::back_inserter(paths), &Replaced::path);
        m_slot->noteSaving(paths);
    });
    connect(&document, &Document::savingEnded, this, [this] { m_slot->noteSaving({}); });
    connect(&m_writer, &Worker::failed, this, [this](const Diagnostic& cause) {
        m_editor.notices().post({unkeptId, Severity::Warning,
                                 tr("Save soon: your changes cannot be kept for recovery. %1").arg(cause.message)});
    });
    follow();
}

void DraftKeeper::recover(std::shared_ptr<DraftSlot> slot, const Draft& draft)
{
    // The slot is ours only once the document holds its work, so that a tab closed sooner leaves it whole.
    const auto adopt = [this, slot = std::move(slot), draft] {
        forget();
        m_slot = slot;
        m_hasDraft = true;
        m_editor.takeUp(draft.workInHand);
        m_editedAt = draft.time;
        announce(draft);
        follow();
    };
    Document& document = m_editor.document();
    connect(&document, &Document::restored, this, adopt, Qt::SingleShotConnection);
    document.restore(draft.contents, tr("Recover unsaved changes"));
}

void DraftKeeper::forget()
{
    m_delay.stop();
    m_writer.cancel();
    if (std::exchange(m_hasDraft, false)) {
        // At once, and again after a write that may be under way.
        m_slot->erase();
        m_queue.start([slot = m_slot] { slot->erase(); });
    }
}

void DraftKeeper::follow()
{
    if (!m_editor.document().isModified()) {
        forget();
        m_editor.notices().withdraw(unkeptId);
    } else if (!m_delay.isActive()) {
        m_delay.start();
    }
}

void DraftKeeper::keep()
{
    const Document& document = m_editor.document();
    const Draft header{document.path(), document.isNew(), {}, m_editedAt, m_editor.workInHand()};
    m_hasDraft = true;
    m_writer.start(
        [header, slot = m_slot, snapshot = document.snapshot(), base = document.baseBytes(),
         digest = m_digest](const Progress&) {
            if (base != digest->first) {
                *digest = {base, base ? digestOf(*base) : QByteArray()};
            }
            Draft draft = header;
            draft.baseDigest = digest->second;
            draft.contents = snapshot();
            slot->write(draft);
            return true;
        },
        [this](bool) { m_editor.notices().withdraw(unkeptId); });
}

void DraftKeeper::announce(const Draft& draft)
{
    Document& document = m_editor.document();
    if (!document.isModified()) {
        return;
    }
    const QString time = QLocale().toString(draft.time.toLocalTime(), QLocale::ShortFormat);
    Notice notice{recoveredId, Severity::Note, tr("Your unsaved changes of %1 are back.").arg(time)};
    if (const SharedBytes base = document.baseBytes()) {
        notice.offers.push_back({tr("Compare"), [this] { emit compareWanted(); }});
        if (digestOf(*base) != draft.baseDigest) {
            document.markBehindDisk();
            notice.severity = Severity::Warning;
            notice.text = tr("Your unsaved changes of %1 are back, but the file has changed since. "
                             "Undo shows it as it is now, and Save As keeps both.")
                              .arg(time);
        }
    } else if (document.isNew() && !draft.isNew) {
        notice.text = tr("Your unsaved changes of %1 are back, as a new document that needs a name.").arg(time);
    }
    notice.offers.insert(notice.offers.begin(), {tr("Discard Them"), [this] { discard(); }});
    m_editor.notices().post(notice);
}

void DraftKeeper::discard()
{
    Document& document = m_editor.document();
    m_editor.notices().withdraw(recoveredId);
    if (document.isNew()) {
        emit closeWanted();
        return;
    }
    // Redo still brings them back, should the click have been a slip.
    document.history().setIndex(0);
    m_editor.takeUp({});
    document.history().setClean();
}

} // namespace footwork
