#include "editor/shell/start_page.h"

#include "editor/shell/actions.h"
#include "editor/shell/empty_hint.h"
#include "editor/shell/icons.h"

#include <QBoxLayout>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace footwork {
namespace {

constexpr int cardsPerRow = 4;
constexpr int cardWidth = 280;
constexpr int cardHeight = 84;

QLabel* iconLabel(const QIcon& picture, int size)
{
    auto* label = new QLabel;
    label->setPixmap(picture.pixmap(QSize(size, size), label->devicePixelRatioF(), QIcon::Normal, QIcon::On));
    return label;
}

QPushButton* cardFor(QAction* action)
{
    auto* card = new QPushButton;
    card->setObjectName(action->objectName() + ".card");
    card->setAccessibleName(plainText(*action));
    card->setAccessibleDescription(action->statusTip());
    card->setFixedHeight(cardHeight);
    card->setMinimumWidth(cardWidth * 3 / 4);
    card->setAutoDefault(true);
    card->setCursor(Qt::PointingHandCursor);
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(headingLabel(plainText(*action), 1.1));
    words->addWidget(hintLabel(action->statusTip()));
    words->addStretch();
    auto* parts = new QHBoxLayout(card);
    parts->setContentsMargins(spacing::large, spacing::medium + spacing::small, spacing::medium, 0);
    parts->setSpacing(spacing::medium + spacing::small);
    parts->addWidget(iconLabel(action->icon(), 28), 0, Qt::AlignTop);
    parts->addLayout(words, 1);
    QObject::connect(card, &QPushButton::clicked, action, &QAction::trigger);
    return card;
}

QLayout* masthead()
{
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(headingLabel("Footwork", 2.4));
    words->addWidget(
        hintLabel(StartPage::tr("StepMania charts and themes, and N demos, shown as the games play them.")));
    auto* parts = new QHBoxLayout;
    parts->addWidget(iconLabel(icon("footwork"), 64));
    parts->addLayout(words, 1);
    return parts;
}

} // namespace

StartPage::StartPage(const QList<QAction*>& actions, const Settings& settings)
{
    auto* cards = new QGridLayout;
    for (QAction* action : actions) {
        cards->addWidget(cardFor(action), cards->count() / cardsPerRow, cards->count() % cardsPerRow);
    }
    auto* recent = new WithEmptyHint<QTreeWidget>(
        tr("Files that you open are listed here. You can also drop one on this window."));
    recent->setAccessibleName(tr("Recent files"));
    recent->setColumnCount(2);
    recent->setHeaderHidden(true);
    recent->setIndentation(spacing::small);
    recent->setTextElideMode(Qt::ElideMiddle);
    recent->setMaximumHeight(200);
    recent->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    const auto listRecent = [recent, &settings] {
        recent->clear();
        for (const QString& path : settings.recentFiles()) {
            const QFileInfo file(path);
            auto* item = new QTreeWidgetItem(recent, {file.fileName(), QDir::toNativeSeparators(file.path())});
            item->setData(0, Qt::UserRole, path);
            item->setForeground(1, recent->palette().placeholderText());
        }
    };
    connect(&settings, &Settings::changed, this, listRecent, Qt::QueuedConnection);
    listRecent();
    for (const auto chosen : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
        connect(recent, chosen, this,
                [this](const QTreeWidgetItem* item) { emit fileChosen(item->data(0, Qt::UserRole).toString()); });
    }

    auto* column = new QVBoxLayout;
    column->setContentsMargins({});
    column->setSpacing(spacing::large);
    column->addStretch(2);
    column->addLayout(masthead());
    column->addSpacing(spacing::medium);
    column->addLayout(cards);
    column->addSpacing(spacing::medium);
    column->addWidget(headingLabel(tr("Recent files")));
    column->addWidget(recent);
    column->addStretch(3);
    auto* page = new QHBoxLayout(this);
    auto* middle = new QWidget;
    middle->setLayout(column);
    middle->setMaximumWidth(cardsPerRow * (cardWidth + spacing::large));
    page->addWidget(middle);
    // The page stays in the window behind the editors, and must not take room from their docks.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    // The card after Open, so that Enter shows a newcomer a sample.
    setFocusProxy(cards->itemAt(std::min(1, cards->count() - 1))->widget());
}

} // namespace footwork
