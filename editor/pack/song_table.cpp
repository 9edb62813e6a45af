#include "editor/pack/song_table.h"

#include "core/text/text.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace footwork {
namespace {

/// Every row has room for a banner, whether or not the first has one.
class TallRows : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {QStyledItemDelegate::sizeHint(option, index).width(), SongModel::bannerSize.height() + spacing::small};
    }
};

} // namespace

SongTable::SongTable(PackDocument& document)
    : WithEmptyHint(Text::tr("The songs of the pack’s folders are listed here, if they match the filter.")),
      m_document(document),
      m_songs(new SongModel(document, this))
{
    setObjectName("songTable");
    setAccessibleName(Text::tr("Songs"));
    setModel(m_songs);
    setItemDelegate(new TallRows(this));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setSelectionMode(ExtendedSelection);
    setSortingEnabled(true);
    sortByColumn(SongModel::Title, Qt::AscendingOrder);
    constexpr std::array characters{0, 32, 21, 19, 16, 11, 9, 9, 13, 11, 12};
    for (int column = 0; const int width : characters) {
        const int heading =
            fontMetrics().horizontalAdvance(m_songs->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        setColumnWidth(column++, std::max(width * fontMetrics().height() * 7 / 16, heading + spacing::large));
    }
    setColumnWidth(SongModel::Banner, SongModel::bannerSize.width() + spacing::large);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &SongTable::reportSelection);
    connect(m_songs, &QAbstractItemModel::modelAboutToBeReset, this, &SongTable::notePlace);
    connect(m_songs, &QAbstractItemModel::modelReset, this, &SongTable::restorePlace);
}

const PackSong* SongTable::currentSong() const
{
    const QModelIndex index = currentIndex();
    return index.isValid() ? &m_document.pack().songs.at(m_songs->songsOf(index.row()).front()) : nullptr;
}

void SongTable::sortOrReverse(int column)
{
    const bool rises =
        header()->sortIndicatorSection() == column && header()->sortIndicatorOrder() == Qt::AscendingOrder;
    sortByColumn(column, rises ? Qt::DescendingOrder : Qt::AscendingOrder);
}

bool SongTable::event(QEvent* event)
{
    // Shift and an arrow extend the selection here, and do not change the volume.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->modifiers() == Qt::ShiftModifier && (key->key() == Qt::Key_Up || key->key() == Qt::Key_Down)) {
            event->accept();
            return true;
        }
    }
    return WithEmptyHint::event(event);
}

void SongTable::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape) {
        clearSelection();
    } else {
        WithEmptyHint::keyPressEvent(event);
    }
}

void SongTable::notePlace()
{
    m_isRearranging = true;
    const QModelIndex current = currentIndex();
    m_formerSong = current.isValid() ? std::optional(m_songs->songsOf(current.row()).front()) : std::nullopt;
    m_formerScroll = verticalScrollBar()->value();
}

/// Selects the rows of the chosen songs again.
void SongTable::restorePlace()
{
    const PackDocument::Songs& chosen = m_document.chosen();
    const auto isChosen = [&](int row) {
        return row >= 0 && row < m_songs->rowCount({}) &&
               std::ranges::binary_search(chosen, m_songs->songsOf(row).front());
    };
    QItemSelection selection;
    for (int row = 0, first = 0; row < m_songs->rowCount({}); ++row) {
        if (m_songs->songsOf(row).front() == m_formerSong) {
            selectionModel()->setCurrentIndex(m_songs->index(row, SongModel::Title), QItemSelectionModel::NoUpdate);
        }
        if (!isChosen(row)) {
            first = row + 1;
        } else if (!isChosen(row + 1)) {
            selection.append({m_songs->index(first, 0), m_songs->index(row, SongModel::ColumnCount - 1)});
        }
    }
    selectionModel()->select(selection, QItemSelectionModel::Select);
    doItemsLayout();
    verticalScrollBar()->setValue(m_formerScroll);
    m_isRearranging = false;
    reportSelection();
}

void SongTable::reportSelection()
{
    if (m_isRearranging) {
        return;
    }
    PackDocument::Songs chosen;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); range.isValid() && row <= range.bottom(); ++row) {
            std::ranges::copy(m_songs->songsOf(row), std::back_inserter(chosen));
        }
    }
    std::ranges::sort(chosen);
    chosen.erase(std::ranges::unique(chosen).begin(), chosen.end());
    if (chosen != m_document.chosen()) {
        m_document.choose(std::move(chosen));
    }
}

} // namespace footwork
