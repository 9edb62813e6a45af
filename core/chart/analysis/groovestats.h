#pragma once

#include "core/chart/analysis/streams.h"
#include "core/chart/formats/layout.h"
#include "core/chart/formats/note_text.h"

namespace footwork {

/// What the Simply Love theme makes of a chart. It reads the file's text, and not the notes that the game plays.
struct GrooveStats {
    /// Version 3: the name of the chart on the GrooveStats leaderboards.
    QString hash;
    std::vector<Range<Row>> streams;
};

/// Takes each measure of a chart's note data in turn.
class GrooveStatsReader {
public:
    GrooveStatsReader(const Layout& layout, const ChartLayout& chart);
    ~GrooveStatsReader();

    void add(const MeasureScanner& measure);
    GrooveStats finish();

private:
    struct Hash;

    void hashText();

    const Layout& m_layout;
    const ChartLayout& m_chart;
    std::unique_ptr<Hash> m_hash;
    /// What is still to be hashed.
    std::string m_text;
    bool m_hasLines = false;
    MeasureSteps m_steps;
};

} // namespace footwork
