#pragma once

#include "editor/shell/one_shot_timer.h"
#include "editor/theme/gesture.h"

#include <QFileSystemWatcher>

namespace footwork::theme {

/// Reads again what other programs change: the document's themes, and all that its scene was made from.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    DiskWatch(ThemeDocument& document, Rehearsal& rehearsal, Gesture& gesture);

private:
    QSet<QString> themeFiles() const;
    void watch();
    void note(const QString& path);
    void reload();

    ThemeDocument& m_document;
    Rehearsal& m_rehearsal;
    Gesture& m_gesture;
    QFileSystemWatcher m_watcher;
    QSet<QString> m_changed;
    /// A program may write a file in several steps.
    OneShotTimer m_delay{std::chrono::milliseconds(150)};
};

} // namespace footwork::theme
