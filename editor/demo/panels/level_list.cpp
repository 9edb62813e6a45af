#include "editor/demo/panels/level_list.h"

#include "editor/demo/panels/panel_button.h"
#include "editor/shell/actions.h"
#include "editor/shell/empty_hint.h"
#include "editor/shell/icons.h"
#include "editor/shell/widgets.h"
#include "preview/demo/colours.h"
#include "preview/demo/geometry.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCache>
#include <QLineEdit>
#include <QListView>
#include <QSortFilterProxyModel>

namespace footwork::demo {
namespace {

constexpr QSize thumbnailSize(2 * columns, 2 * rows);

QColor dotColour(ObjectType type)
{
    switch (type) {
    case ObjectType::Gold:
        return colours::gold;
    case ObjectType::Ninja:
        return colours::ninja;
    case ObjectType::Exit:
        return colours::exit;
    case ObjectType::BounceBlock:
    case ObjectType::LaunchPad:
    case ObjectType::OneWay:
    case ObjectType::Door:
        return colours::steel;
    default:
        return colours::danger;
    }
}

QPixmap thumbnailOf(std::string_view levelText)
{
    QPixmap picture(thumbnailSize * qApp->devicePixelRatio());
    picture.setDevicePixelRatio(qApp->devicePixelRatio());
    picture.fill(colours::air);
    QPainter painter(&picture);
    if (const std::optional<Level> level = readLevel(levelText).level) {
        painter.setRenderHint(QPainter::Antialiasing);
        const double scale = thumbnailSize.width() / levelSize.width();
        painter.scale(scale, scale);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(colours::tile).lighter(130));
        for (const Solids solids(level->tiles); const QPolygonF& solid : solids.polygons) {
            painter.drawPolygon(solid);
        }
        for (const Placement& object : level->objects) {
            if (cellOf(object.position()).onMap()) {
                painter.setBrush(dotColour(object.type));
                painter.drawEllipse(pointOf(object.position()), 9, 9);
            }
        }
    } else if (!levelText.empty()) {
        severityIcon(Severity::Error).paint(&painter, QRect({}, thumbnailSize).marginsRemoved(QMargins() + 12));
    }
    return picture;
}

void resumeRenaming(QListView& list, const QString& typed)
{
    list.edit(list.currentIndex());
    if (auto* field = qobject_cast<QLineEdit*>(list.indexWidget(list.currentIndex()))) {
        field->setText(typed);
    }
}

/// The rows that have all of the words, in any order.
class Matches : public QSortFilterProxyModel {
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

    void search(const QString& text)
    {
        m_words = text.simplified().split(' ', Qt::SkipEmptyParts);
        // Told of each run of rows that comes or goes, the view of a long list would take far longer.
        invalidate();
    }

protected:
    bool filterAcceptsRow(int row, const QModelIndex& /*parent*/) const override
    {
        const QString text = m_words.isEmpty() ? QString() : sourceModel()->index(row, 0).data().toString();
        return std::ranges::all_of(m_words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    }

private:
    QStringList m_words;
};

/// Thumbnails are painted only for the rows that come into view.
class LevelModel : public QAbstractListModel {
public:
    LevelModel(DemoDocument& document, QObject* parent) : QAbstractListModel(parent), m_document(document)
    {
        connect(&document, &DemoDocument::changed, this, &LevelModel::follow);
        follow();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_count; }

    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return QAbstractListModel::flags(index) | Qt::ItemIsEditable;
    }

    bool setData(const QModelIndex& index, const QVariant& name, int /*role*/) override
    {
        m_document.chooseRecord(static_cast<std::size_t>(index.row()));
        m_document.setField(RecordField::Name, name.toString());
        return true;
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const auto row = static_cast<std::size_t>(index.row());
        if (row >= m_document.records().size()) {
            return {};
        }
        const Record& record = m_document.records()[row];
        if (role == Qt::EditRole) {
            return m_document.encoding().decode(slice(m_document.text(), record.name));
        }
        if (role == Qt::DisplayRole) {
            const QString name = field(record.name);
            QStringList details{field(record.author), field(record.type),
                                record.demo.empty() ? "" : LevelList::tr("demo")};
            details.removeAll(QString());
            const QString unnamed = record.level.empty() ? LevelList::tr("No level") : LevelList::tr("Unnamed level");
            return QString((name.isEmpty() ? unnamed : name) + '\n' + details.join(" · "));
        }
        if (role == Qt::DecorationRole) {
            const QByteArray level = QByteArrayView(slice(m_document.text(), record.level)).toByteArray();
            if (!m_thumbnails.contains(level)) {
                m_thumbnails.insert(level, new QIcon(untinted(thumbnailOf(slice(m_document.text(), record.level)))));
            }
            return *m_thumbnails.object(level);
        }
        return role == Qt::SizeHintRole ? QVariant(thumbnailSize + QSize(0, spacing::medium)) : QVariant();
    }

private:
    static QIcon untinted(const QPixmap& picture)
    {
        QIcon icon(picture);
        icon.addPixmap(picture, QIcon::Selected);
        return icon;
    }

