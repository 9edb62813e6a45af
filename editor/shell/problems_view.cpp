#include "editor/shell/problems_view.h"

#include "core/text/text.h"
#include "editor/shell/icons.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QScrollBar>

namespace footwork {
namespace {

enum Column { Place, Message, FixLink, ColumnCount };

/// With its folder, where the document has several and the name alone does not tell which.
QString shortNameOf(const QString& path, const Document& document)
{
    const QFileInfo file(path);
    const QString folder = file.path().section('/', -1);
    const bool isInSubfolder = file.path().startsWith(document.path() + '/');
    return isInSubfolder && folder.compare(file.completeBaseName(), Qt::CaseInsensitive) != 0
               ? folder + '/' + file.fileName()
               : file.fileName();
}

} // namespace

ProblemsView::ProblemsView(Editor& editor)
    : WithEmptyHint(Text::tr("No problems: the game reads this file as it is written.")), m_editor(editor)
{
    setColumnCount(ColumnCount);
    setHeaderHidden(true);
    setFocusPolicy(Qt::TabFocus);
    setIndentation(spacing::small);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setSectionResizeMode(Message, QHeaderView::Stretch);
    connect(&editor.document(), &Document::problemsChanged, this, &ProblemsView::rebuild);
    connect(this, &QTreeWidget::itemClicked, this,
            [this](QTreeWidgetItem* item, int column) { choose(item, column == FixLink); });
    addAction(Text::tr("Fix"), Qt::Key_Return, this, [this] {
        choose(currentItem(), true);
    })->setShortcutContext(Qt::WidgetShortcut);
    rebuild();
}

/// One file mostly has none or a few, and needs the height for itself. A folder of them is opened to be checked.
QSize ProblemsView::sizeHint() const
{
    return QSize(20, QFileInfo(m_editor.document().path()).isDir() ? 14 : 6) * fontMetrics().height();
}

void ProblemsView::rebuild()
{
    const int scroll = verticalScrollBar()->value();
    const int current = currentIndex().row();
    clear();
    QFont link = font();
    link.setUnderline(true);
    QList<QTreeWidgetItem*> items;
    for (const Diagnostic& problem : m_editor.document().problems()) {
        const QString file = shortNameOf(problem.file, m_editor.document());
        auto* item =
            new QTreeWidgetItem({problem.line > 0 ? QString("%1:%2").arg(file, QString::number(problem.line)) : file,
                                 problem.message, problem.fix ? problem.fix->label : QString()});
        item->setIcon(Place, severityIcon(problem.severity));
        item->setData(Place, Qt::AccessibleTextRole, problem.toString());
        item->setToolTip(Message, plainToolTip(problem.toString()));
        item->setFont(FixLink, link);
        items.push_back(item);
    }
    addTopLevelItems(items);
    // Measuring a thousand rows would take longer than all the rest.
    for (const Column column : {Place, FixLink}) {
        const auto longest = std::ranges::max_element(
            items, {}, [column](const QTreeWidgetItem* item) { return item->text(column).size(); });
        const int width = longest == items.end() ? 0 : sizeHintForIndex(indexFromItem(*longest, column)).width();
        setColumnWidth(column, width + spacing::large);
    }
    setCurrentItem(topLevelItem(current));
    doItemsLayout();
    verticalScrollBar()->setValue(scroll);
}

void ProblemsView::choose(QTreeWidgetItem* item, bool wantsFix)
{
    const int index = indexOfTopLevelItem(item);
    if (index < 0) {
        return;
    }
    // A copy, since either may change the list.
    const Diagnostic problem = m_editor.document().problems().at(static_cast<std::size_t>(index));
    if (wantsFix && problem.fix) {
        m_editor.document().fix(problem);
    } else {
        m_editor.showProblem(problem);
    }
}

} // namespace footwork
