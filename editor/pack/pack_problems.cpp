#include "editor/pack/pack_problems.h"

#include "core/chart/pack/pack_listing.h"

#include <QHash>

#include <ranges>

namespace footwork {

std::vector<Diagnostic> problemsToList(const PackDocument& document)
{
    const Pack& pack = document.pack();
    const PackDocument::Songs& chosen = document.chosen();
    constexpr std::size_t mostListed = 1000;
    constexpr int mostOfAKind = 3;
    const bool isOneSong = std::ranges::count_if(chosen, [&](std::size_t i) { return !pack.songs.at(i).isTwin; }) == 1;
    std::vector<Diagnostic> problems;
    std::array<std::vector<const Diagnostic*>, 3> bySeverity;
    std::size_t total = 0;
    const auto addSong = [&](const PackSong& song) {
        if (song.hasConflict) {
            problems.push_back(conflictIn(song.savePath));
        }
        // One song's flood must not hide the others' problems.
        const bool listsAll = isOneSong || std::ssize(song.current->problems) <= mostOfAKind;
        QHash<QString, int> counts;
        for (const Diagnostic& problem : song.current->problems) {
            if (listsAll || ++counts[problem.code] <= mostOfAKind) {
                bySeverity.at(static_cast<std::size_t>(problem.severity)).push_back(&problem);
            }
        }
        total += song.current->problems.size();
    };
    if (chosen.empty()) {
        problems = pack.problems;
        std::ranges::move(checkPackIni(pack.ini, packIniPath(document.path())), std::back_inserter(problems));
        std::ranges::for_each(pack.songs, addSong);
    }
    for (const std::size_t index : chosen) {
        addSong(pack.songs.at(index));
    }
    std::size_t unlisted = total;
    for (const Diagnostic* problem : bySeverity | std::views::join | std::views::take(mostListed)) {
        problems.push_back(*problem);
        --unlisted;
    }
    if (unlisted > 0) {
        problems.push_back({Severity::Note, "more-problems",
                            PackDocument::tr("%n more are not listed. Select one song to see all of its problems.",
                                             nullptr, static_cast<int>(unlisted))});
    }
    return problems;
}

} // namespace footwork
