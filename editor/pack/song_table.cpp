#include "editor/pack/song_table.h"

#include "core/text/text.h"

#include <QHeaderView>
#include <QKeyEvent>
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
      m_songs(new SongModel(document, this)),
      m_sorted(new QSortFilterProxyModel(this))
{
    m_sorted->setSourceModel(m_songs);
    m_sorted->setSortRole(SongModel::sortRole);
    m_sorted->setSortCaseSensitivity(Qt::CaseInsensitive);
    m_sorted->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_sorted->setFilterKeyColumn(-1);
    setObjectName("songTable");
    setAccessibleName(Text::tr("Songs"));
    setModel(m_sorted);
    setItemDelegate(new TallRows(this));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setSelectionMode(ExtendedSelection);
    setSortingEnabled(true);
    sortByColumn(SongModel::Title, Qt::AscendingOrder);
    constexpr std::array characters{0, 32, 21, 19, 16, 11, 9, 9, 13, 11, 12};
    for (int column = 0; const int width : characters) {
        setColumnWidth(column++, width * fontMetrics().height() * 7 / 16);
    }
    setColumnWidth(SongModel::Banner, SongModel::bannerSize.width() + spacing::large);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &SongTable::reportSelection);
    connect(m_sorted, &QAbstractItemModel::modelReset, this, &SongTable::reportSelection);
}

const PackSong* SongTable::currentSong() const
{
    const QModelIndex index = m_sorted->mapToSource(currentIndex());
    return index.isValid() ? &m_document.pack().songs.at(m_songs->songsOf(index.row()).front()) : nullptr;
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

void SongTable::reportSelection()
{
    std::set<std::size_t> chosen;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); range.isValid() && row <= range.bottom(); ++row) {
            const PackDocument::Songs& songs = m_songs->songsOf(m_sorted->mapToSource(m_sorted->index(row, 0)).row());
            chosen.insert(songs.begin(), songs.end());
        }
    }
    m_document.choose({chosen.begin(), chosen.end()});
}

} // namespace footwork
