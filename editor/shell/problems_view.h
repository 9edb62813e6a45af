#pragma once

#include "editor/shell/editor.h"
#include "editor/shell/empty_hint.h"

#include <QTreeWidget>

namespace footwork {

/// The problems of an editor's document. A click goes to one's place, or makes its fix.
class ProblemsView : public WithEmptyHint<QTreeWidget> {
public:
    explicit ProblemsView(Editor& editor);

    QSize sizeHint() const override { return QSize(20, 14) * fontMetrics().height(); }

protected:
    /// After the first click another problem may lie under the pointer.
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}

private:
    void rebuild();
    void choose(QTreeWidgetItem* item, bool wantsFix);

    Editor& m_editor;
};

} // namespace footwork
