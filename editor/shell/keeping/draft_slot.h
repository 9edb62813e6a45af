#pragma once

#include "editor/shell/keeping/draft.h"

#include <QLockFile>

namespace footwork {

/// The files that hold one document's draft. A slot is locked for as long as its owner lives, so one that can be
/// claimed was left by a Footwork that ended without warning.
class DraftSlot {
public:
    /// A new one, which makes no file until it is written.
    static std::shared_ptr<DraftSlot> createIn(const QString& folder);
    /// The abandoned slots whose drafts are wanted, the latest first. `isWanted` sees a draft without its bytes.
    static std::vector<std::shared_ptr<DraftSlot>> claimIn(const QString& folder,
                                                           const std::function<bool(const Draft&)>& isWanted);
    /// Removes the temporary files that interrupted saves have left among the user's own.
    static void tidyAfterSavesIn(const QString& folder);

    explicit DraftSlot(const QString& stem);

    std::optional<Draft> read() const { return readDraft(draftFile()); }
    std::optional<Draft> readHeader() const { return readDraftHeader(draftFile()); }
    /// For one thread at a time. Throws a Failure.
    void write(const Draft& draft);
    /// These two are for any thread.
    void erase() const;
    /// Notes the files that are about to be saved, or with none that the save is over.
    void noteSaving(const QStringList& paths) const;

private:
    QString draftFile() const { return m_stem + ".draft"; }
    QString savingFile() const { return m_stem + ".saving"; }
    bool lock();

    QString m_stem;
    QLockFile m_lock;
};

} // namespace footwork