    QString field(Span span) const { return m_document.encoding().decode(slice(m_document.text(), span)).simplified(); }

    void follow()
    {
        if (const auto count = static_cast<int>(m_document.records().size()); count != m_count) {
            beginResetModel();
            m_count = count;
            endResetModel();
        }
        // The view lays out every row again when one changes, so it is told only of a new caption.
        const QModelIndex current = index(static_cast<int>(m_document.recordIndex()));
        if (const QString caption = current.data().toString(); std::exchange(m_caption, caption) != caption) {
            emit dataChanged(current, current);
        }
    }

    DemoDocument& m_document;
    int m_count = 0;
    QString m_caption; ///< Of the current level.
    mutable QCache<QByteArray, QIcon> m_thumbnails{300};
};

} // namespace

LevelList::LevelList(DemoDocument& document)
{
    QLineEdit* search = searchField(tr("Search names and authors"));
    search->setObjectName("levelSearch");
    auto* levels = new LevelModel(document, this);
    auto* matches = new Matches(this);
    matches->setSourceModel(levels);
    auto* list = new WithEmptyHint<QListView>(tr("No level matches."));
    list->setObjectName("levelList");
    list->setAccessibleName(tr("Levels"));
    list->setModel(matches);
    list->setIconSize(thumbnailSize);
    list->setEditTriggers(QListView::EditKeyPressed);
    list->setUniformItemSizes(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    leadDown(*search, *list);

    const auto showCurrent = [=, &document] {
        const QModelIndex current = matches->mapFromSource(levels->index(static_cast<int>(document.recordIndex())));
        current.isValid() ? list->setCurrentIndex(current) : list->selectionModel()->clear();
    };
    const auto choose = [matches, &document](const QModelIndex& index) {
        if (index.isValid()) {
            document.chooseRecord(static_cast<std::size_t>(matches->mapToSource(index).row()));
        }
    };
    connect(&document, &DemoDocument::levelChanged, this, [showCurrent, list] {
        showCurrent();
        list->update(list->currentIndex());
    });
    connect(matches, &QAbstractItemModel::modelReset, this, showCurrent);
    connect(list->itemDelegate(), &QAbstractItemDelegate::closeEditor, this,
            [this, list, &document](const QWidget* field, QAbstractItemDelegate::EndEditHint hint) {
                const QString typed = field->property("text").toString();
                const bool wasRefused =
                    hint == QAbstractItemDelegate::SubmitModelCache && typed != document.field(RecordField::Name);
                QMetaObject::invokeMethod(
                    this, [=, this] { wasRefused ? resumeRenaming(*list, typed) : emit finished(); },
                    Qt::QueuedConnection);
            });
    connect(list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [choose](const QItemSelection& selected) { choose(selected.indexes().value(0)); });
    connect(list, &QListView::clicked, this, &LevelList::finished);
    connect(list, &QListView::activated, this, &LevelList::finished);
    connect(search, &QLineEdit::textChanged, this, [=](const QString& text) {
        // Otherwise the view would choose a neighbour of a level that the search hides.
        list->selectionModel()->clear();
        matches->search(text);
        showCurrent();
    });
    connect(search, &QLineEdit::returnPressed, this, [this, choose, list, matches] {
        choose(list->currentIndex().isValid() ? list->currentIndex() : matches->index(0, 0));
        emit finished();
    });
    showCurrent();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, spacing::small, 0, 0);
    column->setSpacing(spacing::small);
    column->addWidget(search);
    column->addWidget(list);
    column->addLayout(makeButtons(document, search, list));
    setFocusProxy(search);
}

QLayout* LevelList::makeButtons(DemoDocument& document, QLineEdit* search, QListView* list)
{
    auto* buttons = new QHBoxLayout;
    const auto add = [&](const ActionSpec& spec, const QString& label, std::function<void()> run) {
        m_actions += makeAction(this, spec, std::move(run));
        m_actions.back()->setIconText(label);
        buttons->addWidget(buttonFor(m_actions.back()));
    };
    add({"levels.add", tr("Add a &New Level to the File")}, tr("Add"), [this, &document, search] {
        search->clear();
        document.addRecord();
        emit levelAdded();
    });
    add({"levels.rename", tr("Rename the &Level")}, tr("Rename"), [this, search, list] {
        search->clear();
        emit wanted();
        list->edit(list->currentIndex());
    });
    add({"levels.remove", tr("Remove the Level from the File")}, tr("Remove"), [this, &document] {
        document.removeRecord();
        emit finished();
    });
    const auto follow = [rename = m_actions.at(1), remove = m_actions.at(2), list, &document] {
        rename->setEnabled(!document.record().whole.empty());
        // Never a level that the search hides.
        remove->setEnabled(rename->isEnabled() && list->selectionModel()->hasSelection());
    };
    connect(&document, &DemoDocument::changed, this, follow);
    connect(list->selectionModel(), &QItemSelectionModel::selectionChanged, this, follow);
    follow();
    return buttons;
}

} // namespace footwork::demo
