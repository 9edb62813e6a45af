#pragma once

#include "core/chart/formats/msd.h"
#include "core/chart/song.h"
#include "core/text/diagnostic.h"

namespace footwork {

struct SimfileTag : MsdTag {
    /// The latest VERSION read before this tag.
    double version = currentVersion;
    /// The list that the game adds this tag's entries to.
    std::optional<SegmentKind> list;
    /// A tag about timing that the game passes over in this format, version or place.
    bool isIgnored = false;
};

using TagList = std::vector<SimfileTag>;

struct ChartLayout {
    /// In an .sm, the five fields before the notes, dressed as tags.
    TagList tags;
    MsdTag notes;
    std::string_view noteData;
    /// From the first tag through the notes.
    std::string_view text;
    /// The song's last OFFSET before this chart, as an index into its tags.
    std::optional<std::size_t> offsetTagSoFar;
};

/// Which of a file's tags belong to the song, and which to each chart.
struct Layout {
    TagList songTags;
    std::vector<ChartLayout> charts;
    std::optional<std::size_t> lastOffsetTag;
    double lowestVersion = currentVersion;
};

/// The .ssc names of an .sm chart's first five fields.
inline constexpr std::array smChartFields{"STEPSTYPE", "DESCRIPTION", "DIFFICULTY", "METER", "RADARVALUES"};

Layout layoutOf(std::string_view text, Format format, ProblemLog& log);
/// For a text whose problems have been reported before.
Layout layoutOf(std::string_view text, Format format);

/// The last tag of this name that the game reads, or null.
const SimfileTag* findTag(const TagList& tags, std::string_view name);

/// Whether a tag of this name is read into the timing or the notes, and not into Tags.
bool isStructuralTag(std::string_view name);

} // namespace footwork
