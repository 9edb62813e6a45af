#include "editor/cli/descriptions.h"

namespace footwork {
namespace {

constexpr const char* page = R"roff(.TH FOOTWORK\-CLI 1 "" "Footwork %1" "User Commands"
.ad l
.nh
.SH NAME
footwork\-cli \- check, convert and draw StepMania charts and themes, and N demos
.SH SYNOPSIS
.B footwork\-cli
.I GROUP COMMAND
.RI [ ARGUMENT ...]
.RI [ OPTION ...]
.SH DESCRIPTION
Does the jobs of the Footwork editor from a script, with no display.
Results go to standard output, and problems to standard error as
.IR "file:line:column: severity: message [code]" .
Put
.B \-\-
before an argument that starts with two dashes.
.SH OPTIONS
.TP
.BR \-h ", " \-\-help
Lists the commands or, after one, its options and an example.
.TP
.B \-\-version
Prints the version.
.TP
.BI \-\-generate " KIND"
Prints this page
.RB ( man ),
or the completion for
.BR bash ", " zsh " or " fish .
%2.SH EXIT STATUS
.TP
.B 0
The job was done, however odd the file.
.TP
.B 1
It could not be done, or a check found an error.
.TP
.B 2
The command line is wrong.
.SH SEE ALSO
.BR footwork (1)
.PP
The manual, in
.I share/doc/footwork
under the prefix that Footwork is installed in, describes what each command prints.
)roff";

/// Text that roff shows as it is, so that an example can be pasted into a shell.
QString escaped(const QString& text)
{
    static const std::map<char32_t, const char*> special{
        {'\\', "\\e"}, {'-', "\\-"}, {'\'', "\\(aq"}, {'"', "\\(dq"}, {'`', "\\(ga"}, {'~', "\\(ti"}, {'^', "\\(ha"}};
    QString result = text.startsWith('.') ? "\\&" : "";
    for (const char32_t c : text.toUcs4()) {
        if (special.contains(c)) {
            result += special.at(c);
        } else if (c < 0x80) {
            result += QChar(static_cast<char16_t>(c));
        } else {
            result += QString("\\[u%1]").arg(QString::number(c, 16).toUpper(), 4, u'0');
        }
    }
    return result;
}

QString sectionOn(const Command& command)
{
    const QString call = QString("footwork-cli %1 %2").arg(command.group, command.name);
    QString text = QString(".SS %1\n%2\n")
                       .arg(escaped((QStringList(call) + command.arguments).join(' ')), escaped(command.summary));
    for (const QCommandLineOption& option : command.options) {
        const QString value = option.valueName().isEmpty() ? QString() : " \\fI" + escaped(option.valueName()) + "\\fR";
        text +=
            QString(".TP\n\\fB%1\\fR%2\n%3\n").arg(escaped(spellingOf(option)), value, escaped(option.description()));
    }
    return text + QString(".PP\nExample:\n.B %1\n").arg(escaped(call + ' ' + command.example));
}

} // namespace

QString manPage(const std::vector<Command>& commands)
{
    QString sections;
    for (const QString& group : groupsOf(commands)) {
        sections += QString(".SH %1 COMMANDS\n").arg(group.toUpper());
        for (const Command& command : commandsIn(group, commands)) {
            sections += sectionOn(command);
        }
    }
    return QString(page).arg(FOOTWORK_VERSION, sections);
}

} // namespace footwork
