#include "editor/theme/theme_tool_bar.h"

#include "core/text/text.h"
#include "core/theme/edits/lua_edits.h"
#include "editor/shell/actions.h"
#include "editor/shell/keys/key_map.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QMenu>

namespace footwork::theme {
namespace {

using Playlist = std::vector<std::string>;

/// A Lua file's commands, or else the selected actor's, or else those of all.
std::set<std::string> commandNames(const ThemeState& state)
{
    if (state.document.kind() == ThemeDocument::Kind::Lua) {
        return commandsDefinedIn(state.rehearsal.recording()->text->file().text());
    }
    std::set<std::string> names;
    for (const SceneActor& actor : state.rehearsal.recording()->scene().actors) {
        if (actor.element && (!state.selection.actor() || state.selection.actor() == &actor)) {
            const std::vector<std::string> own = actor.element->commands();
            names.insert(own.begin(), own.end());
        }
    }
    return names;
}

std::vector<Playlist> playlistsOf(const ThemeState& state)
{
    if (!state.rehearsal.recording()) {
        return {};
    }
    std::vector<Playlist> lists{{"On"}, {"Off"}, {"On", "Off"}};
    std::set<std::string> names = commandNames(state);
    names.insert(state.rehearsal.commands().front());
    for (const std::string& name : names) {
        if (name != "On" && name != "Off" && (!name.empty() || state.document.kind() == ThemeDocument::Kind::Metrics)) {
            lists.push_back({name});
        }
    }
    return lists;
}

} // namespace

QAction* makeCommandList(QWidget& owner, ThemeState& state)
{
    auto* list = new QComboBox;
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->setMinimumContentsLength(12);
    list->setPlaceholderText(Text::tr("Command"));
    Rehearsal& rehearsal = state.rehearsal;
    const auto follow = [list, &state, &rehearsal, &document = state.document,
                         listed = std::vector<Playlist>()]() mutable {
        if (std::vector<Playlist> lists = playlistsOf(state); lists != listed) {
            listed = std::move(lists);
            list->clear();
            for (const Playlist& commands : listed) {
                const QString name = commands.front().empty() ? Text::tr("Command") : document.decode(commands.front());
                list->addItem(commands.size() > 1 ? Text::tr("On, then Off") : name);
            }
            list->view()->setMinimumWidth(list->view()->sizeHintForColumn(0) + list->height());
        }
        const auto current = std::ranges::find(listed, rehearsal.commands());
        list->setCurrentIndex(current == listed.end() ? -1 : static_cast<int>(current - listed.begin()));
    };
    QObject::connect(&state.selection, &Selection::changed, list, follow);
    QObject::connect(list, &QComboBox::activated, list, [&state, &rehearsal](int index) {
        rehearsal.play(playlistsOf(state).at(static_cast<std::size_t>(index)));
    });
    const QString tip = Text::tr("The command or message to play");
    followKeys(*list, [list, tip, &owner] {
        const auto action = [&](const char* id) { return owner.findChild<QAction*>(id); };
        list->setToolTip(tip + keyNote({action("playback.on"), action("playback.off"), action("playback.onOff")}));
    });
    return makeListAction(&owner, list, "command", tip);
}

QAction* makeMenuList(QWidget& owner, const QMenu& menu)
{
    auto* list = new QComboBox;
    QAction* holder = makeListAction(&owner, list, "", plainText(*menu.menuAction()));
    const QList<QAction*> actions = menu.actions();
    const auto follow = [list, holder, actions, &menu] {
        list->setCurrentIndex(static_cast<int>(std::ranges::find_if(actions, &QAction::isChecked) - actions.begin()));
        holder->setEnabled(menu.menuAction()->isEnabled());
    };
    for (const QAction* action : actions) {
        list->addItem(plainText(*action));
        QObject::connect(action, &QAction::changed, list, follow);
    }
    QObject::connect(menu.menuAction(), &QAction::changed, list, follow);
    QObject::connect(list, &QComboBox::activated, list, [actions](int index) { actions.at(index)->trigger(); });
    follow();
    return holder;
}

} // namespace footwork::theme
