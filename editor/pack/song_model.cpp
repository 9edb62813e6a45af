#include "editor/pack/song_model.h"

#include "core/chart/difficulty.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "editor/shell/appearance.h"
#include "editor/shell/icons.h"
#include "editor/timeline/time_text.h"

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
    return meters.join(' ') + (others > 0 ? "  +" + QString::number(others) : QString());
}

QString countText(Severity severity, int count)
{
    switch (severity) {
    case Severity::Error:
        return Text::tr("%n errors", nullptr, count);
    case Severity::Warning:
        return Text::tr("%n warnings", nullptr, count);
    default:
        return Text::tr("%n notes", "the mildest problems", count);
    }
}

/// The worst problems, and how many lesser ones there are.
QString countText(const std::array<int, 3>& problems)
{
    const auto worst = std::ranges::find_if(problems, [](int count) { return count > 0; });
    if (worst == problems.end()) {
        return {};
    }
    const int lesser = std::accumulate(std::next(worst), problems.end(), 0);
    return countText(static_cast<Severity>(worst - problems.begin()), *worst) +
           (lesser > 0 ? "  +" + QString::number(lesser) : QString());
}

} // namespace

SongModel::SongModel(const PackDocument& document, QObject* parent)
    : QAbstractTableModel(parent), m_document(document), m_banners(bannerSize, [this] {
          if (!m_rows.empty()) {
              emit dataChanged(index(0, Banner), index(rowCount({}) - 1, Banner), {Qt::DecorationRole});
          }
      })
{
    connect(&document, &PackDocument::changed, this, &SongModel::follow);
}

void SongModel::filterBy(const QString& text)
{
    m_filter = text.toCaseFolded();
    rearrange();
}

void SongModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = static_cast<Column>(std::clamp<int>(column, 0, ColumnCount - 1));
    m_sortOrder = order;
    m_order = sorted(m_entries);
    rearrange();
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
    const Entry& entry = entryAt(index.row());
    const auto column = static_cast<Column>(index.column());
    if (role == Qt::DisplayRole) {
        return textOf(entry, column) + (column == Title && entry.isModified ? " *" : "");
    }
    if (role == Qt::ToolTipRole) {
        const QString tip = toolTipOf(entry, column);
        return tip.isEmpty() ? QVariant() : plainToolTip(tip);
    }
    if (role == Qt::DecorationRole && column == Banner && !entry.version->banner.isEmpty()) {
        return m_banners.at(entry.version->banner);
    }
    const auto worst = std::ranges::find_if(entry.problems, [](int count) { return count > 0; });
    if (role == Qt::DecorationRole && column == Problems && worst != entry.problems.end()) {
        return severityIcon(static_cast<Severity>(worst - entry.problems.begin()));
    }
    return role == Qt::TextAlignmentRole ? headerData(column, Qt::Horizontal, role) : QVariant();
}

QVariant SongModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole && (section == Bpm || section == Length || section == Offset)) {
        return Qt::Alignment(Qt::AlignCenter).toInt();
    }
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
    std::vector<Entry> entries;
    entries.reserve(pack.songs.size());
    for (std::size_t index = 0; const PackSong& song : pack.songs) {
        Entry& entry =
            song.isTwin
                ? entries.back()
                : entries.emplace_back(Entry{song.savePath, song.path.mid(pack.folder.size() + 1), song.current});
        entry.songs.push_back(index++);
        entry.isModified = entry.isModified || song.isModified();
        entry.problems[0] += song.hasConflict ? 1 : 0;
        for (const Diagnostic& problem : song.current->problems) {
            ++entry.problems.at(static_cast<std::size_t>(problem.severity));
        }
    }
    const bool hasSameSongs = std::ranges::equal(entries, m_entries, [](const Entry& a, const Entry& b) {
        return a.songs == b.songs && a.savePath == b.savePath;
    });
    for (std::size_t i = 0; hasSameSongs && i < entries.size(); ++i) {
        const Entry& old = m_entries[i];
        if (Entry& entry = entries[i]; entry.version != old.version) {
            m_banners.forget(old.version->banner);
        } else if (entry.problems == old.problems && entry.name == old.name) {
            entry.searched = old.searched;
        }
    }
    m_order = sorted(entries);
    if (std::vector<std::size_t> rows = arranged(entries); !hasSameSongs || rows != m_rows) {
        beginResetModel();
        m_entries = std::move(entries);
        m_rows = std::move(rows);
        endResetModel();
    } else if (m_entries = std::move(entries); !m_rows.empty()) {
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, ColumnCount - 1));
    }
}

bool SongModel::matchesFilter(Entry& entry) const
{
    if (!m_filter.isEmpty() && entry.searched.isEmpty()) {
        for (int column = Title; column < ColumnCount; ++column) {
            entry.searched.append(textOf(entry, static_cast<Column>(column))).append('\n');
        }
        entry.searched = entry.searched.toCaseFolded();
    }
    return m_filter.isEmpty() || entry.searched.contains(m_filter);
}

std::vector<std::size_t> SongModel::sorted(const std::vector<Entry>& entries) const
{
    std::vector<std::pair<double, QString>> keys(entries.size());
    std::ranges::transform(entries, keys.begin(), [this](const Entry& e) { return sortKeyOf(e, m_sortColumn); });
    std::vector<std::size_t> order(entries.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, [&](std::size_t a, std::size_t b) {
        return m_sortOrder == Qt::AscendingOrder ? keys[a] < keys[b] : keys[b] < keys[a];
    });
    return order;
}

std::vector<std::size_t> SongModel::arranged(std::vector<Entry>& entries) const
{
    std::vector<std::size_t> rows;
    std::ranges::copy_if(m_order, std::back_inserter(rows), [&](std::size_t i) { return matchesFilter(entries[i]); });
    return rows;
}

void SongModel::rearrange()
{
    if (std::vector<std::size_t> rows = arranged(m_entries); rows != m_rows) {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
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
    case Title: {
        const QString title = tag("TITLE");
        return title.isEmpty() ? entry.name.section('/', 0, 0) : (title + ' ' + tag("SUBTITLE")).trimmed();
    }
    case Problems:
        return song.isReadable ? countText(entry.problems) : Text::tr("Cannot be read");
    case Artist:
        return tag("ARTIST");
    case Charts:
        return metersOf(song.charts);
    case Bpm: {
        const QString slowest = showNumber(song.slowestBpm, 0);
        const QString fastest = showNumber(song.fastestBpm, 0);
        return slowest == fastest ? slowest : slowest + u'–' + fastest;
    }
    case Length:
        return timeText(song.lastNote, 1).section('.', 0, 0);
    case Offset:
        return QString::number(std::round(song.offset.value * 1000) / 1000 + 0.0, 'f', 3); // never "-0.000"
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

std::pair<double, QString> SongModel::sortKeyOf(const Entry& entry, Column column)
{
    const SongVersion& song = *entry.version;
    switch (column) {
    case Banner:
        return {song.banner.isEmpty() ? 0.0 : 1.0, {}};
    case Problems:
        return {-(entry.problems[0] * 1e8 + entry.problems[1] * 1e4 + entry.problems[2]), {}};
    case Charts:
        return {song.charts.empty() ? 0.0 : std::ranges::max(song.charts, {}, &ChartSummary::meter).meter, {}};
    case Bpm:
        return {song.fastestBpm, {}};
    case Length:
        return {song.lastNote.value, {}};
    case Offset:
        return {song.offset.value, {}};
    default:
        return {0, textOf(entry, column).toCaseFolded()};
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

} // namespace footwork
