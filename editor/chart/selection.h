#pragma once

#include "core/chart/edits/excerpt.h"
#include "editor/chart/chart_document.h"

namespace footwork {

struct PlacedSegment {
    SegmentKind kind;
    Segment segment;
};

/// The selected notes and segments, and the region that was marked to select them, if one was.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(const ChartDocument& document);

    const Excerpt& items() const { return m_items; }
    /// When one segment is selected and nothing else.
    std::optional<PlacedSegment> onlySegment() const;
    /// Through the row that was marked last.
    std::optional<Range<Row>> region() const { return m_region; }
    /// The first mark of a region that has no second yet.
    std::optional<Row> openMark() const { return m_openMark; }
    /// The region, or else the rows that the items span.
    Range<Row> rows() const { return m_region.value_or(m_items.extent()); }

    void select(Excerpt items);
    /// Selects the region's notes.
    void selectRegion(Range<Row> rows);
    /// Selects the notes and segments of the region, or of the whole chart when there is none.
    void selectWithSegments();
    void mark(Row row);
    void clear() { select({}); }

signals:
    void changed();

private:
    const ChartDocument& m_document;
    Excerpt m_items;
    std::optional<Range<Row>> m_region;
    std::optional<Row> m_openMark;
};

} // namespace footwork
