#pragma once

#include "editor/shell/document.h"
#include "editor/shell/empty_hint.h"

#include <QTreeWidget>

namespace footwork {

/// A document's problems, each with its place and, where there is one, its fix.
class ProblemsView : public WithEmptyHint<QTreeWidget> {
public:
    explicit ProblemsView(Document& document);

private:
    void rebuild();
    void fix(QTreeWidgetItem* item);

    Document& m_document;
};

} // namespace footwork
