#include "editor/shell/help/shortcut_sheet.h"

#include "editor/shell/empty_hint.h"
#include "editor/shell/keys/key_map.h"
#include "editor/shell/widgets.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace footwork {
namespace {

/// Empty for a command of a panel or a tool.
QString menuOf(const BoundCommand& command)
{
    return command.name.contains(" › ") ? command.name.section(" › ", 0, 0) : QString();
}

} // namespace

ShortcutSheet::ShortcutSheet(const KeyMap& keys, QAction& editKeys, QWidget* parent)
    : QDialog(parent),
      m_keys(keys),
      m_search(searchField(tr("Search for a command or a key"))),
      m_list(new WithEmptyHint<QTreeWidget>(tr("No command with a key matches.")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Shortcut Sheet"));
    m_list->setAccessibleName(windowTitle());
    m_list->setHeaderLabels({tr("Command"), tr("Keys")});
    m_list->header()->resizeSection(0, 400);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons->addButton(editKeys.text(), QDialogButtonBox::ActionRole), &QPushButton::clicked, &editKeys,
            &QAction::trigger);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    auto* rows = new QVBoxLayout(this);
    rows->addWidget(m_search);
    rows->addWidget(m_list);
    rows->addWidget(buttons);

    connect(m_search, &QLineEdit::textChanged, this, &ShortcutSheet::fill);
    connect(&keys, &KeyMap::changed, this, &ShortcutSheet::fill);
    fill();
    resize(660, 600);
}

void ShortcutSheet::fill()
{
    m_list->clear();
    QFont bold = font();
    bold.setBold(true);
    QHash<QString, QTreeWidgetItem*> menus;
    // The menus that every program has go last.
    QSet<QString> common;
    std::vector<BoundCommand> commands = m_keys.commands();
    for (const BoundCommand& command : commands) {
        if (command.id.startsWith("window/")) {
            common += menuOf(command);
        }
    }
    std::ranges::stable_partition(commands, [&](const BoundCommand& each) { return !common.contains(menuOf(each)); });
    for (const BoundCommand& command : commands) {
        const QString keys = command.action ? keysText(*command.action) : QString();
        if (keys.isEmpty() || !hasAllWords(command.name + ' ' + keys, m_search->text())) {
            continue;
        }
        const bool isInMenu = !menuOf(command).isEmpty();
        const QString title = isInMenu ? menuOf(command) : tr("Panels and tools");
        QTreeWidgetItem*& menu = menus[title];
        if (!menu) {
            menu = new QTreeWidgetItem(m_list, {title});
            menu->setFont(0, bold);
        }
        menu->addChild(new QTreeWidgetItem({command.name.section(" › ", isInMenu ? 1 : 0), keys}));
    }
    m_list->expandAll();
}

} // namespace footwork
