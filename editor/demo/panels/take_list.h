#pragma once

#include "editor/demo/demo_editor.h"

#include <QWidget>

class QTreeWidget;

namespace footwork::demo {

/// The level's takes: to name, to show as ghosts, and to use whole or in part.
class TakeList : public QWidget {
    Q_OBJECT

public:
    explicit TakeList(DemoEditor& editor);

    const QList<QAction*>& menuActions() const { return m_actions; }

private:
    void follow();
    void enableActions();
    std::size_t current() const;
    void use();
    void splice();
    void remove();

    DemoEditor& m_editor;
    DemoState& m_state;
    NoticeBar& m_notices;
    QTreeWidget* m_list;
    QList<QAction*> m_actions; ///< The first keeps a take, and the rest need one.
};

} // namespace footwork::demo
