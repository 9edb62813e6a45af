#pragma once

#include "editor/shell/editor.h"

#include <QTabWidget>

namespace footwork {

/// A tab for each editor, named after its document.
class DocumentTabs : public QTabWidget {
public:
    DocumentTabs();

    /// Null when there is no such tab.
    Editor* editorAt(int index) const { return static_cast<Editor*>(widget(index)); }
    QList<Editor*> editors() const;

    /// False if the file is not open.
    bool showTabOf(const QString& path);
    /// After the last comes the first.
    void step(int steps);
    /// Gives each tab a name that no other has, and a star while it has unsaved work.
    void showNames();
};

} // namespace footwork
