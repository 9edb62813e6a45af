#include "editor/shell/problems_view.h"

#include "core/text/text.h"
#include "editor/shell/icons.h"

#include <QAction>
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

/// Of a thousand rows only a few are ever drawn, so all but their texts is made when it is asked for.
class ProblemItem : public QTreeWidgetItem {
public:
    ProblemItem(const Diagnostic& problem, const QString& file)
        : QTreeWidgetItem({problem.line > 0 ? file + ':' + QString::number(problem.line) : file, problem.message,
                           problem.fix ? problem.fix->label : QString()}),
          m_problem{problem.severity, problem.code, problem.message, problem.file, problem.line, problem.column}
    {
    }

    QVariant data(int column, int role) const override
    {
        if (column == Place && role == Qt::DecorationRole) {
            return severityIcon(m_problem.severity);
        }
        if (column == Place && role == Qt::AccessibleTextRole) {
            return m_problem.toString();
        }
        if (column == Message && role == Qt::ToolTipRole) {
            return plainToolTip(m_problem.toString());
        }
        if (column == FixLink && role == Qt::ToolTipRole && !text(column).isEmpty()) {
            return QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText);
        }
        if (column == FixLink && role == Qt::FontRole) {
            QFont link;
            link.setUnderline(true);
            return link;
        }
        return QTreeWidgetItem::data(column, role);
    }

private:
    Diagnostic m_problem; ///< Without its fix, which may be large.
};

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
    for (const bool wantsFix : {false, true}) {
        auto* action = new QAction(this);
        const Qt::KeyboardModifiers held = wantsFix ? Qt::ControlModifier : Qt::NoModifier;
        action->setShortcuts({held | Qt::Key_Return, held | Qt::Key_Enter});
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this, [this, wantsFix] { choose(currentItem(), wantsFix); });
        addAction(action);
    }
    rebuild();
}

void ProblemsView::rebuild()
{
    const int scroll = verticalScrollBar()->value();
    const int current = currentIndex().row();
    clear();
    QList<QTreeWidgetItem*> items;
    for (const Diagnostic& problem : m_editor.document().problems()) {
        items.push_back(new ProblemItem(problem, shortNameOf(problem.file, m_editor.document())));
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
