#include "editor/chart/panels/diff_panel.h"

#include "core/chart/formats/song_file.h"
#include "editor/shell/appearance.h"

#include <QFileDialog>
#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>

namespace footwork {

DiffPanel::DiffPanel(ChartState& state) : m_state(state), m_caption(hintLabel()), m_list(new QListWidget)
{
    auto* saved = new QPushButton(tr("Saved File"));
    auto* other = new QPushButton(tr("Other File…"));
    connect(saved, &QPushButton::clicked, this, [this] { compareWith({}); });
    connect(other, &QPushButton::clicked, this, &DiffPanel::chooseFile);
    auto* head = new QGridLayout;
    head->setContentsMargins(spacing::medium, spacing::medium, spacing::medium, 0);
    for (QPushButton* button : {saved, other}) {
        button->setFocusPolicy(Qt::TabFocus);
        head->addWidget(button, 0, head->count());
    }
    head->addWidget(m_caption, 1, 0, 1, 2);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_list->setObjectName("changeList");
    m_list->setAccessibleName(tr("Changes"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setWordWrap(true);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->addLayout(head);
    rows->addWidget(m_list, 1);
    setFocusProxy(m_list);
    for (const auto chosen : {&QListWidget::clicked, &QListWidget::activated}) {
        connect(m_list, chosen, this, [this](const QModelIndex& index) { goTo(index.row()); });
    }

    connect(&m_pause, &QTimer::timeout, this, &DiffPanel::refresh);
    connect(&state.document, &Document::saved, this, &DiffPanel::refresh);
    connect(&state.document, &ChartDocument::changed, this, [this] { m_pause.start(); });
    connect(&m_worker, &Worker::failed, this, [this](const Diagnostic& cause) {
        m_list->clear();
        m_caption->setText(QFileInfo(cause.file).fileName() + ": " + cause.message);
    });
}

void DiffPanel::compareWith(const QString& path)
{
    m_path = path;
    emit wanted();
    refresh();
}

void DiffPanel::chooseFile()
{
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Compare with"), QFileInfo(m_state.document.path()).path());
    if (!path.isEmpty()) {
        compareWith(path);
    }
}

void DiffPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void DiffPanel::refresh()
{
    if (!isVisible()) {
        return;
    }
    const QString path = m_path.isEmpty() ? m_state.document.path() : m_path;
    const QString name = m_path.isEmpty() ? tr("the saved file") : QFileInfo(path).fileName();
    m_worker.start([path, song = std::make_shared<const Song>(m_state.document.song())](
                       const Progress&) { return diffSongs(loadSong(path).song, *song); },
                   [this, name](const std::vector<PartDiff>& parts) { list(parts, name); });
}

void DiffPanel::list(const std::vector<PartDiff>& parts, const QString& name)
{
    constexpr std::size_t mostInAPart = 200;
    const int scroll = m_list->verticalScrollBar()->value();
    const int current = m_list->currentRow();
    m_list->clear();
    m_places.clear();
    QFont bold = font();
    bold.setBold(true);
    const auto add = [this](const QString& text, Place place) {
        m_places.push_back(place);
        return new QListWidgetItem(text, m_list);
    };
    for (const PartDiff& part : parts) {
        add(part.name, {part.after})->setFont(bold);
        for (const Difference& difference : part.differences | std::views::take(mostInAPart)) {
            add(difference.message, {part.after, difference.rows});
        }
        if (part.differences.size() > mostInAPart) {
            add(tr("And %n more, which footwork-cli chart diff lists.", nullptr,
                   static_cast<int>(part.differences.size() - mostInAPart)),
                {part.after});
        }
    }
    m_caption->setText((parts.empty() ? tr("No differences from %1.") : tr("Changes since %1:")).arg(name));
    m_list->setCurrentRow(current);
    m_list->verticalScrollBar()->setValue(scroll);
}

void DiffPanel::goTo(int row)
{
    const Place place = m_places.at(static_cast<std::size_t>(row));
    if (place.chart) {
        m_state.document.showChart(place.chart);
    }
    if (place.rows) {
        m_state.cursor.moveTo(place.rows->begin);
    }
    emit finished();
}

} // namespace footwork
