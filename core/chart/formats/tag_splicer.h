#pragma once

#include "core/chart/formats/layout.h"

namespace footwork {

/// Collects changes to the tags of one text. All views lie in that text.
class TagSplicer {
public:
    explicit TagSplicer(std::string_view text) : m_text(text) {}

    void replace(std::string_view part, std::string replacement);

    /// Replaces `part` of the tag's value with text that is already escaped.
    void setValue(const MsdTag& tag, std::string_view part, std::string escaped);
    /// Replaces whole tags. What followed them on their line moves to a new one, where no comment or open tag takes it
    /// in.
    void replaceLines(std::string_view part, std::string replacement);
    /// Adds a line at `place`, which is the end of another or the start of the text.
    void addLine(std::string_view place, const std::string& line);
    void addTag(std::string_view place, std::string_view name, std::string_view escaped);
    /// With its line, if it has that to itself.
    void remove(const MsdTag& tag);

    /// After any byte order mark.
    std::string_view textStart() const;
    /// Where new song tags go: after the last one before the charts.
    std::string_view songTagPlace(const Layout& layout) const;
    /// Where a chart's new tags go: just before its notes.
    std::string_view chartTagPlace(const ChartLayout& chart) const;
    /// The chart with the blank lines and the `//----` banner before it.
    std::string_view wholeChart(const ChartLayout& chart) const;

    std::string_view lineEndingAt(std::string_view place) const;
    bool isEmpty() const { return m_splices.empty() && m_lines.empty(); }
    std::string result() const { return resultFor(m_text); }
    /// The result for a part of the text that holds all the changes.
    std::string resultFor(std::string_view part) const;
    /// Takes over the changes of another splicer of the same text.
    void merge(const TagSplicer& other);

private:
    bool endsLine(std::size_t offset) const;

    std::string_view m_text;
    std::vector<Splice> m_splices;
    /// Made after the others, so that a line added behind an empty value does not come before its new text.
    std::vector<Splice> m_lines;
};

} // namespace footwork
