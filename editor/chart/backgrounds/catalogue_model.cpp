#include "editor/chart/backgrounds/catalogue_model.h"

#include "editor/chart/backgrounds/placing.h"
#include "editor/shell/appearance.h"
#include "editor/shell/icons.h"

#include <QMimeData>

namespace footwork {

CatalogueModel::CatalogueModel(BackgroundMedia& media, QWidget* view)
    : QAbstractListModel(view), m_media(media), m_view(view)
{
}

void CatalogueModel::setEntries(std::vector<CatalogueEntry> entries)
{
    const auto identityOf = [](const CatalogueEntry& entry) { return entry.name + '\n' + entry.found.path; };
    if (!std::ranges::equal(entries, m_entries, {}, identityOf, identityOf)) {
        beginResetModel();
        m_entries = std::move(entries);
        endResetModel();
    }
}

int CatalogueModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant CatalogueModel::data(const QModelIndex& index, int role) const
{
    const CatalogueEntry& entry = m_entries.at(static_cast<std::size_t>(index.row()));
    switch (role) {
    case Qt::DisplayRole:
        return entry.name;
    case Qt::ToolTipRole:
        return plainToolTip((entry.name + '\n' + QDir::toNativeSeparators(entry.found.path)).trimmed());
    case Qt::DecorationRole:
        return iconOf(entry.found);
    case Qt::SizeHintRole:
        return thumbnailSize + QSize(spacing::medium, m_view->fontMetrics().height() + spacing::medium);
    default:
        return {};
    }
}

Qt::ItemFlags CatalogueModel::flags(const QModelIndex& index) const
{
    return QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled;
}

QStringList CatalogueModel::mimeTypes() const
{
    return {backgroundNameType};
}

QMimeData* CatalogueModel::mimeData(const QModelIndexList& indexes) const
{
    auto* data = new QMimeData;
    data->setData(backgroundNameType, indexes.value(0).data().toString().toUtf8());
    return data;
}

/// A mark in the corner tells movies and animations from pictures.
QIcon CatalogueModel::iconOf(const FoundBackground& file) const
{
    const double ratio = m_view->devicePixelRatioF();
    QPixmap tile(thumbnailSize * ratio);
    tile.setDevicePixelRatio(ratio);
    tile.fill(Qt::black);
    QPainter painter(&tile);
    if (!file.path.isEmpty()) {
        // Many movies start with a black frame.
        painter.drawPixmap(QRect({}, thumbnailSize),
                           m_media.thumbnail(file, Seconds(isActor(file.type) ? 0.25 : 1), tile.size()));
    }
    if (file.type == BackgroundType::Movie || isActor(file.type)) {
        const QRect mark(thumbnailSize.width() - 16, thumbnailSize.height() - 16, 16, 16);
        painter.fillRect(mark, m_view->palette().window());
        icon(isActor(file.type) ? "motion-path" : "play").paint(&painter, mark.adjusted(1, 1, -1, -1));
    }
    painter.end();
    QIcon result(tile);
    result.addPixmap(tile, QIcon::Selected);
    return result;
}

} // namespace footwork
