#pragma once

#include "editor/pack/pack_document.h"

#include <QAbstractTableModel>
#include <QCache>
#include <QPixmap>

namespace footwork {

/// A row for each song of a pack. Banners are read in the background when their rows are first drawn.
class SongModel : public QAbstractTableModel {
public:
    enum Column { Banner, Title, Problems, Artist, Charts, Bpm, Length, Offset, Credit, Genre, File, ColumnCount };
    static constexpr int sortRole = Qt::UserRole;
    static constexpr QSize bannerSize{92, 36};

    SongModel(const PackDocument& document, QObject* parent);

    /// Indices into the pack: the file that the game loads, and then its twins.
    const PackDocument::Songs& songsOf(int row) const { return m_rows.at(static_cast<std::size_t>(row)).songs; }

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

        bool operator==(const Entry&) const = default;
    };

    void follow();
    static QString textOf(const Entry& entry, Column column);
    static QVariant sortKeyOf(const Entry& entry, Column column);
    static QString toolTipOf(const Entry& entry, Column column);
    QPixmap bannerAt(const QString& path) const;

    const PackDocument& m_document;
    std::vector<Entry> m_rows;
    mutable QCache<QString, QPixmap> m_banners{500};
};

} // namespace footwork
