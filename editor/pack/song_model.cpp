#include "editor/pack/song_model.h"

#include "core/chart/difficulty.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "editor/shell/appearance.h"
#include "editor/shell/icons.h"
#include "editor/timeline/time_text.h"
#include "preview/picture_file.h"

#include <QApplication>

#include <numeric>

namespace footwork {
namespace {

/// The meters of the first type from easy to hard, and how many other charts there are.
QString metersOf(std::vector<ChartSummary> charts)
{
    const QString type = charts.empty() ? QString() : charts.front().type;
    const auto others = std::erase_if(charts, [&](const ChartSummary& chart) { return chart.type != type; });
    std::ranges::stable_sort(charts, {}, [](const ChartSummary& c) { return difficultyNames().indexOf(c.difficulty); });
    QStringList meters;
    for (const ChartSummary& chart : charts) {
        meters += QString::number(chart.meter);
    }
    return meters.join(' ') + (others > 0 ? QString("  +%1").arg(others) : QString());
}

/// The worst problems, and how many lesser ones there are.
QString countText(const std::array<int, 3>& problems)
{

    const auto* worst = std::ranges::find_if(problems, [](int count) { return count > 0; });
    if (worst == problems.end()) {
        return {};
    }
    const QStringList counts{Text::tr("%n errors", nullptr, *worst), Text::tr("%n warnings", nullptr, *worst),
                             Text::tr("%n notes", "the mildest problems", *worst)};
    const int lesser = std::accumulate(std::next(worst), problems.end(), 0);
    return counts[worst - problems.begin()] + (lesser > 0 ? QString("  +%1").arg(lesser) : "");
}

QImage thumbnailOf(const QString& path, QSize size)
{
    try {
        return readPicture(path).scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    } catch (const Failure&) {
        return {};
    }
}

} // namespace

SongModel::SongModel(const PackDocument& document, QObject* parent) : QAbstractTableModel(parent), m_document(document)
{
    connect(&document, &PackDocument::changed, this, &SongModel::follow);
}

int SongModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int SongModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant SongModel::data(const QModelIndex& index, int role) const
{
    const Entry& entry = m_rows.at(static_cast<std::size_t>(index.row()));
    const auto column = static_cast<Column>(index.column());
    if (role == Qt::DisplayRole) {
        return textOf(entry, column) + (column == Title && entry.isModified ? " *" : "");
    }
    if (role == sortRole) {
        return sortKeyOf(entry, column);
    }
    if (role == Qt::ToolTipRole) {
        const QString tip = toolTipOf(entry, column);
        return tip.isEmpty() ? QVariant() : plainToolTip(tip);
    }
    if (role == Qt::DecorationRole && column == Banner && !entry.version->banner.isEmpty()) {
        return bannerAt(entry.version->banner);
    }
    const auto* worst = std::ranges::find_if(entry.problems, [](int count) { return count > 0; });
    if (role == Qt::DecorationRole && column == Problems && worst != entry.problems.end()) {
        return severityIcon(static_cast<Severity>(worst - entry.problems.begin()));
    }
    if (role == Qt::TextAlignmentRole && (column == Bpm || column == Length || column == Offset)) {
        return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    }
    return {};
}

QVariant SongModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{Text::tr("Banner"), Text::tr("Title"), Text::tr("Problems"), Text::tr("Artist"),
                       Text::tr("Meters"), Text::tr("BPM"),   Text::tr("Length"),   Text::tr("Offset"),
                       Text::tr("Credit"), Text::tr("Genre"), Text::tr("File")}
        .value(section);
}

void SongModel::follow()
{
    const Pack& pack = m_document.pack();
    std::vector<Entry> rows;
    for (std::size_t index = 0; const PackSong& song : pack.songs) {
        Entry& entry =
            song.isTwin ? rows.back()
                        : rows.emplace_back(Entry{song.savePath, song.path.mid(pack.folder.size() + 1), song.current});
        entry.songs.push_back(index++);
        entry.isModified = entry.isModified || song.isModified();
        entry.problems[0] += song.hasConflict ? 1 : 0;
        for (const Diagnostic& problem : song.current->problems) {
            ++entry.problems.at(static_cast<std::size_t>(problem.severity));
        }
    }
    if (!std::ranges::equal(rows, m_rows, {}, &Entry::songs, &Entry::songs) ||
        !std::ranges::equal(rows, m_rows, {}, &Entry::savePath, &Entry::savePath)) {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
        return;
    }
    std::swap(rows, m_rows);
    Range<int> changed{rowCount({}), 0};
    for (int row = 0; const Entry& old : rows) {
        if (old != m_rows[static_cast<std::size_t>(row)]) {
            changed = {std::min(changed.begin, row), row + 1};
            m_banners.remove(old.version->banner);
        }
        ++row;
    }
    if (!changed.empty()) {
        emit dataChanged(index(changed.begin, 0), index(changed.end - 1, ColumnCount - 1));
    }
}

