#pragma once

#include "core/chart/analysis/statistics.h"
#include "core/chart/formats/song_writer.h"
#include "tests/fuzz/fuzzing.h"

namespace footwork {

/// What the views ask of each chart.
inline void play(const Song& song)
{
    for (const std::size_t index : song.playableCharts()) {
        const GameTiming timing = song.gameTimingOf(index);
        for (const NoteColumn& column : song.notesOf(index)) {
            expect(std::ranges::adjacent_find(column, std::greater_equal(), &Note::row) == column.end(),
                   "a column's notes are in order, one to a row");
            for (const Note& note : column) {
                const Seconds time = timing.tempo().timeAt(note.row);
                expect(!std::isnan(time.value), "a note has a time");
                toRow(timing.tempo().beatAt(time));
                timing.isJudged(note);
                timing.positionAt(toBeat(note.row));
                timing.speedAt(time);
            }
        }
    }
}

/// An import is of no use unless it can be saved. `writeSong` reads its text back, and refuses if that differs.
inline void tryImport(const Song& song)
{
    play(song);
    expectNoFailure([&] { return writeSong(song); });
    for (const std::size_t index : song.playableCharts()) {
        statisticsAsSaved(song, index);
    }
}

} // namespace footwork
