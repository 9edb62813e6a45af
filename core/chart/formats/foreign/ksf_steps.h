#pragma once

#include "core/chart/formats/msd.h"
#include "core/chart/song.h"
#include "core/text/diagnostic.h"

namespace footwork {

/// The tags of one .ksf.
class KsfTags {
public:
    explicit KsfTags(std::string_view text) : m_tags(readMsd(text, Escapes::No)) {}

    /// A view into the text; empty when the tag is missing.
    std::string_view field(std::string_view name) const;
    QString text(std::string_view name) const;
    double number(std::string_view name) const;
    const std::vector<MsdTag>& all() const { return m_tags; }

private:
    std::vector<MsdTag> m_tags;
};

/// Gives a chart that has its type the notes and timing of a .ksf, whose text is the log's.
void readKsfSteps(const KsfTags& tags, Chart& chart, ProblemLog& log);

} // namespace footwork
