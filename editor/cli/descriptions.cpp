#include "editor/cli/descriptions.h"

namespace footwork {

const std::map<QString, Description>& descriptions()
{
    static const std::map<QString, Description> kinds{
        {"bash", bashCompletion}, {"fish", fishCompletion}, {"man", manPage}, {"zsh", zshCompletion}};
    return kinds;
}

QStringList describedKinds()
{
    QStringList kinds;
    std::ranges::copy(std::views::keys(descriptions()), std::back_inserter(kinds));
    return kinds;
}

QStringList groupsOf(const std::vector<Command>& commands)
{
    QStringList groups;
    std::ranges::transform(commands, std::back_inserter(groups), &Command::group);
    groups.removeDuplicates();
    return groups;
}

} // namespace footwork
