#include "editor/chart/selection.h"

#include "core/chart/edits/excerpt_edits.h"

namespace footwork {

Selection::Selection(const ChartDocument& document) : m_document(document)
{
    connect(&document, &ChartDocument::chartShown, this, &Selection::clear);
    connect(&document, &ChartDocument::changed, this, [this] {
        if (const std::size_t before = m_items.size(); before > 0) {
            m_items = stillPresent(m_document.song(), m_document.chart(), std::move(m_items));
            if (m_items.size() != before) {
                emit changed();
            }
        }
    });
}

std::optional<PlacedSegment> Selection::onlySegment() const
{
    for (const SegmentKind kind : allKinds) {
        if (!m_items.segments[kind].empty() && m_items.size() == 1) {
            return PlacedSegment{kind, m_items.segments[kind].front()};
        }
    }
    return std::nullopt;
}

void Selection::select(Excerpt items)
{
    m_items = std::move(items);
    m_region.reset();
    m_openMark.reset();
    emit changed();
}

void Selection::selectRegion(Range<Row> rows)
{
    m_items = notesIn(m_document.notes(), rows);
    m_region = rows;
    m_openMark.reset();
    emit changed();
}

void Selection::selectWithSegments()
{
    const Range<Row> rows = m_region.value_or(allRows);
    m_items = segmentsIn(m_document.song(), m_document.chart(), rows);
    m_items.notes = notesIn(m_document.notes(), rows).notes;
    emit changed();
}

void Selection::mark(Row row)
{
    if (m_openMark) {
        selectRegion(rowsThrough(std::min(row, *m_openMark), std::max(row, *m_openMark)));
        return;
    }
    clear();
    m_openMark = row;
    emit changed();
}

} // namespace footwork
