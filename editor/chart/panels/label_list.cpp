#include "editor/chart/panels/label_list.h"

#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QHeaderView>

namespace footwork {

LabelList::LabelList(ChartState& state, QWidget* timeline)
    : WithEmptyHint(Text::tr("Click in the Label lane to name a part of the song. Then jump to it from here.")),
      m_state(state)
{
    setObjectName("labelList");
    setAccessibleName(Text::tr("Labels"));
    setColumnCount(2);
    setHeaderHidden(true);
    setFocusPolicy(Qt::TabFocus);
    setIndentation(spacing::small);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(1, fontMetrics().averageCharWidth() * 8);
    for (const auto chosen : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(this, chosen, this, [this, timeline](QTreeWidgetItem* item) {
            m_state.cursor.moveTo(m_labels.at(static_cast<std::size_t>(indexOfTopLevelItem(item))).row);
            timeline->setFocus();
        });
    }
    connect(&state.document, &ChartDocument::changed, this, [this](Aspects aspects) {
        if (aspects.testFlag(Aspect::Timing)) {
            refresh();
        }
    });
    refresh();
}

void LabelList::refresh()
{
    const SegmentList& labels = m_state.document.segments(SegmentKind::Label);
    if (labels == m_labels) {
        return;
    }
    m_labels = labels;
    clear();
    QList<QTreeWidgetItem*> items;
    for (const Segment& label : labels) {
        auto* item = new QTreeWidgetItem({label.texts.value(0).simplified(), showNumber(toBeat(label.row).value, 2)});
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        items.push_back(item);
    }
    addTopLevelItems(items);
}

} // namespace footwork
