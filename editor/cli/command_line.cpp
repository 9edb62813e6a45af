#include "core/text/bounds.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "editor/cli/descriptions.h"

#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace footwork {
namespace {

constexpr int failureStatus = 1;
constexpr int usageStatus = 2;

QString overview(const std::vector<Command>& commands)
{
    QString text = Text::tr("Usage: footwork-cli GROUP COMMAND [ARGUMENT...]") + "\n\n";
    for (const Command& command : commands) {
        text += QString("  %1 %2\n").arg(command.group + ' ' + command.name, -15).arg(command.summary);
    }
    return text + '\n' + Text::tr("Add --help to a command for its options and an example, such as:") +
           "\n  footwork-cli chart dump --help\n";
}

QString helpFor(const Command& command)
{
    const QString call = QString("footwork-cli %1 %2").arg(command.group, command.name);
    QString text =
        Text::tr("Usage: %1 %2 [OPTION...]").arg(call, command.arguments.join(' ')) + "\n\n" + command.summary + "\n\n";
    for (const QCommandLineOption& option : command.options) {
        text += QString("  %1 %2\n").arg(spellingOf(option) + ' ' + option.valueName(), -18).arg(option.description());
    }
    return text + '\n' + Text::tr("Example:") + QString("\n  %1 %2\n").arg(call, command.example);
}

/// Moves the arguments behind a `--`, so that a value such as -0.25 is not taken for an option.
QStringList withArgumentsLast(const QStringList& words, const QList<QCommandLineOption>& known)
{
    const auto takesValue = [&](const QString& word) {
        return std::ranges::any_of(known, [&](const QCommandLineOption& option) {
            return spellingOf(option) == word && !option.valueName().isEmpty();
        });
    };
    QStringList options{"footwork-cli"};
    QStringList arguments{"--"};
    for (qsizetype i = 0; i < words.size(); ++i) {
        if (words[i] == "--") {
            arguments += words.mid(i + 1);
            break;
        }
        if (!words[i].startsWith("--") && words[i] != "-h") {
            arguments += words[i];
            continue;
        }
        options += words[i];
        if (takesValue(words[i]) && i + 1 < words.size()) {
            options += words[++i];
        }
    }
    return arguments.size() > 1 ? options + arguments : options;
}

bool accepts(const Command& command, qsizetype count)
{
    return count == command.arguments.size() ||
           (count > command.arguments.size() && command.arguments.join(' ').endsWith("..."));
}

void run(const Command& command, const QStringList& words)
{
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    const QString hint = Text::tr("See footwork-cli %1 %2 --help.").arg(command.group, command.name);
    if (!parser.parse(withArgumentsLast(words, command.options))) {
        throw Failure(usageCode, parser.errorText() + ' ' + hint);
    }
    if (parser.isSet("help")) {
        printResult(helpFor(command).toStdString());
    } else if (!accepts(command, parser.positionalArguments().size())) {
        throw Failure(usageCode, Text::tr("The command takes %1.").arg(command.arguments.join(' ')) + ' ' + hint);
    } else {
        command.run(parser.positionalArguments(), parser);
    }
}

void generate(const std::vector<Command>& commands, const QString& kind)
{
    if (!descriptions().contains(kind)) {
        throw Failure(usageCode, Text::tr("--generate takes one of: %1.").arg(describedKinds().join(", ")));
    }
    printResult(descriptions().at(kind)(commands).toStdString());
}

void dispatch(const std::vector<Command>& commands, const QStringList& words)
{
    const auto command = std::ranges::find_if(
        commands, [&](const Command& c) { return c.group == words.value(0) && c.name == words.value(1); });
    if (command != commands.end()) {
        run(*command, words.mid(2));
    } else if (words == QStringList("--version")) {
        printResult("footwork-cli " FOOTWORK_VERSION "\n");
    } else if (words.value(0) == "--generate") {
        generate(commands, words.mid(1).join(' '));
    } else if (words.contains("--help") || words.contains("-h")) {
        printResult(overview(commands).toStdString());
    } else {
        std::fputs(qUtf8Printable(overview(commands)), stderr);
        throw Failure(usageCode, words.size() < 2
                                     ? Text::tr("Name a group and a command.")
                                     : Text::tr("There is no command “%1”.").arg(words.mid(0, 2).join(' ')));
    }
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        throw Failure("unwritable", Text::tr("The result could not be written."));
    }
}

} // namespace

std::vector<double> numbersOf(const QString& option, const QCommandLineParser& options)
{
    std::vector<double> numbers;
    for (const QString& text : options.values(option).join(',').split(',', Qt::SkipEmptyParts)) {
        const std::optional<double> number = parseNumber(text);
        if (!number) {
            throw Failure(usageCode, Text::tr("“%1” in --%2 is not a number.").arg(text, option));
        }
        numbers.push_back(*number);
    }
    return numbers;
}

void printResult(std::string_view text)
{
    std::fwrite(text.data(), 1, text.size(), stdout);
}

void printProblem(const Diagnostic& problem)
{
    std::fprintf(stderr, "%s\n", qUtf8Printable(problem.toString()));
}

QStringList wordsOf(const QCoreApplication& /*application*/)
{
    return QCoreApplication::arguments().mid(1);
}

int runCommandLine(const std::vector<Command>& commands, const QStringList& words)
{
#ifdef Q_OS_WIN // A record that is piped through keeps its line ends.
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    try {
        dispatch(commands, words);
        return 0;
    } catch (const Failure& failure) {
        printProblem(failure.diagnostic());
        return failure.diagnostic().code == usageCode ? usageStatus : failureStatus;
    } catch (const std::bad_alloc&) {
        printProblem(outOfMemory().diagnostic());
        return failureStatus;
    }
}

} // namespace footwork
