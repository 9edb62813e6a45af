#pragma once

#include "editor/shell/editor.h"
#include "editor/shell/one_shot_timer.h"

#include <QFileSystemWatcher>

namespace footwork {

/// Follows what other programs do to an editor's file: loads their changes, or asks while there are unsaved edits.
/// It is a child of the editor.
class FileWatch : public QObject {
    Q_OBJECT

public:
    explicit FileWatch(Editor& editor);

signals:
    void compareWanted();

private:
    void watch();
    void check();
    void reportMissing();
    void reload();

    Editor& m_editor;
    QFileSystemWatcher m_watcher;
    /// A program may write a file in several steps.
    OneShotTimer m_quiet{std::chrono::milliseconds(150)};
    /// While the file is missing: the step of the history that it held.
    std::optional<int> m_lostStep;
};

} // namespace footwork
