#include "editor/theme/panels/outline.h"

#include "core/theme/name_search.h"
#include "editor/shell/empty_hint.h"
#include "editor/shell/icons.h"
#include "editor/shell/keys/key_map.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace footwork::theme {
namespace {

constexpr int groupRole = Qt::UserRole;
constexpr int metricRole = Qt::UserRole + 1;
constexpr std::size_t mostMatches = 200;

std::string bytesIn(const QTreeWidgetItem* item, int role)
{
    return item->data(0, role).toByteArray().toStdString();
}

/// Differs when the outline would.
std::size_t shapeOf(const Theme& theme)
{
    std::size_t hash = theme.layers().size();
    for (const GroupHeader& header : theme.file().headers()) {
        hash = qHash(QByteArrayView(header.name), hash);
    }
    for (const Metric& metric : theme.file().metrics()) {
        hash = qHash(QByteArrayView(metric.name.starts_with("Fallback") ? metric.value : metric.name), hash);
    }
    return hash;
}

} // namespace

Outline::Outline(ThemeState& state)
    : m_state(state),
      m_filter(new QLineEdit),
      m_tree(new WithEmptyHint<QTreeWidget>(tr("No group or metric has such a name.")))
{
    m_filter->setObjectName("outlineFilter");
    m_filter->setAccessibleName(tr("Go to a group or metric"));
    followKeys(*m_filter, [this] { m_filter->setPlaceholderText(tr("Go to… (%1)").arg(keyOf(*this, "edit.goTo"))); });
    m_filter->setClearButtonEnabled(true);
    m_filter->installEventFilter(this);
    m_tree->setObjectName("outline");
    m_tree->setAccessibleName(tr("Outline"));
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(spacing::large - spacing::small);
    setFocusProxy(m_filter);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(spacing::small, spacing::small, spacing::small, 0);
    rows->setSpacing(spacing::small);
    rows->addWidget(m_filter);
    rows->addWidget(m_tree);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);

    connect(m_filter, &QLineEdit::textChanged, this, &Outline::refresh);
    connect(m_tree, &QTreeWidget::itemExpanded, this, &Outline::fillGroup);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &Outline::choose);
    connect(m_tree, &QTreeWidget::itemClicked, this, &Outline::choose);
    connect(m_tree, &QTreeWidget::itemActivated, this, &Outline::finished);
    connect(&state.focus, &Focus::changed, this, &Outline::showFocus);
    m_delay.startOn(&state.document, &ThemeDocument::changed);
    connect(&m_delay, &QTimer::timeout, this, [this] {
        if (shapeOf(*m_state.document.theme()) != m_listed) {
            refresh();
        }
    });
    refresh();
}

bool Outline::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::FocusIn) {
        m_filter->selectAll();
    }
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        QCoreApplication::sendEvent(m_tree, event);
        return true;
    }
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Escape) {
        return false;
    }
    if (key != Qt::Key_Escape && m_tree->topLevelItemCount() == 0) {
        return true; // or the correction would be typed into the file
    }
    if (key != Qt::Key_Escape) {
        choose(m_tree->currentItem());
    }
    m_filter->clear();
    emit finished();
    return true;
}

void Outline::refresh()
{
    m_listed = shapeOf(*m_state.document.theme());
    const QStringList words = m_filter->text().split(' ', Qt::SkipEmptyParts);
    m_tree->setRootIsDecorated(words.isEmpty());
    // Matches are told apart by the ends of their groups' names.
    m_tree->setTextElideMode(words.isEmpty() ? Qt::ElideRight : Qt::ElideMiddle);
    if (words.isEmpty()) {
        listGroups();
        m_openedGroup.clear();
        showFocus();
    } else {
        listMatches(words);
    }
}

void Outline::listGroups()
{
    const QSignalBlocker quiet(m_tree);
    std::set<std::string> open;
    for (QTreeWidgetItemIterator item(m_tree, QTreeWidgetItemIterator::HasChildren); *item; ++item) {
        if ((*item)->isExpanded()) {
            open.insert(bytesIn(*item, groupRole));
        }
    }
    m_tree->clear();
    QList<QTreeWidgetItem*> items;
    for (const auto& [group, metric, isOwn] : groupsOf(*m_state.document.theme())) {
        items += makeItem(group, group, metric, isOwn);
        items.back()->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
    }
    m_tree->addTopLevelItems(items);
    for (QTreeWidgetItem* item : items) {
        if (open.contains(bytesIn(item, groupRole))) {
            fillGroup(item);
            item->setExpanded(true);
        }
    }
}

