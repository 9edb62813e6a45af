#pragma once

#include "editor/demo/demo_document.h"

#include <QWidget>

class QLineEdit;
class QListView;

namespace footwork::demo {

/// The file's levels with their thumbnails, under a search field.
class LevelList : public QWidget {
    Q_OBJECT

public:
    explicit LevelList(DemoDocument& document);

    /// Add, rename and remove.
    const QList<QAction*>& menuActions() const { return m_actions; }

signals:
    /// The user has chosen, and the keyboard can go back to the level.
    void finished();
    /// It has to be seen for a name to be typed in it.
    void wanted();
    void levelAdded();

private:
    QLayout* makeButtons(DemoDocument& document, QLineEdit* search, QListView* list);

    QList<QAction*> m_actions;
};

} // namespace footwork::demo
