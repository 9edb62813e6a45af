#include "editor/shell/keys/key_editor.h"

#include "editor/shell/appearance.h"
#include "editor/shell/icons.h"
#include "editor/shell/keys/presets.h"
#include "editor/shell/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTreeWidget>

namespace footwork {
namespace {

enum Column { NameColumn, KeysColumn, NoteColumn };

QString namesOf(const std::vector<const BoundCommand*>& commands)
{
    QStringList names;
    for (const BoundCommand* command : commands) {
        names += command->name.section(" › ", -1);
    }
    return names.join(", ");
}

QPushButton* makeButton(const char* name, const QString& text)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

} // namespace

KeyEditor::KeyEditor(KeyMap& map, Settings& settings, QWidget* parent)
    : QDialog(parent),
      m_map(map),
      m_search(searchField(tr("Search for a command, a key, or “conflict”"))),
      m_list(new QTreeWidget),
      m_message(hintLabel()),
      m_resolve(makeButton("resolve", tr("&Keep It for This One")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Keys"));
    m_list->setAccessibleName(tr("Keys"));
    m_list->setHeaderLabels({tr("Command"), tr("Keys"), {}});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->header()->resizeSection(NameColumn, 370);
    m_list->header()->resizeSection(KeysColumn, 180);
    m_message->setObjectName("message");
    m_message->setMinimumHeight(2 * fontMetrics().lineSpacing());

    auto* top = new QHBoxLayout;
    top->addWidget(m_search, 1);
    top->addWidget(plainLabel(tr("Preset")));
    top->addWidget(makePresetList(settings));
    auto* remark = new QHBoxLayout;
    remark->addWidget(m_message, 1);
    remark->addWidget(m_resolve);
    auto* rows = new QVBoxLayout(this);
    rows->addLayout(top);
    rows->addWidget(m_list, 1);
    rows->addLayout(remark);
    rows->addLayout(makeButtons());

    connect(m_search, &QLineEdit::textChanged, this, &KeyEditor::filter);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { capture(Capture::Replacing); }, Qt::QueuedConnection);
    connect(m_list, &QTreeWidget::itemActivated, this, [this] { capture(Capture::Replacing); }, Qt::QueuedConnection);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &KeyEditor::describeCurrent);
    connect(m_resolve, &QPushButton::clicked, this, &KeyEditor::takeFromRivals);
    connect(&map, &KeyMap::changed, this, &KeyEditor::fill);
    fill();
    filter();
    resize(820, 560);
    m_search->setFocus();
}

