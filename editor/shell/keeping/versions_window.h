#pragma once

#include "editor/shell/editor.h"
#include "editor/shell/keeping/backups.h"
#include "editor/shell/worker.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPlainTextEdit;

namespace footwork {

/// Lists a document's file and its backups, shows how each differs from the document, and restores one.
class VersionsWindow : public QDialog {
    Q_OBJECT

public:
    VersionsWindow(Editor& editor, const Backups& backups);

private:
    void makeParts();
    void list();
    void compare();
    void restore();
    const Backup* chosen() const;

    Editor& m_editor;
    const Backups& m_backups;
    std::vector<Backup> m_versions; ///< One for each row.
    QListWidget* m_list;
    QLabel* m_caption;
    QPlainTextEdit* m_changes;
    QPushButton* m_restore;
    Worker m_worker;
};

} // namespace footwork
