#pragma once

#include "core/chart/formats/convert.h"
#include "core/chart/formats/tag_splicer.h"

namespace footwork {

/// The steps that both conversions share. The text is first given the other format's frame, and the model the values
/// that it is to have; the writer then splices in whatever the two still disagree on.
class ConversionDraft {
public:
    explicit ConversionDraft(const Song& song);
    ConversionDraft(const ConversionDraft&) = delete;
    ConversionDraft& operator=(const ConversionDraft&) = delete;

    const Layout& layout() const { return m_layout; }
    TagSplicer& splicer() { return m_splicer; }
    Song& song() { return m_result.song; }

    void addLoss(const QString& loss);
    /// Removes the timing tags that the game ignored, which the other format or version could bring to life.
    void removeIgnoredTags(const TagList& tags);
    /// Replaces all of a chart that comes before its notes, except for comments.
    void replaceChartHead(const ChartLayout& chart, QString head);

    Conversion finish(Format format);

private:
    std::string m_text;
    Layout m_layout;
    TagSplicer m_splicer;
    Conversion m_result;
};

} // namespace footwork
