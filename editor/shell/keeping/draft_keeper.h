#pragma once

#include "editor/shell/editor.h"
#include "editor/shell/keeping/draft_slot.h"
#include "editor/shell/one_shot_timer.h"
#include "editor/shell/worker.h"

namespace footwork {

/// Keeps a draft of an editor's unsaved work, and brings one back. It is a child of the editor.
class DraftKeeper : public QObject {
    Q_OBJECT

public:
    /// `queue` has one thread, so that the files change in the order that was asked.
    DraftKeeper(Editor& editor, QString folder, QThreadPool& queue);

    /// Makes the draft a step of the history, and takes over its slot. Throws a Failure.
    void recover(std::shared_ptr<DraftSlot> slot, const Draft& draft);
    /// The work is saved, or given up.
    void forget();

signals:
    void compareWanted();
    /// The user gives up a document that has no file.
    void closeWanted();

private:
    void follow();
    void keep();
    void announce(const Draft& draft);
    void discard();

    Editor& m_editor;
    QString m_folder;
    QThreadPool& m_queue;
    std::shared_ptr<DraftSlot> m_slot;
    bool m_hasDraft = false;
    QDateTime m_editedAt = QDateTime::currentDateTime();
    /// The queue's: the file's bytes, which take long to digest.
    std::shared_ptr<std::pair<SharedBytes, QByteArray>> m_digest;
    /// With the time to write it, well under the second that may be lost.
    OneShotTimer m_delay{std::chrono::milliseconds(250)};
    Worker m_writer;
};

} // namespace footwork
