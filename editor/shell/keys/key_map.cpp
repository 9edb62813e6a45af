#include "editor/shell/keys/key_map.h"

#include "editor/shell/actions.h"
#include "editor/shell/editor_kind.h"
#include "editor/shell/keys/presets.h"

#include <QMenu>
#include <QMenuBar>

namespace footwork {
namespace {

constexpr const char* ownKeysProperty = "ownKeys";

/// Each entry is `scope/id=keys`.
Setting<QStringList> customKeys()
{
    return {"keys/custom", {}};
}

Keys parsed(const QString& text)
{
    Keys keys = QKeySequence::listFromString(text);
    keys.removeIf([](const QKeySequence& key) { return key.isEmpty() || key[0].key() == Qt::Key_unknown; });
    return keys;
}

/// The commands that the editor or one of its panels made.
QList<QAction*> actionsOf(const Editor& editor)
{
    QList<QAction*> actions = editor.findChildren<QAction*>();
    for (const Panel& panel : editor.chrome().panels) {
        actions += panel.widget->findChildren<QAction*>();
    }
    return actions;
}

void listMenus(const QList<QAction*>& actions, const QString& path, std::vector<BoundCommand>& commands)
{
    for (QAction* action : actions) {
        if (const QMenu* menu = action->menu()) {
            listMenus(menu->actions(), path + plainText(*action) + " › ", commands);
        } else {
            commands.push_back({action, action->objectName(), path + plainText(*action)});
        }
    }
}

void setKeys(QAction& action, const Keys& keys)
{
    if (keys != action.shortcuts()) {
        const QString tip = action.toolTip().remove(keyNote({&action}));
        action.setShortcuts(keys);
        action.setToolTip(tip + keyNote({&action}));
    }
}

/// The widget that has to have the keyboard for the action's keys to work, or null if any will do.
const QObject* homeOf(const QAction& action)
{
    if (action.shortcutContext() != Qt::WidgetShortcut) {
        return nullptr;
    }
    return action.associatedObjects().value(0);
}

/// Null until the widget is in the window.
const KeyMap* keyMapOf(const QWidget& widget)
{
    return widget.parentWidget() ? keyMapOf(*widget.parentWidget()) : widget.findChild<KeyMap*>();
}

class KeyFollower : public QObject {
public:
    KeyFollower(QWidget& widget, std::function<void()> describe) : QObject(&widget), m_describe(std::move(describe)) {}

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::Hide) {
            disconnect(m_following);
        } else if (event->type() == QEvent::Show) {
            if (const KeyMap* map = keyMapOf(*static_cast<QWidget*>(watched))) {
                disconnect(m_following);
                m_following = connect(map, &KeyMap::changed, this, m_describe);
                m_describe();
            }
        }
        return false;
    }

private:
    std::function<void()> m_describe;
    QMetaObject::Connection m_following;
};

} // namespace

KeyMap::KeyMap(Settings& settings, QObject* parent) : QObject(parent), m_settings(settings)
{
    connect(&settings, &Settings::changed, this, &KeyMap::followSettings);
    followSettings();
}

void KeyMap::adopt(const QMenuBar& menus, const Editor* editor)
{
    const QList<QAction*> owned = editor ? actionsOf(*editor) : QList<QAction*>();
    m_commands.clear();
    listMenus(menus.actions(), {}, m_commands);
    listMenus(editor ? editor->chrome().toolBarActions : QList<QAction*>(), {}, m_commands);
    for (QAction* action : owned) {
        if (!action->shortcuts().isEmpty() || action->property(ownKeysProperty).isValid()) {
            m_commands.push_back({action, action->objectName(), plainText(*action)});
        }
    }
    QSet<const QAction*> seen;
    std::erase_if(m_commands, [&](const BoundCommand& command) {
        const bool isRepeated = seen.contains(command.action);
        seen.insert(command.action);
        return isRepeated || command.id.isEmpty();
    });
    const QString scope = editor ? kindOf(*editor) + '/' : QString();
    for (BoundCommand& command : m_commands) {
        command.id.prepend(owned.contains(command.action) ? scope : "window/");
        if (!command.action->property(ownKeysProperty).isValid()) {
            command.action->setProperty(ownKeysProperty, QVariant::fromValue(command.action->shortcuts()));
        }
    }
    apply();
}

