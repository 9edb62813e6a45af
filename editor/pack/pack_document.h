#pragma once

#include "core/chart/pack/pack_edits.h"
#include "editor/shell/document.h"
#include "editor/shell/notice_bar.h"
#include "editor/shell/worker.h"

namespace footwork {

/// A pack's songs and its Pack.ini, with one history. Its path is that of the folder.
class PackDocument : public Document {
    Q_OBJECT

public:
    using Songs = PackEdits::Songs;
    /// It may run later, on another thread.
    using MakeEdit = std::function<PackChange(const PackEdits&)>;

    /// Of its contents.
    static constexpr const char* format = "pack";

    PackDocument(const QString& folder, const BackgroundSearch& search, NoticeBar& notices);

    const Pack& pack() const { return m_pack; }
    const AudioTools& audio() const { return m_context.audio; }
    /// False until the folder has been read once.
    bool isRead() const { return m_isRead; }

    /// Twins included. While there are any, the problems are theirs alone.
    const Songs& chosen() const { return m_chosen; }
    void choose(Songs songs);

    /// Reads what has changed on disk, in the background.
    void rescan();
    /// Makes the edit as one step of the history, and says which songs it had to leave out. One of many songs is made
    /// in the background, and later ones wait their turn.
    void edit(const QString& label, std::size_t songCount, const MakeEdit& make);

    QString suffix() const override;
    std::function<Contents()> snapshot() const override;
    /// Waits until the folder has been read.
    void restore(const Contents& contents, const QString& label) override;
    void fix(const Diagnostic& problem) override;

signals:
    void changed();
    void chosenChanged();

protected:
    SharedBytes write(const QString& path) override;
    std::vector<Replaced> replacedBySaving(const QString& path) const override;

private:
    class Step;

    struct PendingEdit {
        QString label;
        MakeEdit make;
    };

    void startPendingEdit();
    /// For when the pack changes under it. The next rescan starts it again.
    void interruptPendingEdit();
    void reportCancelling();
    /// False when the job failed or was cancelled.
    bool run(const QString& text, const std::function<void(Progress&)>& job);
    void take(Pack pack);
    void push(const QString& label, PackChange change);
    void reloadConflicts();
    void reportConflicts();
    void listProblems();

    NoticeBar& m_notices;
    CheckContext m_context;
    Pack m_pack;
    Songs m_chosen;
    bool m_isRead = false;
    bool m_isWorking = false;
    Worker m_scanner;
    QList<PendingEdit> m_pending;
    bool m_isEditing = false;
    Worker m_editor;
};

} // namespace footwork
