#pragma once

#include "editor/shell/keeping/backups.h"
#include "editor/shell/workspace.h"

namespace footwork {

class DraftSlot;
class MainWindow;

/// Sees that no work is lost: gives each of a window's editors its draft, its backups and a watch on its file.
class Safekeeping : public QObject {
    Q_OBJECT

public:
    Safekeeping(MainWindow& window, const QString& dataFolder);

    void guard(Editor& editor);
    /// The user has chosen not to save the editor's work.
    static void giveUp(Editor& editor);
    /// Must come before the editor is destroyed. Its draft stays unless it was given up.
    static void unguard(Editor& editor);

    /// Brings back the work that was left on the editor's document. Any second draft of it gets a tab of its own.
    void recover(Editor& editor);
    /// Opens all that was left.
    void recoverAll();
    /// Says that work was left on documents which are not open, if any was.
    void offerAll();

    void showVersions(Editor& editor);

private:
    /// These two are false when another editor holds a draft.
    bool recoverUnlessHeld(Editor& editor);
    bool recoverAllUnlessHeld();
    void recoverInto(Editor& editor, const std::shared_ptr<DraftSlot>& slot);
    void recoverAsNew(const std::shared_ptr<DraftSlot>& slot);

    MainWindow& m_window;
    QString m_draftFolder;
    Backups m_backups;
    QThreadPool m_draftQueue;
};

} // namespace footwork
