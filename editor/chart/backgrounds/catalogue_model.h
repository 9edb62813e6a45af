#pragma once

#include "core/chart/backgrounds/catalogue.h"
#include "editor/chart/backgrounds/background_media.h"

#include <QAbstractListModel>

namespace footwork {

/// The backgrounds to choose from. A thumbnail is made only once a view asks for it.
class CatalogueModel : public QAbstractListModel {
public:
    static constexpr QSize thumbnailSize{64, 48};

    CatalogueModel(BackgroundMedia& media, QWidget* view);

    void setEntries(std::vector<CatalogueEntry> entries);

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

private:
    QIcon iconOf(const FoundBackground& file) const;

    BackgroundMedia& m_media;
    QWidget* m_view;
    std::vector<CatalogueEntry> m_entries;
};

} // namespace footwork
