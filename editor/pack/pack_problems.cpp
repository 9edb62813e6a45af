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
    std::vector<const Diagnostic*> ofSongs;
    std::size_t total = 0;
    const auto addSong = [&](const PackSong& song) {
        if (song.hasConflict) {
            problems.push_back(conflictIn(song.savePath));
        }
        // One song's flood must not hide the others' problems.
        QHash<QString, int> counts;
        for (const Diagnostic& problem : song.current->problems) {
            if (++counts[problem.code] <= mostOfAKind || isOneSong) {
                ofSongs.push_back(&problem);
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
    std::ranges::stable_sort(ofSongs, {}, &Diagnostic::severity);
    for (const Diagnostic* problem : ofSongs | std::views::take(mostListed)) {
        problems.push_back(*problem);
    }
    if (const std::size_t unlisted = total - std::min(ofSongs.size(), mostListed); unlisted > 0) {
        problems.push_back({Severity::Note, "more-problems",
                            PackDocument::tr("%n more are not listed. Select one song to see all of its problems.",
                                             nullptr, static_cast<int>(unlisted))});
    }
    return problems;
}

} // namespace footwork