QString SongModel::textOf(const Entry& entry, Column column)
{
    const SongVersion& song = *entry.version;
    const auto tag = [&](const char* name) { return song.tags.value(name).simplified(); };
    if (!song.isReadable && column > Problems && column < File) {
        return {};
    }
    switch (column) {
    case Title:
        return tag("TITLE").isEmpty() ? entry.name.section('/', 0, 0)
                                      : (tag("TITLE") + ' ' + tag("SUBTITLE")).trimmed();
    case Problems:
        return song.isReadable ? countText(entry.problems) : Text::tr("Cannot be read");
    case Artist:
        return tag("ARTIST");
    case Charts:
        return metersOf(song.charts);
    case Bpm: {
        QStringList bounds{showNumber(song.slowestBpm, 0), showNumber(song.fastestBpm, 0)};
        bounds.removeDuplicates();
        return bounds.join(u'–');
    }
    case Length:
        return timeText(song.lastNote, 1).section('.', 0, 0);
    case Offset:
        return QString::number(song.offset.value + 0.0, 'f', 3);
    case Credit:
        return tag("CREDIT");
    case Genre:
        return tag("GENRE");
    case File:
        return entry.name + (entry.songs.size() > 1 ? " + .sm" : "");
    default:
        return {};
    }
}

QVariant SongModel::sortKeyOf(const Entry& entry, Column column)
{
    const SongVersion& song = *entry.version;
    switch (column) {
    case Banner:
        return song.banner.isEmpty() ? 0 : 1;
    case Problems:
        return -(entry.problems[0] * 1e8 + entry.problems[1] * 1e4 + entry.problems[2]);
    case Charts:
        return song.charts.empty() ? 0 : std::ranges::max(song.charts, {}, &ChartSummary::meter).meter;
    case Bpm:
        return song.fastestBpm;
    case Length:
        return song.lastNote.value;
    case Offset:
        return song.offset.value;
    default:
        return textOf(entry, column);
    }
}

QString SongModel::toolTipOf(const Entry& entry, Column column)
{
    constexpr std::size_t mostProblems = 5;
    QStringList lines;
    if (column == Charts) {
        for (const ChartSummary& chart : entry.version->charts) {
            lines += QString("%1 %2 %3").arg(chart.type, chart.difficulty).arg(chart.meter);
        }
    } else if (column == Problems) {
        for (const Diagnostic& problem : entry.version->problems | std::views::take(mostProblems)) {
            lines += problem.message;
        }
    } else {
        lines += column == Banner ? QFileInfo(entry.version->banner).fileName() : textOf(entry, column);
    }
    return lines.join('\n');
}

QPixmap SongModel::bannerAt(const QString& path) const
{
    if (const QPixmap* known = m_banners.object(path)) {
        return *known;
    }
    m_banners.insert(path, new QPixmap);
    auto* self = const_cast<SongModel*>(this);
    auto* reader = new QFutureWatcher<QImage>(self);
    const qreal ratio = qApp->devicePixelRatio();
    connect(reader, &QFutureWatcherBase::finished, self, [self, reader, path, ratio] {
        auto* banner = new QPixmap(QPixmap::fromImage(reader->result()));
        banner->setDevicePixelRatio(ratio);
        self->m_banners.insert(path, banner);
        reader->deleteLater();
        for (int row = 0; const Entry& entry : self->m_rows) {
            if (const QModelIndex cell = self->index(row++, Banner); entry.version->banner == path) {
                emit self->dataChanged(cell, cell, {Qt::DecorationRole});
            }
        }
    });
    reader->setFuture(QtConcurrent::run(thumbnailOf, path, bannerSize * ratio));
    return {};
}

} // namespace footwork
