#include "core/theme/dialect.h"
#include "editor/cli/descriptions.h"

namespace footwork {
namespace {

/// What to offer for a value: its choices when it has any, else files, else nothing.
struct Offer {
    QStringList choices;
    bool isPath = false;
};

/// An option's value is known by its name in the help.
Offer offerFor(const QCommandLineOption& option)
{
    if (option.valueName() == "D") {
        Offer offer;
        std::ranges::transform(theme::allDialects, std::back_inserter(offer.choices), theme::dialectId);
        return offer;
    }
    if (option.valueName() == "AIM") {
        return {QStringList{"time", "score"}};
    }
    return {.isPath = QStringList{"FILE", "PNG", "DIR"}.contains(option.valueName())};
}

bool takesValue(const QCommandLineOption& option)
{
    return !option.valueName().isEmpty();
}

QList<QCommandLineOption> optionsOf(const Command& command)
{
    return command.options + QList{QCommandLineOption("help")};
}

/// Reads alike in the three shells, but for a backslash, which fish alone wants doubled.
QString quoted(QString text)
{
    return '\'' + text.replace('\'', R"('\'')") + '\'';
}

constexpr const char* bashScript = R"sh(# bash completion for footwork-cli
_footwork_cli() {
    local word=$2 previous=$3 choices=
    # Bash splits --option=value into three words.
    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}
    case "$COMP_CWORD ${COMP_WORDS[1]} ${COMP_WORDS[2]} $previous" in
    '1 '*) choices='%1 --help --version --generate' ;;
    '2 --generate '*) choices='%2' ;;
%3    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -F _footwork_cli footwork-cli
)sh";

QString bashCasesFor(const Command& command)
{
    const QString start = QString("    *' %1 %2 ").arg(command.group, command.name);
    const QString paths = "compopt -o default";
    QString cases;
    QStringList spellings;
    for (const QCommandLineOption& option : optionsOf(command)) {
        spellings += spellingOf(option);
        if (const Offer offer = offerFor(option); takesValue(option)) {
            cases +=
                start + QString("%1') %2 ;;\n")
                            .arg(spellings.back(), offer.isPath ? paths : "choices=" + quoted(offer.choices.join(' ')));
        }
    }
    return cases + start +
           QString("'*) if [[ $word == -* ]]; then choices='%1'; else %2; fi ;;\n").arg(spellings.join(' '), paths);
}

constexpr const char* zshScript = R"sh(#compdef footwork-cli
local -a names
case "$CURRENT $words[2] $words[3]" in
'2 '*) compadd -- %1 --help --version --generate ;;
'3 --generate '*) compadd %2 ;;
%3esac
)sh";

QString zshSpecOf(const QCommandLineOption& option)
{
    const QString description = option.description().replace('\\', "\\\\").replace(']', "\\]");
    if (!takesValue(option)) {
        return QString("%1[%2]").arg(spellingOf(option), description);
    }
    const Offer offer = offerFor(option);
    const QString choices = offer.choices.isEmpty() ? " " : '(' + offer.choices.join(' ') + ')';
    return QString("%1=[%2]:%3:%4")
        .arg(spellingOf(option), description, option.valueName(), offer.isPath ? "_files" : choices);
}

QString zshCaseFor(const Command& command)
{
    QString text = QString("*' %1 %2')\n    shift 2 words; ((CURRENT -= 2))\n    _arguments -S '*:file:_files'")
                       .arg(command.group, command.name);
    for (const QCommandLineOption& option : optionsOf(command)) {
        text += " \\\n        " + quoted(zshSpecOf(option));
    }
    return text + " ;;\n";
}

constexpr const char* fishScript = R"sh(# fish completion for footwork-cli
function __footwork_cli_after # whether the words so far match the pattern
    string match -q -- $argv[1] (string join ' ' -- (commandline -opc)[2..] '')
end
complete -c footwork-cli -n "__footwork_cli_after ''" -f -a '%1'
complete -c footwork-cli -n "__footwork_cli_after ''" -l help -l version
complete -c footwork-cli -n __fish_use_subcommand -l generate -x -a '%2'
%3)sh";

QString fishLinesFor(const Command& command)
{
    const auto line = [](const QString& pattern, const QString& what, QString description) {
        return QString("complete -c footwork-cli -n \"__footwork_cli_after '%1'\" %2 -d %3\n")
            .arg(pattern, what, quoted(description.replace('\\', "\\\\")));
    };
    QString text = line(command.group + ' ', "-f -a " + command.name, command.summary);
    for (const QCommandLineOption& option : optionsOf(command)) {
        QString what = "-l " + option.names().front();
        if (const Offer offer = offerFor(option); takesValue(option)) {
            what += offer.isPath ? " -r" : " -x -a " + quoted(offer.choices.join(' '));
        }
        text += line(QString("%1 %2 *").arg(command.group, command.name), what, option.description());
    }
    return text;
}

QString filled(const char* script, const std::vector<Command>& commands, const QString& cases)
{
    return QString(script).arg(groupsOf(commands).join(' '), describedKinds().join(' '), cases);
}

} // namespace

QString bashCompletion(const std::vector<Command>& commands)
{
    QString cases;
    for (const QString& group : groupsOf(commands)) {
        QStringList names;
        std::ranges::transform(commandsIn(group, commands), std::back_inserter(names), &Command::name);
        cases += QString("    '2 %1 '*) choices='%2' ;;\n").arg(group, names.join(' '));
    }
    for (const Command& command : commands) {
        cases += bashCasesFor(command);
    }
    return filled(bashScript, commands, cases);
}

QString zshCompletion(const std::vector<Command>& commands)
{
    QString cases;
    for (const QString& group : groupsOf(commands)) {
        cases += QString("'3 %1 '*)\n    names=(\n").arg(group);
        for (const Command& command : commandsIn(group, commands)) {
            cases += "        " + quoted(command.name + ':' + command.summary) + '\n';
        }
        cases += "    )\n    _describe command names ;;\n";
    }
    for (const Command& command : commands) {
        cases += zshCaseFor(command);
    }
    return filled(zshScript, commands, cases);
}

QString fishCompletion(const std::vector<Command>& commands)
{
    QString lines;
    for (const Command& command : commands) {
        lines += fishLinesFor(command);
    }
    return filled(fishScript, commands, lines);
}

} // namespace footwork
