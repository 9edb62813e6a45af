#include "editor/chart/panels/label_list.h"

#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QHeaderView>

namespace footwork {
namespace {

/// Each label's name and beat.
class LabelModel : public QAbstractTableModel {
public:
    LabelModel(const ChartDocument& document, QObject* parent)
        : QAbstractTableModel(parent), m_labels(document.segments(SegmentKind::Label))
    {
        connect(&document, &ChartDocument::changed, this, [this, &document](Aspects aspects) {
            if (aspects.testFlag(Aspect::Timing) && m_labels != document.segments(SegmentKind::Label)) {
                beginResetModel();
                m_labels = document.segments(SegmentKind::Label);
                endResetModel();
            }
        });
    }

    const Segment& labelAt(const QModelIndex& index) const
    {
        return m_labels.at(static_cast<std::size_t>(index.row()));
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_labels.size());
    }

    int columnCount(const QModelIndex& /*parent*/) const override { return 2; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const bool isName = index.column() == 0;
        if (role == Qt::DisplayRole) {
            const Segment& label = labelAt(index);
            return isName ? label.texts.value(0).simplified() : showNumber(toBeat(label.row).value, 2);
        }
        return role == Qt::TextAlignmentRole && !isName ? QVariant(Qt::AlignRight | Qt::AlignVCenter) : QVariant();
    }

private:
    SegmentList m_labels;
};

} // namespace

LabelList::LabelList(ChartState& state, QWidget* timeline)
    : WithEmptyHint(Text::tr("Click in the Label lane to name a part of the song. Then jump to it from here."))
{
    setObjectName("labelList");
    setAccessibleName(Text::tr("Labels"));
    auto* labels = new LabelModel(state.document, this);
    setModel(labels);
    setHeaderHidden(true);
    setFocusPolicy(Qt::TabFocus);
    setIndentation(spacing::small);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(1, fontMetrics().averageCharWidth() * 8);
    for (const auto chosen : {&QTreeView::clicked, &QTreeView::activated}) {
        connect(this, chosen, this, [&state, labels, timeline](const QModelIndex& index) {
            state.cursor.moveTo(labels->labelAt(index).row);
            timeline->setFocus();
        });
    }
}

} // namespace footwork
