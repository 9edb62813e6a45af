#pragma once

#include "core/chart/checks/check_context.h"
#include "core/chart/formats/song_reader.h"

// The one checker, of the Problems panel, the pack view and `chart check`.
namespace footwork {

/// The reading's problems with those of the song's files, charts and timing, in file order.
std::vector<Diagnostic> checkSong(const Reading& reading, const CheckContext& context);

struct CheckedFile {
    /// Empty when the file cannot be read. The problem then gives the cause.
    std::optional<Song> song;
    std::vector<Diagnostic> problems;
};

/// Never throws a Failure. Every problem names the file and a line; those of an imported file have no fix.
CheckedFile checkSimfile(const QString& path, const CheckContext& context);

/// Whether a file's problems say that the game finds no song in it.
bool isUnreadable(const std::vector<Diagnostic>& problems);

/// Whether the fix needs nobody to look at the result. An encoding that was guessed does.
bool hasCertainFix(const Diagnostic& problem);

struct Mended {
    std::string text;
    std::vector<Diagnostic> fixed;
};

/// Makes every certain fix that `check` finds, and those that they bring to light.
Mended mend(std::string text, const std::function<std::vector<Diagnostic>(const std::string&)>& check);
Mended mendSong(const Song& song, const CheckContext& context);

} // namespace footwork
