#pragma once

#include "editor/pack/banners.h"
#include "editor/pack/pack_document.h"

#include <QAbstractTableModel>

namespace footwork {

/// A row for each song of a pack that matches the filter. Banners are read in the background when their rows are first
/// drawn.
class SongModel : public QAbstractTableModel {
public:
    enum Column { Banner, Title, Problems, Artist, Charts, Bpm, Length, Offset, Credit, Genre, File, ColumnCount };
    static constexpr QSize bannerSize{92, 36};

    SongModel(const PackDocument& document, QObject* parent);

    /// Indices into the pack: the file that the game loads, and then its twins.
    const PackDocument::Songs& songsOf(int row) const { return entryAt(row).songs; }
    /// Keeps only the songs that have the text in one of their columns.
    void filterBy(const QString& text);

    // A change of order resets the model: with thousands of rows selected, moving them is much slower.
    void sort(int column, Qt::SortOrder order) override;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Entry {
        QString savePath;
        QString name; ///< From the pack's folder.
        VersionPointer version;
        PackDocument::Songs songs;
        std::array<int, 3> problems{}; ///< By severity.
        bool isModified = false;

        /// All of its columns, once a filter has asked.
        QString searched;
    };

    const Entry& entryAt(int row) const { return m_entries.at(m_rows.at(static_cast<std::size_t>(row))); }
    void follow();
    bool matchesFilter(Entry& entry) const;
    std::vector<std::size_t> sorted(const std::vector<Entry>& entries) const;
    std::vector<std::size_t> arranged(std::vector<Entry>& entries) const;
    void rearrange();
    static QString textOf(const Entry& entry, Column column);
    static std::pair<double, QString> sortKeyOf(const Entry& entry, Column column);
    static QString toolTipOf(const Entry& entry, Column column);

    const PackDocument& m_document;
    /// In the pack's order.
    std::vector<Entry> m_entries;
    /// Indices into them: all in the chosen order, and those of these that match the filter.
    std::vector<std::size_t> m_order;
    std::vector<std::size_t> m_rows;
    QString m_filter;
    Column m_sortColumn = Title;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    mutable Banners m_banners;
};

} // namespace footwork
