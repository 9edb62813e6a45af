#pragma once

#include "core/chart/steps_type.h"
#include "core/chart/tags.h"
#include "core/chart/timing/game_timing.h"
#include "core/text/encoding.h"

#include <memory>

namespace footwork {

/// The text that a song was read from. A save splices into it whatever differs from its reading.
struct Source {
    std::string bytes;
    Format format = Format::Ssc;
    Encoding encoding;
    /// The song's folder, where the game looks to tell a comma in a file's name from one that ends an entry.
    QString folder;
    /// Names with a comma or an equals sign that are read as if they were in the folder.
    QStringList assumedFiles;
};

struct Chart {
    /// In an .sm, the five fields before the notes under the names of their .ssc tags.
    Tags tags;
    /// Null for a type that the game does not know. Such a chart's notes are kept in the file, and not read.
    const StepsType* type = nullptr;
    NoteGrid notes;
    /// When present it has at least one segment, and none of the song's apply.
    std::optional<Timing> timing;
    /// Which of the source's charts this one was read or copied from.
    std::optional<std::size_t> origin;
    double version = currentVersion;
};

/// A chart by its index, or none for the song itself.
using ChartIndex = std::optional<std::size_t>;

struct Song {
    std::shared_ptr<const Source> source;
    Tags tags;
    /// With the background changes.
    Timing timing;
    std::vector<Chart> charts;
    /// The lowest VERSION in the file.
    double version = currentVersion;

    Format format() const { return source->format; }
    const Tags& tagsOf(ChartIndex chart) const { return chart ? charts.at(*chart).tags : tags; }
    /// No columns for the song itself, or for a chart of an unknown type.
    const NoteGrid& notesOf(ChartIndex chart) const;
    bool hasOwnTiming(ChartIndex chart) const { return chart && charts.at(*chart).timing; }
    /// The chart's own timing, or else the song's.
    const Timing& timingOf(ChartIndex chart) const;
    Seconds offsetOf(ChartIndex chart) const;
    GameTiming gameTimingOf(ChartIndex chart) const { return {timingOf(chart), offsetOf(chart), format()}; }
    /// The chart's MUSIC, or else the song's.
    QString musicOf(ChartIndex chart) const;
    /// The indices of the charts that the game can play.
    std::vector<std::size_t> playableCharts() const;
};

} // namespace footwork
