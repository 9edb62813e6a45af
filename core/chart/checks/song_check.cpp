#include "core/chart/checks/song_check.h"

#include "core/chart/checks/file_checks.h"
#include "core/chart/checks/timing_checks.h"
#include "core/chart/difficulty.h"
#include "core/chart/formats/song_file.h"
#include "core/text/files.h"
#include "core/text/text.h"

namespace footwork {
namespace {

void checkCharts(const SongText& text, ProblemLog& log)
{
    const Song& song = text.song();
    if (song.charts.empty()) {
        log.add(Severity::Warning, "no-charts", text.whole(), Text::tr("The song has no charts."));
    }
    std::set<std::pair<const StepsType*, QString>> taken;
    for (const std::size_t index : song.playableCharts()) {
        const Chart& chart = song.charts[index];
        const QString difficulty = difficultyOf(chart, song.format());
        if (difficulty != "Edit" && !taken.emplace(chart.type, difficulty).second) {
            log.add(Severity::Warning, "duplicate-slot", text.tag(index, "DIFFICULTY"),
                    Text::tr("There is already a %1 %2 chart. The game keeps one, and lists the others as Edit.")
                        .arg(chart.type->name, difficulty));
        }
    }
}

std::vector<Diagnostic> checkText(const Reading& reading, std::string_view bytes, const CheckContext& context)
{
    std::vector<Diagnostic> problems = reading.problems;
    if (!isUnreadable(problems)) {
        const SongText text(reading.song, bytes);
        ProblemLog log(bytes);
        checkFiles(text, context, log);
        checkCharts(text, log);
        checkTiming(text, log);
        std::ranges::move(log.finish(), std::back_inserter(problems));
    }
    std::ranges::stable_sort(problems, {}, [](const Diagnostic& p) { return std::pair(p.line, p.column); });
    return problems;
}

/// The splices of fixes that leave each other alone.
class SpliceSet {
public:
    bool add(const Fix& fix)
    {
        const auto touches = [&](const Splice& splice) {
            const auto after = m_ends.upper_bound(splice.span.end);
            return after != m_ends.begin() && std::prev(after)->second >= splice.span.begin;
        };
        if (std::ranges::any_of(fix.splices, touches)) {
            return false;
        }
        for (const Splice& splice : fix.splices) {
            m_ends[splice.span.begin] = splice.span.end;
            m_splices.push_back(splice);
        }
        return true;
    }

    const std::vector<Splice>& splices() const { return m_splices; }

private:
    std::map<std::size_t, std::size_t> m_ends;
    std::vector<Splice> m_splices;
};

} // namespace

std::vector<Diagnostic> checkSong(const Reading& reading, const CheckContext& context)
{
    return checkText(reading, reading.song.source->bytes, context);
}

CheckedFile checkSimfile(const QString& path, const CheckContext& context)
{
    CheckedFile checked;
    const bool isImported = !formatOfPath(path);
    try {
        Reading reading = loadSong(path);
        checked.problems = isImported ? checkText(reading, readFile(path), context) : checkSong(reading, context);
        checked.song = std::move(reading.song);
    } catch (const Failure& failure) {
        checked.problems = {failure.diagnostic()};
    }
    // A release often has a copy for older games.
    if (std::optional<Diagnostic> shadowed = checked.song ? checkIsLoadedByGame(path) : std::nullopt) {
        shadowed->severity = Severity::Note;
        checked.problems.insert(checked.problems.begin(), *shadowed);
    }
    for (Diagnostic& problem : checked.problems) {
        problem.file = problem.file.isEmpty() ? path : problem.file;
        problem.line = std::max(problem.line, 1);
        problem.column = std::max(problem.column, 1);
        if (isImported) {
            problem.fix.reset();
        }
    }
    return checked;
}

bool isUnreadable(const std::vector<Diagnostic>& problems)
{
    return std::ranges::any_of(problems, [](const Diagnostic& problem) {
        return problem.severity == Severity::Error && (problem.code == "no-tags" || problem.code == "not-utf8");
    });
}

bool hasCertainFix(const Diagnostic& problem)
{
    return problem.fix && (problem.code != "not-utf8" || problem.severity == Severity::Error);
}

Mended mend(std::string text, const std::function<std::vector<Diagnostic>(const std::string&)>& check)
{
    constexpr int mostRounds = 50;
    Mended mended{std::move(text)};
    for (int round = 0; round < mostRounds; ++round) {
        SpliceSet chosen;
        for (Diagnostic& problem : check(mended.text)) {
            if (hasCertainFix(problem) && problem.fix && chosen.add(*problem.fix)) {
                mended.fixed.push_back(std::move(problem));
            }
        }
        if (chosen.splices().empty()) {
            break;
        }
        mended.text = applySplices(mended.text, chosen.splices());
    }
    return mended;
}

Mended mendSong(const Song& song, const CheckContext& context)
{
    return mend(song.source->bytes,
                [&](const std::string& text) { return checkSong(rereadSong(song, text), context); });
}

} // namespace footwork
