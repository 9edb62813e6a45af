#include "editor/chart/panels/chart_list.h"

#include "core/chart/difficulty.h"
#include "editor/chart/timeline/colours.h"
#include "editor/shell/appearance.h"
#include "editor/shell/widgets.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace footwork {
namespace {

enum Role { DetailRole = Qt::UserRole, MeterRole, ColourRole, OwnTimingRole };

/// A badge with the meter, then the difficulty over the type.
class ChartDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {0, option.fontMetrics.height() * 2 + spacing::medium};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QPalette& palette = option.palette;
        const QRect inner = option.rect.adjusted(spacing::medium, spacing::small, -spacing::medium, -spacing::small);
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, mixed(palette.base().color(), palette.link().color(), 0.25F));
        }
        const QRect badge(inner.left(), inner.center().y() - 12, 30, 26);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(index.data(ColourRole).value<QColor>());
        painter->drawRoundedRect(badge, spacing::small, spacing::small);
        painter->setPen(QColor(0x101216));
        painter->drawText(badge, Qt::AlignCenter, index.data(MeterRole).toString());

        QRect line(QPoint(badge.right() + spacing::medium, inner.top()), QPoint(inner.right(), inner.center().y()));
        const auto write = [&](const QString& text, const QColor& colour, Qt::Alignment side) {
            painter->setPen(colour);
            QRect used;
            painter->drawText(line, static_cast<int>(side | Qt::AlignVCenter),
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, line.width()), &used);
            return used.width();
        };
        const int nameWidth = write(index.data().toString(), palette.text().color(), Qt::AlignLeft);
        painter->setFont(scaledFont(option.font, 0.88));
        if (index.data(OwnTimingRole).toBool()) {
            const QScopedValueRollback rest(line, line.adjusted(nameWidth + spacing::small, 0, 0, 0));
            write(ChartList::tr("own timing"), Colours(palette).ownTiming, Qt::AlignRight);
        }
        line.translate(0, line.height());
        write(index.data(DetailRole).toString(), palette.placeholderText().color(), Qt::AlignLeft);
        painter->restore();
    }
};

void describe(QListWidgetItem& item, const Chart& chart, Format format)
{
    constexpr std::array<QRgb, 6> colours{0x7fd3e8, 0x86d672, 0xf0cd5a, 0xf2837a, 0xb79af5, 0xb4bac6};
    const QString difficulty = difficultyOf(chart, format);
    const QString type = chart.type ? chart.type->name : chart.tags.value("STEPSTYPE");
    const QString name =
        chart.tags.value(chart.tags.value("CHARTNAME").isEmpty() ? "DESCRIPTION" : "CHARTNAME").simplified();
    const QString detail = name.isEmpty() ? type : type + " · " + name;
    item.setText(difficulty);
    item.setData(DetailRole, detail);
    item.setData(MeterRole, meterOf(chart));
    item.setData(ColourRole,
                 QColor(colours.at(chart.type ? static_cast<std::size_t>(difficultyNames().indexOf(difficulty))
                                              : colours.size() - 1)));
    item.setData(OwnTimingRole, chart.timing.has_value());
    item.setToolTip(plainToolTip(detail));
}

} // namespace

ChartList::ChartList(ChartDocument& document, const QList<QAction*>& actions)
    : m_document(document), m_list(new KeepingCurrentInView<QListWidget>)
{
    m_list->setObjectName("chartList");
    m_list->setAccessibleName(tr("Charts"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setUniformItemSizes(true);
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setItemDelegate(new ChartDelegate(m_list));
    setFocusProxy(m_list);
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(spacing::small, 2, spacing::small, 2);
    for (QAction* action : actions) {
        QToolButton* button = flatButtonFor(action);
        button->setIconSize({18, 18});
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addWidget(m_list);
    rows->addLayout(buttons);

    connect(m_list, &QListWidget::currentRowChanged, this,
            [this](int row) { m_document.showChart(row > 0 ? ChartIndex(row - 1) : std::nullopt); });
    connect(m_list, &QListWidget::itemClicked, this, &ChartList::finished);
    connect(m_list, &QListWidget::itemActivated, this, &ChartList::finished);
    connect(&document, &ChartDocument::changed, this, [this](Aspects aspects) {
        if (aspects.testFlag(Aspect::Tags)) {
            refresh();
        }
    });
    auto* song = new QListWidgetItem(tr("Song timing"), m_list);
    song->setData(DetailRole, tr("without notes"));
    song->setData(MeterRole, "♪");
    song->setData(ColourRole, QColor(0x8a919e));
    refresh();
}

void ChartList::refresh()
{
    const QSignalBlocker quiet(m_list);
    const Song& song = m_document.song();
    while (m_list->count() > std::ssize(song.charts) + 1) {
        delete m_list->takeItem(m_list->count() - 1);
    }
    for (int row = 1; const Chart& chart : song.charts) {
        describe(row < m_list->count() ? *m_list->item(row) : *new QListWidgetItem(m_list), chart, song.format());
        ++row;
    }
    const ChartIndex chart = m_document.chart();
    m_list->setCurrentRow(chart ? static_cast<int>(*chart) + 1 : 0);
}

} // namespace footwork
