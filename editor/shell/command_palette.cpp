#include "editor/shell/command_palette.h"

#include "editor/shell/actions.h"
#include "editor/shell/appearance.h"
#include "editor/shell/keys/key_map.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QTreeWidget>

namespace footwork {
namespace {

constexpr int idRole = Qt::UserRole + 1;

/// Lower for a name with the words in the order typed, and then for one with less that was not asked for.
std::pair<bool, qsizetype> rankOf(const QString& name, const QString& search)
{
    qsizetype place = 0;
    const bool isInOrder = std::ranges::all_of(search.split(' '), [&](const QString& word) {
        place = name.indexOf(word, place, Qt::CaseInsensitive);
        return place >= 0;
    });
    return {!isInOrder, name.size()};
}

} // namespace

CommandPalette::CommandPalette(const QList<QAction*>& menus, QWidget* parent)
    : QDialog(parent, Qt::Popup), m_search(new QLineEdit), m_list(new QTreeWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    m_search->setPlaceholderText(tr("Type a command"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    // A pop-up has no window frame to set it off from what is under it.
    auto* frame = new QFrame;
    frame->setFrameStyle(QFrame::Box | QFrame::Plain);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(frame);
    auto* rows = new QVBoxLayout(frame);
    rows->setContentsMargins(spacing::medium, spacing::medium, spacing::medium, spacing::medium);
    rows->addWidget(m_search);
    rows->addWidget(m_list);

    addCommands(menus, {});
    m_noMatch = new QTreeWidgetItem(m_list, {tr("No command matches.")});
    m_noMatch->setFlags({});
    filter({});
    connect(m_search, &QLineEdit::textChanged, this, &CommandPalette::filter);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::runCurrent);
    resize(560, 400);
    move(parent->mapToGlobal(QPoint((parent->width() - width()) / 2, 4 * spacing::large)));
    m_search->setFocus();
}

void CommandPalette::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        runCurrent();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        QTreeWidgetItem* current = m_list->currentItem();
        if (QTreeWidgetItem* next = key == Qt::Key_Up ? m_list->itemAbove(current) : m_list->itemBelow(current)) {
            m_list->setCurrentItem(next);
        }
    } else {
        QDialog::keyPressEvent(event);
    }
}

void CommandPalette::addCommands(const QList<QAction*>& actions, const QString& path)
{
    for (QAction* action : actions) {
        if (const QMenu* menu = action->menu()) {
            addCommands(menu->actions(), path + plainText(*action) + " › ");
        } else if (!action->isSeparator() && action->isEnabled() && action->isVisible()) {
            auto* item = new QTreeWidgetItem(
                m_list, {path + plainText(*action), action->shortcut().toString(QKeySequence::NativeText)});
            item->setData(0, Qt::UserRole, QVariant::fromValue(action));
            item->setData(0, idRole, action->objectName());
            item->setForeground(1, palette().placeholderText());
        }
    }
}

void CommandPalette::filter(const QString& search)
{
    // Ids are English, as the manual is.
    QTreeWidgetItem* best = showMatches(search, Qt::DisplayRole);
    best = best ? best : showMatches(search, idRole);
    m_noMatch->setHidden(best != nullptr);
    m_list->setCurrentItem(best);
}

QTreeWidgetItem* CommandPalette::showMatches(const QString& search, int role)
{
    QTreeWidgetItem* best = nullptr;
    for (int row = 0; row < m_list->indexOfTopLevelItem(m_noMatch); ++row) {
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        item->setHidden(!hasAllWords(item->data(0, role).toString(), search));
        if (!item->isHidden() &&
            (!best || (!search.trimmed().isEmpty() && rankOf(item->text(0), search) < rankOf(best->text(0), search)))) {
            best = item;
        }
    }
    return best;
}

void CommandPalette::runCurrent()
{
    if (const QTreeWidgetItem* item = m_list->currentItem(); item && item != m_noMatch) {
        QMetaObject::invokeMethod(item->data(0, Qt::UserRole).value<QAction*>(), &QAction::trigger,
                                  Qt::QueuedConnection);
        close();
    }
}

} // namespace footwork
