#include "editor/shell/problems_view.h"

#include "core/text/text.h"
#include "editor/shell/icons.h"

#include <QFileInfo>
#include <QHeaderView>

namespace footwork {
namespace {

enum Column { Place, Message, FixLink, ColumnCount };

} // namespace

ProblemsView::ProblemsView(Document& document)
    : WithEmptyHint(Text::tr("No problems: the game reads this file as it is written.")), m_document(document)
{
    setColumnCount(ColumnCount);
    setHeaderHidden(true);
    setFocusPolicy(Qt::TabFocus);
    setIndentation(spacing::small);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(Message, QHeaderView::Stretch);
    connect(&document, &Document::problemsChanged, this, &ProblemsView::rebuild);
    const auto fixIfLink = [this](QTreeWidgetItem* item, int column) {
        if (column == FixLink) {
            fix(item);
        }
    };
    connect(this, &QTreeWidget::itemClicked, this, fixIfLink);
    addAction(Text::tr("Fix"), Qt::Key_Return, this, [this] {
        fix(currentItem());
    })->setShortcutContext(Qt::WidgetShortcut);
    rebuild();
}

void ProblemsView::rebuild()
{
    clear();
    QFont link = font();
    link.setUnderline(true);
    QList<QTreeWidgetItem*> items;
    for (const Diagnostic& problem : m_document.problems()) {
        const QString file = QFileInfo(problem.file).fileName();
        auto* item =
            new QTreeWidgetItem({problem.line > 0 ? QString("%1:%2").arg(file, QString::number(problem.line)) : file,
                                 problem.message, problem.fix ? problem.fix->label : QString()});
        item->setIcon(Place, severityIcon(problem.severity));
        item->setToolTip(Message, plainToolTip(problem.toString()));
        item->setFont(FixLink, link);
        items.push_back(item);
    }
    addTopLevelItems(items);
}

void ProblemsView::fix(QTreeWidgetItem* item)
{
    if (const int index = indexOfTopLevelItem(item); index >= 0) {
        m_document.fix(Diagnostic(m_document.problems().at(static_cast<std::size_t>(index))));
    }
}

} // namespace footwork
