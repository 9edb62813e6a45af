#include "editor/chart/backgrounds/background_panel.h"

#include "core/chart/segment_kinds.h"
#include "editor/chart/backgrounds/placing.h"
#include "editor/shell/appearance.h"
#include "editor/shell/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QListView>
#include <QSortFilterProxyModel>
#include <QToolButton>

namespace footwork {
namespace {

QCheckBox* checkBoxFor(QAction* action, const QString& text)
{
    auto* box = new QCheckBox(text);
    box->setObjectName("keepsLastBackground");
    box->setToolTip(action->toolTip());
    box->setChecked(action->isChecked());
    QObject::connect(box, &QCheckBox::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
    return box;
}

} // namespace

BackgroundPanel::BackgroundPanel(ChartState& state, const SongBackgrounds& backgrounds, BackgroundMedia& media,
                                 QAction* keeping, QMenu* options)
    : m_state(state),
      m_backgrounds(backgrounds),
      m_layers(new QComboBox),
      m_filter(searchField(tr("Search"))),
      m_model(new CatalogueModel(media, this)),
      m_hint(hintLabel())
{
    setObjectName("backgroundBrowser");
    m_layers->setAccessibleName(tr("Layer"));
    for (const SegmentKind kind : pictureKinds) {
        m_layers->addItem(infoOf(kind).name);
    }
    auto* more = new QToolButton;
    more->setText("⋯");
    more->setToolTip(tr("Other files, the game’s folder and its order of search"));
    more->setAccessibleName(more->toolTip());
    more->setAutoRaise(true);
    connect(more, &QToolButton::clicked, this,
            [more, options] { options->popup(more->mapToGlobal(more->rect().bottomLeft())); });

    auto* bar = new QHBoxLayout;
    bar->addWidget(m_filter, 1);
    bar->addWidget(m_layers);
    bar->addWidget(more);
    QListView* list = makeList(media);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(spacing::small, spacing::small, spacing::small, spacing::small);
    rows->setSpacing(spacing::small);
    rows->addLayout(bar);
    rows->addWidget(list, 1);
    rows->addWidget(m_hint);
    rows->addWidget(checkBoxFor(keeping, tr("Keep the last one to the end")));
    setFocusProxy(list);

    connect(m_layers, &QComboBox::currentIndexChanged, this, &BackgroundPanel::refresh);
    connect(&backgrounds, &SongBackgrounds::filesChanged, this, &BackgroundPanel::refresh);
}

SegmentKind BackgroundPanel::layer() const
{
    return pictureKinds.at(static_cast<std::size_t>(m_layers->currentIndex()));
}

void BackgroundPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void BackgroundPanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape) {
        emit finished();
    } else {
        QWidget::keyPressEvent(event);
    }
}

QListView* BackgroundPanel::makeList(BackgroundMedia& media)
{
    auto* matches = new QSortFilterProxyModel(this);
    matches->setSourceModel(m_model);
    matches->setFilterCaseSensitivity(Qt::CaseInsensitive);
    auto* list = new QListView;
    list->setObjectName("catalogue");
    list->setAccessibleName(tr("Backgrounds"));
    list->setModel(matches);
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setUniformItemSizes(true);
    list->setIconSize(CatalogueModel::thumbnailSize);
    list->setTextElideMode(Qt::ElideMiddle);
    list->setDragDropMode(QAbstractItemView::DragOnly);
    list->setFont(scaledFont(font(), 0.85));
    connect(m_filter, &QLineEdit::textChanged, matches, &QSortFilterProxyModel::setFilterFixedString);
    connect(m_filter, &QLineEdit::returnPressed, list, qOverload<>(&QWidget::setFocus));
    connect(&media, &BackgroundMedia::thumbnailArrived, list->viewport(), qOverload<>(&QWidget::update));
    connect(list, &QListView::activated, this, [this](const QModelIndex& index) {
        placeBackgrounds(m_state, layer(), m_state.cursor.row(), {index.data().toString()});
        emit finished();
    });
    return list;
}

void BackgroundPanel::refresh()
{
    if (!isVisible()) {
        return;
    }
    const auto list = [search = m_backgrounds.search(), layer = layer(),
                       tag = m_state.document.song().tags.value("BACKGROUND")](Progress& progress) {
        const BackgroundFinder finder(search);
        std::vector<CatalogueEntry> entries = catalogueOf(finder, layer, progress);
        if (layer != SegmentKind::Foreground) {
            entries.push_back({songBackgroundName, {finder.songBackground(tag), BackgroundType::Picture}});
        }
        if (layer == SegmentKind::Background) {
            entries.push_back({randomName});
        }
        return entries;
    };
    m_lister.start(list, [this](std::vector<CatalogueEntry> entries) {
        const bool hasFiles = !std::ranges::all_of(entries, isSpecialName, &CatalogueEntry::name);
        m_hint->setText(hasFiles ? tr("Double-click to place, or drag to a lane.")
                                 : tr("Drop a picture, movie or animation folder on the timeline."));
        m_model->setEntries(std::move(entries));
    });
}

} // namespace footwork