void KeyMap::rebind(const BoundCommand& command, const Keys& keys)
{
    QMap<QString, QString> custom = m_custom;
    custom[command.id] = QKeySequence::listToString(keys);
    store(custom);
}

void KeyMap::reset(const BoundCommand& command)
{
    QMap<QString, QString> custom = m_custom;
    custom.remove(command.id);
    store(custom);
}

void KeyMap::resetAll()
{
    store({});
}

std::vector<const BoundCommand*> KeyMap::rivalsOf(const BoundCommand& command) const
{
    std::vector<const BoundCommand*> rivals;
    const Keys keys = command.action ? command.action->shortcuts() : Keys();
    for (const BoundCommand& other : m_commands) {
        if (keys.isEmpty() || !other.action || other.action == command.action) {
            continue;
        }
        const Keys others = other.action->shortcuts();
        if (std::ranges::find_first_of(keys, others) != keys.end()) {
            const QObject* home = homeOf(*command.action);
            if (const QObject* otherHome = homeOf(*other.action); !home || !otherHome || home == otherHome) {
                rivals.push_back(&other);
            }
        }
    }
    return rivals;
}

void KeyMap::store(const QMap<QString, QString>& custom)
{
    QStringList entries;
    for (const auto& [id, keys] : custom.asKeyValueRange()) {
        entries += id + '=' + keys;
    }
    m_settings.set(customKeys(), entries);
}

void KeyMap::followSettings()
{
    QMap<QString, QString> custom;
    for (const QString& entry : m_settings.get(customKeys())) {
        custom[entry.section('=', 0, 0).trimmed()] = entry.section('=', 1).trimmed();
    }
    if (const QString& preset = chosenKeyPreset(m_settings).id; preset != m_preset || custom != m_custom) {
        m_preset = preset;
        m_custom = custom;
        apply();
    }
}

void KeyMap::apply()
{
    const QHash<QString, QString>& preset = chosenKeyPreset(m_settings).keys;
    Keys claimed;
    for (const BoundCommand& command : m_commands) {
        claimed += preset.contains(command.id) ? parsed(preset[command.id]) : Keys();
    }
    for (const BoundCommand& command : m_commands) {
        if (!command.action) {
            continue;
        }
        auto keys = command.action->property(ownKeysProperty).value<Keys>();
        keys.removeIf([&](const QKeySequence& key) { return claimed.contains(key); });
        if (isCustom(command) || preset.contains(command.id)) {
            keys = parsed(m_custom.value(command.id, preset.value(command.id)));
        }
        setKeys(*command.action, keys);
    }
    emit changed();
}

QString keyNote(const QList<QAction*>& actions)
{
    QStringList names;
    for (const QAction* action : actions) {
        names += action->shortcut().toString(QKeySequence::NativeText);
    }
    names.removeAll({});
    return names.isEmpty() ? QString() : " (" + names.join(", ") + ')';
}

QString keysText(const QAction& action)
{
    return QKeySequence::listToString(action.shortcuts(), QKeySequence::NativeText);
}

bool hasAllWords(const QString& text, const QString& search)
{
    // Names have the printer's apostrophe, and keyboards the straight one.
    const auto typed = [](QString words) { return words.replace(u'’', u'\''); };
    return std::ranges::all_of(typed(search).split(' '), [name = typed(text)](const QString& word) {
        return name.contains(word, Qt::CaseInsensitive);
    });
}

QString keyOf(const QWidget& widget, const QString& id)
{
    if (const KeyMap* map = keyMapOf(widget)) {
        for (const BoundCommand& command : map->commands()) {
            if (const QAction* action = command.action; action && action->objectName() == id) {
                return action->shortcut().isEmpty() ? KeyMap::tr("“%1”").arg(command.name)
                                                    : action->shortcut().toString(QKeySequence::NativeText);
            }
        }
    }
    return {};
}

void followKeys(QWidget& widget, std::function<void()> describe)
{
    widget.installEventFilter(new KeyFollower(widget, std::move(describe)));
}

void tellKeys(QWidget& widget, const QString& text, const QList<QAction*>& actions)
{
    widget.setAccessibleName(text);
    const auto follow = [&widget, text, actions] { widget.setToolTip(text + keyNote(actions)); };
    for (const QAction* action : actions) {
        QObject::connect(action, &QAction::changed, &widget, follow);
    }
    follow();
}

} // namespace footwork
