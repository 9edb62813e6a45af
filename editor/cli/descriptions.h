#pragma once

#include "editor/cli/command.h"

#include <map>
#include <ranges>

namespace footwork {

/// What other programs are told about the commands. They are made from the table that runs them, so they cannot drift.
using Description = QString (*)(const std::vector<Command>& commands);

QString manPage(const std::vector<Command>& commands);
QString bashCompletion(const std::vector<Command>& commands);
QString zshCompletion(const std::vector<Command>& commands);
QString fishCompletion(const std::vector<Command>& commands);

/// By the KIND of `--generate KIND`.
const std::map<QString, Description>& descriptions();
QStringList describedKinds();

/// Each once, in the order of the table.
QStringList groupsOf(const std::vector<Command>& commands);

inline auto commandsIn(const QString& group, const std::vector<Command>& commands)
{
    return std::views::filter(commands, [group](const Command& command) { return command.group == group; });
}

/// Such as `--out`.
inline QString spellingOf(const QCommandLineOption& option)
{
    return "--" + option.names().front();
}

} // namespace footwork
