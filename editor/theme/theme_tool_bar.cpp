#include "editor/theme/theme_tool_bar.h"

#include "core/text/text.h"
#include "editor/shell/actions.h"

#include <QComboBox>
#include <QMenu>

namespace footwork::theme {
namespace {

using Playlist = std::vector<std::string>;

std::vector<Playlist> playlistsOf(const Rehearsal& rehearsal)
{
    std::vector<Playlist> lists;
    if (!rehearsal.element()) {
        return lists;
    }
    lists = {{"On"}, {"Off"}, {"On", "Off"}};
    for (const std::string& command : rehearsal.element()->commands()) {
        if (command != "On" && command != "Off") {
            lists.push_back({command});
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
    const auto follow = [list, &rehearsal, &document = state.document, listed = std::vector<Playlist>()]() mutable {
        if (std::vector<Playlist> lists = playlistsOf(rehearsal); lists != listed) {
            listed = std::move(lists);
            list->clear();
            for (const Playlist& commands : listed) {
                const QString name = commands.front().empty() ? Text::tr("Command") : document.decode(commands.front());
                list->addItem(commands.size() > 1 ? Text::tr("On, then Off") : name);
            }
        }
        const auto current = std::ranges::find(listed, rehearsal.commands());
        list->setCurrentIndex(current == listed.end() ? -1 : static_cast<int>(current - listed.begin()));
    };
    QObject::connect(&rehearsal, &Rehearsal::changed, list, follow);
    QObject::connect(list, &QComboBox::activated, list, [&rehearsal](int index) {
        rehearsal.play(playlistsOf(rehearsal).at(static_cast<std::size_t>(index)));
    });
    return makeListAction(&owner, list, "command", Text::tr("The command to play (F6, F7, F8)"));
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
