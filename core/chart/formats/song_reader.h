#pragma once

#include "core/chart/formats/layout.h"

namespace footwork {

struct Reading {
    Song song;
    /// Where the game will not do what the text seems to say. They name no file.
    std::vector<Diagnostic> problems;
};

/// An .sm or .ssc as the game reads it.
Reading readSong(Source source);

/// Skipping leaves every chart without columns, for a job that needs only tags and timing.
enum class NoteData { Read, Skip };

/// The song that a layout of this source stands for.
Song readSong(const std::shared_ptr<const Source>& source, const Layout& layout, ProblemLog& log,
              NoteData noteData = NoteData::Read);

/// Reads changed text in the place of the song's source.
Reading rereadSong(const Song& song, std::string bytes);

} // namespace footwork
