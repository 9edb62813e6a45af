#include "core/chart/formats/song_limits.h"

#include "core/chart/formats/note_text.h"
#include "core/text/bounds.h"
#include "core/text/text.h"

namespace footwork {
namespace {

constexpr qsizetype mostCharts = 2000;
constexpr qsizetype mostNotes = 5'000'000;
constexpr qsizetype mostRows = 10'000'000;
constexpr qsizetype mostSegments = 1'000'000;
constexpr qsizetype mostSegmentValues = 5 * mostSegments;
constexpr qsizetype longestTag = 4'000'000;

void checkTags(const Layout& layout)
{
    qsizetype segments = 0;
    qsizetype values = 0;
    const auto count = [&](const TagList& tags) {
        for (const SimfileTag& tag : tags) {
            if (tag.list) {
                segments += std::ranges::count(tag.value, ',');
                values += std::ranges::count(tag.value, '=');
            } else if (std::ssize(tag.text) > longestTag && !isStructuralTag(tag.name)) {
                requireAtMost(std::ssize(tag.text), longestTag,
                              Text::tr("A tag other than notes and segments may have at most %L1 bytes."));
            }
        }
    };
    count(layout.songTags);
    std::ranges::for_each(layout.charts, count, &ChartLayout::tags);
    requireAtMost(segments, mostSegments, Text::tr("A simfile may have at most %L1 segments."));
    requireAtMost(values, mostSegmentValues, Text::tr("A simfile's segments may have at most %L1 values."));
}

void checkNotes(const Layout& layout)
{
    std::array<qsizetype, 256> counts{};
    for (const ChartLayout& chart : layout.charts) {
        for (const char symbol : chart.noteData) {
            ++counts[static_cast<unsigned char>(symbol)];
        }
    }
    qsizetype notes = counts['3'];
    for (const char symbol : noteCharacters) {
        notes += counts[static_cast<unsigned char>(symbol)];
    }
    requireAtMost(notes, mostNotes, Text::tr("A simfile may have at most %L1 notes."));
    requireAtMost(counts['\n'] + counts[','], mostRows, Text::tr("A simfile may have at most %L1 lines of notes."));
}

} // namespace

void requireWithinLimits(const Layout& layout, std::string_view text)
{
    if (std::ssize(layout.charts) > mostCharts) {
        throw Failure("too-large", Text::tr("A simfile may have at most %L1 charts.").arg(mostCharts));
    }
    // Each thing takes a byte at least, so nearly every file is spared the counting.
    if (std::ssize(text) > mostSegments) {
        checkTags(layout);
    }
    if (std::ssize(text) > mostNotes) {
        checkNotes(layout);
    }
}

} // namespace footwork
