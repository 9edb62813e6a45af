#pragma once

#include "core/chart/formats/layout.h"

#include <map>

// The way between the parts of a song and the places in its text.
namespace footwork {

/// Where the parts of a song stand in the text that it was read from. What the text lacks is given the place of its
/// chart, or the text's start.
class SongText {
public:
    /// `text` is the song's source, or the file that it was imported from.
    SongText(const Song& song, std::string_view text);

    const Song& song() const { return m_song; }
    std::string_view whole() const { return m_text; }
    const Layout& layout() const { return m_layout; }

    std::string_view tag(ChartIndex chart, const QString& name) const;
    /// The entry on that row of the timing that the chart plays by.
    std::string_view entry(ChartIndex chart, SegmentKind kind, Row row) const;
    std::string_view note(std::size_t chart, std::size_t column, const Note& note) const;
    /// Each place where a tag of this name, or of the same list, names the file.
    std::vector<std::string_view> mentions(ChartIndex chart, const QString& tag, const QString& file) const;

private:
    const ChartLayout* layoutOfChart(ChartIndex chart) const;
    const TagList& tagsOf(ChartIndex chart) const;
    std::string_view startOf(ChartIndex chart) const;

    const Song& m_song;
    std::string_view m_text;
    Layout m_layout;
    bool m_isImported;
    mutable std::map<std::pair<ChartIndex, SegmentKind>, std::map<Row, std::string_view>> m_entries;
};

struct SongPlace {
    ChartIndex chart;
    std::optional<Beat> beat;
    /// The list whose entry is there.
    std::optional<SegmentKind> list;
};

/// What stands at a line and column of the text, both from 1.
SongPlace placeAt(const Source& source, int line, int column);

} // namespace footwork