bool KeyEditor::event(QEvent* event)
{
    if (m_capture != Capture::None && event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    if (m_capture != Capture::None && event->type() == QEvent::KeyPress) {
        take(*static_cast<QKeyEvent*>(event));
        return true;
    }
    if (event->type() == QEvent::FocusOut) {
        m_capture = Capture::None;
        describeCurrent();
    }
    return QDialog::event(event);
}

QComboBox* KeyEditor::makePresetList(Settings& settings)
{
    auto* list = new QComboBox;
    list->setObjectName("preset");
    list->setAccessibleName(tr("Preset"));
    for (const KeyPreset& preset : keyPresets()) {
        list->addItem(preset.name, preset.id);
    }
    list->setCurrentIndex(list->findData(chosenKeyPreset(settings).id));
    connect(list, &QComboBox::currentIndexChanged, this,
            [list, &settings] { chooseKeyPreset(settings, list->currentData().toString()); });
    return list;
}

QLayout* KeyEditor::makeButtons()
{
    auto* row = new QHBoxLayout;
    const auto add = [this, row](const char* name, const QString& text, const auto& run) {
        QPushButton* button = makeButton(name, text);
        connect(button, &QPushButton::clicked, this, run);
        row->addWidget(button);
        return button;
    };
    m_commandButtons = {add("set", tr("&Set Key"), [this] { capture(Capture::Replacing); }),
                        add("add", tr("&Add Key"), [this] { capture(Capture::Adding); }),
                        add("clear", tr("&No Key"), [this] { m_map.rebind(*current(), {}); }),
                        add("reset", tr("&Reset"), [this] { m_map.reset(*current()); })};
    row->addStretch();
    add("resetAll", tr("Reset A&ll…"), [this] {
        if (QMessageBox::question(this, windowTitle(), tr("Give every command the preset’s keys again?"),
                                  QMessageBox::Reset | QMessageBox::Cancel) == QMessageBox::Reset) {
            m_map.resetAll();
        }
    });
    add("close", tr("&Close"), [this] { accept(); });
    return row;
}

const BoundCommand* KeyEditor::current() const
{
    const auto row = static_cast<std::size_t>(m_list->indexOfTopLevelItem(m_list->currentItem()));
    return row < m_map.commands().size() && m_map.commands()[row].action ? &m_map.commands()[row] : nullptr;
}

void KeyEditor::fill()
{
    while (m_list->topLevelItemCount() > std::ssize(m_map.commands())) {
        delete m_list->takeTopLevelItem(m_list->topLevelItemCount() - 1);
    }
    for (int row = 0; const BoundCommand& command : m_map.commands()) {
        QTreeWidgetItem* item =
            row < m_list->topLevelItemCount() ? m_list->topLevelItem(row) : new QTreeWidgetItem(m_list);
        ++row;
        const QString rivals = namesOf(m_map.rivalsOf(command));
        const QString origin = m_map.isCustom(command) ? tr("Changed") : QString();

        item->setText(NameColumn, command.name);
        item->setToolTip(NameColumn, plainToolTip(command.name + '\n' + command.id));
        item->setText(KeysColumn, command.action ? keysText(*command.action) : QString());
        item->setText(NoteColumn, rivals.isEmpty() ? origin : tr("Conflict with %1").arg(rivals));
        item->setIcon(NoteColumn, rivals.isEmpty() ? QIcon() : severityIcon(Severity::Warning));
    }
    describeCurrent();
}

void KeyEditor::filter()
{

    QTreeWidgetItem* first = nullptr;
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        const QString text = item->text(NameColumn) + ' ' + item->text(KeysColumn) + ' ' + item->text(NoteColumn);
        item->setHidden(!hasAllWords(text, m_search->text()));
        first = first || item->isHidden() ? first : item;
    }
    m_list->setCurrentItem(first);
}

void KeyEditor::describeCurrent()
{
    const BoundCommand* command = current();
    const QString rivals = command ? namesOf(m_map.rivalsOf(*command)) : QString();
    for (QPushButton* button : m_commandButtons) {
        button->setEnabled(command != nullptr);
    }
    m_resolve->setVisible(!rivals.isEmpty() && m_capture == Capture::None);
    m_message->setForegroundRole(m_capture == Capture::None && rivals.isEmpty() ? QPalette::PlaceholderText
                                                                                : QPalette::Link);
    if (command && m_capture != Capture::None) {
        m_message->setText(tr("Press the key for %1. Esc leaves it as it is.").arg(namesOf({command})));
    } else if (!rivals.isEmpty()) {
        m_message->setText(tr("It shares a key with %1, so that key does nothing.").arg(rivals));
    } else {
        m_message->setText(tr("Press Enter or double-click to set a key. These are the commands of the kind of "
                              "document that is in front; each kind keeps its own keys."));
    }
}

void KeyEditor::capture(Capture mode)
{
    if (current()) {
        setFocus();
        m_capture = mode;
        describeCurrent();
    }
}

void KeyEditor::take(const QKeyEvent& event)
{
    const int key = event.key();
    const bool isModifier = (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr;
    if (isModifier || key == 0 || key == Qt::Key_unknown || event.isAutoRepeat()) {
        return;
    }
    if (const BoundCommand* command = current(); command && key != Qt::Key_Escape) {
        const QKeySequence pressed(QKeyCombination(event.modifiers() & ~Qt::KeypadModifier,
                                                   key == Qt::Key_Backtab ? Qt::Key_Tab : static_cast<Qt::Key>(key)));
        Keys keys = m_capture == Capture::Adding ? command->action->shortcuts() : Keys();
        keys.removeAll(pressed);
        m_map.rebind(*command, keys << pressed);
    }
    m_list->setFocus();
}

void KeyEditor::takeFromRivals()
{
    const BoundCommand& command = *current();
    for (const BoundCommand* rival : m_map.rivalsOf(command)) {
        Keys keys = rival->action->shortcuts();
        keys.removeIf([&](const QKeySequence& key) { return command.action->shortcuts().contains(key); });
        m_map.rebind(*rival, keys);
    }
}

} // namespace footwork
