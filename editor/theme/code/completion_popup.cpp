#include "editor/theme/code/completion_popup.h"

#include "editor/shell/appearance.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScreen>

namespace footwork {
namespace {

constexpr int rowsInView = 9;
constexpr int mostRows = 200;

} // namespace

CompletionPopup::CompletionPopup(QWidget* editor, std::function<void(const Completion&)> accept)
    : QTreeWidget(editor), m_accept(std::move(accept))
{
    setWindowFlags(Qt::ToolTip);
    setAttribute(Qt::WA_ShowWithoutActivating);
    setFocusPolicy(Qt::NoFocus);
    setAccessibleName(QCoreApplication::translate("footwork::CodeEditor", "Completions"));
    viewport()->setBackgroundRole(QPalette::ToolTipBase);
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QTreeWidget::itemClicked, this, &CompletionPopup::acceptCurrent);
}

void CompletionPopup::offer(const std::vector<Completion>& items, const QString& typed, const QRect& word)
{
    std::vector<std::pair<int, const Completion*>> ranked;
    for (const Completion& item : items) {
        const qsizetype at = item.text.indexOf(typed, 0, Qt::CaseInsensitive);
        if (item.text == typed) {
            ranked.emplace_back(0, &item);
        } else if (at == 0 || (at > 0 && typed.size() > 1)) {
            ranked.emplace_back(at == 0 ? 1 : 2, &item);
        }
    }
    if (ranked.empty() || (ranked.size() == 1 && ranked[0].first == 0)) {
        hide();
        return;
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
    ranked.resize(std::min<std::size_t>(ranked.size(), mostRows));
    clear();
    for (const auto& [rank, item] : ranked) {
        auto* row = new QTreeWidgetItem(this, {item->text, item->help});
        row->setData(0, Qt::UserRole, item->suffix);
        row->setFont(0, parentWidget()->font());
        row->setForeground(1, palette().placeholderText());
        row->setSizeHint(1, {0, fontMetrics().height() + spacing::small + 2});
    }
    setCurrentItem(topLevelItem(0));
    placeBy(word);
    show();
}

void CompletionPopup::placeBy(const QRect& word)
{
    constexpr int widestHelp = 460;
    int helpWidth = 0;
    for (int row = 0; row < topLevelItemCount(); ++row) {
        helpWidth = std::max(helpWidth, fontMetrics().horizontalAdvance(topLevelItem(row)->text(1)));
    }
    setColumnWidth(0, sizeHintForColumn(0) + spacing::large);
    QRect box(word.bottomLeft() + QPoint(-spacing::small, 2),
              QSize(columnWidth(0) + std::min(helpWidth, widestHelp) + 2 * spacing::large,
                    std::min(topLevelItemCount(), rowsInView) * sizeHintForRow(0) + 2 * frameWidth()));
    const QRect room = parentWidget()->screen()->availableGeometry();
    if (box.bottom() > room.bottom()) {
        box.moveBottom(word.top() - 2);
    }
    box.moveLeft(std::max(room.left(), std::min(box.left(), room.right() - box.width())));
    setGeometry(box);
}

bool CompletionPopup::handleKey(const QKeyEvent& key)
{
    if (!isVisible() || (key.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier) {
        return false;
    }
    const int row = currentIndex().row();
    const int count = topLevelItemCount();
    switch (key.key()) {
    case Qt::Key_Down:
        setCurrentItem(topLevelItem((row + 1) % count));
        return true;
    case Qt::Key_Up:
        setCurrentItem(topLevelItem((row + count - 1) % count));
        return true;
    case Qt::Key_PageDown:
        setCurrentItem(topLevelItem(std::min(row + rowsInView, count - 1)));
        return true;
    case Qt::Key_PageUp:
        setCurrentItem(topLevelItem(std::max(row - rowsInView, 0)));
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Tab:
        acceptCurrent();
        return true;
    case Qt::Key_Escape:
        hide();
        return true;
    default:
        return false;
    }
}

void CompletionPopup::acceptCurrent()
{
    hide();
    m_accept({currentItem()->text(0), currentItem()->text(1), currentItem()->data(0, Qt::UserRole).toString()});
}

} // namespace footwork