void Outline::listMatches(const QStringList& words)
{
    const ThemeDocument& document = m_state.document;
    QList<QTreeWidgetItem*> items;
    for (const auto& [group, metric, isOwn] :
         searchNames(*document.theme(), document.decoded().encoding(), words, mostMatches)) {
        items += makeItem(metric.empty() ? group : std::string(metric).append("  [").append(group) + ']', group, metric,
                          isOwn);
        items.back()->setToolTip(0, plainToolTip(items.back()->text(0)));
    }
    const QSignalBlocker quiet(m_tree);
    m_tree->clear();
    m_tree->addTopLevelItems(items);
    m_tree->setCurrentItem(items.value(0));
}

void Outline::fillGroup(QTreeWidgetItem* item)
{
    if (item->childCount() > 0) {
        return;
    }
    const Theme& theme = *m_state.document.theme();
    const std::string group = bytesIn(item, groupRole);
    const auto isOwn = [&](std::string_view metric) { return theme.file().find(group, metric) != nullptr; };
    std::set<std::string_view> rest = theme.namesIn(group);
    // What this file sets comes before what it only inherits.
    std::array<QList<QTreeWidgetItem*>, 4> ranks;
    const QIcon elementIcon = icon("element");
    for (const Element& element : elementsOf(theme, group)) {
        const bool hasOwn =
            std::ranges::any_of(element.parts, [&](const std::string& part) { return isOwn(element.key(part)); });
        const std::string first =
            element.key(element.partOf(element.key("On")).value_or(element.parts.empty() ? "" : element.parts.front()));
        QTreeWidgetItem* row = makeItem(element.name.empty() ? group : element.name, group, first, hasOwn);
        row->setIcon(0, elementIcon);
        for (const std::string& part : element.parts) {
            const std::string key = element.key(part);
            row->addChild(makeItem(key.substr(element.name.size()), group, key, isOwn(key)));
            rest.erase(key);
        }
        ranks.at(hasOwn ? 0 : 2) += row;
    }
    for (const std::string_view metric : rest) {
        ranks.at(isOwn(metric) ? 1 : 3) += makeItem(metric, group, metric, isOwn(metric));
    }
    for (const QList<QTreeWidgetItem*>& rank : ranks) {
        item->addChildren(rank);
    }
}

QTreeWidgetItem* Outline::makeItem(std::string_view label, std::string_view group, std::string_view metric,
                                   bool isOwn) const
{
    auto* item = new QTreeWidgetItem({m_state.document.decode(label)});
    item->setData(0, groupRole, QByteArrayView(group).toByteArray());
    item->setData(0, metricRole, QByteArrayView(metric).toByteArray());
    if (!isOwn) {
        item->setForeground(0, palette().placeholderText());
    }
    return item;
}

void Outline::choose(const QTreeWidgetItem* item)
{
    if (item) {
        m_state.focus.choose(bytesIn(item, groupRole), bytesIn(item, metricRole));
    }
}

void Outline::openGroup(const std::string& group)
{
    if (group == m_openedGroup) {
        return;
    }
    const QTreeWidgetItem* opened = nullptr;
    for (int index = 0; index < m_tree->topLevelItemCount(); ++index) {
        QTreeWidgetItem* item = m_tree->topLevelItem(index);
        if (const std::string name = bytesIn(item, groupRole); name == group || name == m_openedGroup) {
            item->setExpanded(name == group);
            opened = name == group ? item : opened;
        }
    }
    m_openedGroup = group;
    // A list that the user is clicking in must hold still.
    if (!m_tree->hasFocus()) {
        m_tree->scrollToItem(opened, QTreeWidget::PositionAtTop);
    }
}

void Outline::showFocus()
{
    const Focus& focus = m_state.focus;
    const QTreeWidgetItem* current = m_tree->currentItem();
    if (!m_filter->text().isEmpty() ||
        (current && bytesIn(current, groupRole) == focus.group() && bytesIn(current, metricRole) == focus.metric())) {
        return;
    }
    openGroup(focus.group());
    // The innermost row that is open to view.
    QTreeWidgetItem* found = nullptr;
    for (QTreeWidgetItemIterator item(m_tree); *item; ++item) {
        QTreeWidgetItem* row = *item;
        if (bytesIn(row, groupRole) != focus.group() || (row->parent() && bytesIn(row, metricRole) != focus.metric())) {
            continue;
        }
        found = row;
        for (; row->parent(); row = row->parent()) {
            found = row->parent()->isExpanded() ? found : row->parent();
        }
    }
    const QSignalBlocker quiet(m_tree);
    m_tree->setCurrentItem(found);
}

} // namespace footwork::theme
