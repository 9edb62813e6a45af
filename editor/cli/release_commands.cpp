#include "editor/cli/release_commands.h"

#include "core/chart/checks/song_check.h"
#include "core/chart/pack/pack_listing.h"
#include "core/chart/pack/release.h"
#include "core/chart/pack/simfile_search.h"
#include "core/parallel.h"
#include "core/text/files.h"
#include "core/text/text.h"
#include "editor/cli/check_report.h"

namespace footwork {
namespace {

struct Findings {
    std::vector<Diagnostic> problems;
    std::vector<Diagnostic> fixed;
};

void printMessage(const QString& text)
{
    std::fprintf(stderr, "%s\n", qUtf8Printable(text));
}

/// Writes the mended text. When it cannot, that is one more problem.
Findings saveMended(const QString& path, Mended mended, const std::function<std::vector<Diagnostic>()>& check)
{
    try {
        if (!mended.fixed.empty()) {
            writeFile(path, mended.text);
        }
        return {check(), std::move(mended.fixed)};
    } catch (const Failure& failure) {
        std::vector<Diagnostic> problems = check();
        problems.push_back(failure.diagnostic());
        return {problems};
    }
}

Findings checkSongAt(const QString& path, bool fixes, const CheckContext& context)
{
    CheckedFile checked = checkSimfile(path, context);
    // A .ksf is read with its neighbours, which get their own turn.
    std::erase_if(checked.problems, [&](const Diagnostic& problem) { return problem.file != path; });
    if (!fixes || !checked.song || std::ranges::none_of(checked.problems, hasCertainFix)) {
        return {std::move(checked.problems)};
    }
    return saveMended(path, mendSong(*checked.song, context), [&] { return checkSimfile(path, context).problems; });
}

Findings checkIniAt(const QString& path, bool fixes)
{
    const auto checkText = [&](const std::string& text) { return checkPackIni(PackIni(text), path); };
    const auto check = [&] { return checkText(readPackIni(path).bytes()); };
    return fixes ? saveMended(path, mend(readPackIni(path).bytes(), checkText), check) : Findings{check()};
}

void check(const QStringList& paths, const QCommandLineParser& options, const AudioTools& audio)
{
    Progress progress;
    const FoundFiles found = findSimfiles(paths, progress);
    const CheckContext context{audio, {{}, options.value("game")}};
    const bool fixes = options.isSet("fix");
    const auto work = [&](const QString& path) -> Findings {
        try {
            return found.packInis.contains(path) ? checkIniAt(path, fixes) : checkSongAt(path, fixes, context);
        } catch (const Failure& failure) {
            return {{{Severity::Error, failure.diagnostic().code, failure.diagnostic().message, path}}};
        }
    };
    streamCheckReport(options.isSet("json"), [&](const ProblemSink& print) {
        const auto printOnALine = [&](Diagnostic problem) {
            problem.line = std::max(problem.line, 1);
            problem.column = std::max(problem.column, 1);
            print(problem);
        };
        const auto take = [&](const QString& path, const Findings& findings) {
            for (const Diagnostic& problem : findings.fixed) {
                printMessage(
                    Text::tr("%1:%2: fixed: %3 [%4]")
                        .arg(path, QString::number(problem.line), problem.fix.value_or(Fix()).label, problem.code));
            }
            std::ranges::for_each(findings.problems, printOnALine);
        };
        std::ranges::for_each(found.problems, printOnALine);
        forEachInParallel(found.packInis + found.simfiles, work, take, progress);
    });
    printMessage(Text::tr("Simfiles checked: %1.").arg(found.simfiles.size()));
}

void release(const QStringList& arguments, const QCommandLineParser& options, const AudioTools& audio)
{
    Progress progress;
    const QFileInfo pack(arguments[0]);
    const bool isIni = pack == QFileInfo(packIniPath(pack.path())) && pack.isFile();
    const ReleaseReport report =
        exportRelease(isIni ? pack.path() : arguments[0], arguments[1],
                      {options.isSet("sm"), options.isSet("ogg"), options.isSet("keep-unused")}, audio, progress);
    std::ranges::for_each(report.problems, printProblem);
    for (const QString& name : report.leftOut) {
        printResult((Text::tr("Left out: %1").arg(name) + '\n').toStdString());
    }
    const QString summary =
        Text::tr("Wrote %1. Songs: %2. Files: %3.")
            .arg(arguments[1], QString::number(report.songs), QString::number(report.included.size()));
    printResult((summary + '\n').toStdString());
}

} // namespace

std::vector<Command> releaseCommands(const AudioTools& audio)
{
    return {
        {"chart",
         "check",
         Text::tr("Lists the problems of simfiles, and of all those in folders."),
         {"PATH..."},
         {{"json", Text::tr("Prints the problems as JSON.")},
          {"game", Text::tr("The game’s folder, which has the backgrounds that songs share."), "DIR"},
          {"fix", Text::tr("Makes the certain fixes in place, and lists what is left.")}},
         "'Songs/My Pack' --fix",
         [audio](const auto& arguments, const auto& options) { check(arguments, options, audio); }},
        {"chart",
         "release",
         Text::tr("Zips a pack without backups and unused files, replacing ZIP."),
         {"PACK", "ZIP"},
         {{"sm", Text::tr("Adds an .sm copy of each song that has none.")},
          {"ogg", Text::tr("Converts the music to Ogg Vorbis, keeping its sync.")},
          {"keep-unused", Text::tr("Also takes the files that no song uses.")}},
         "'Songs/My Pack' my-pack.zip --ogg",
         [audio](const auto& arguments, const auto& options) { release(arguments, options, audio); }},
    };
}

} // namespace footwork
