#include "core/chart/formats/foreign/importing.h"

#include "core/text/bounds.h"
#include "core/text/numbers.h"
#include "core/text/plain_text.h"
#include "core/text/text.h"

#include <QDir>

namespace footwork {

std::string readImport(const QString& path)
{
    // These have a note in nearly every byte.
    const bool isDense = path.endsWith(".dwi", Qt::CaseInsensitive) || path.endsWith(".ksf", Qt::CaseInsensitive);
    return readFileUpTo(path, isDense ? 2 : 16);
}

std::string readAsUtf8(const QString& path, const std::optional<Encoding>& given)
{
    const std::string bytes = readImport(path);
    return plainText(bytes, given ? *given : Encoding::of(bytes));
}

QStringList siblingsOf(const QString& path)
{
    const QFileInfo file(path);
    QStringList paths;
    qint64 bytes = 0;
    for (const QFileInfo& other :
         file.dir().entryInfoList({"*." + file.suffix()}, QDir::Files, QDir::Name | QDir::IgnoreCase)) {
        paths += other.fileName() == file.fileName() ? path : other.filePath();
        bytes += other.size();
    }
    requireAtMost(paths.size(), 500, Text::tr("An import may join at most %L1 files of one folder."));
    requireAtMost(bytes >> 20, 32, Text::tr("An import may join at most %L1 MB of files from one folder."));
    if (!paths.contains(path)) {
        paths += path;
    }
    return paths;
}

void addCharts(Song& song, std::vector<Chart> charts)
{
    const std::optional<Timing> shared = charts.empty() ? std::nullopt : charts.front().timing;
    if (shared) {
        song.timing.offset = shared->offset;
        for (const SegmentKind kind : timingKinds) {
            song.timing.lists[kind] = shared->lists[kind];
        }
    }
    for (Chart& chart : charts) {
        if (chart.timing == shared) {
            chart.timing.reset();
        }
    }
    song.charts = std::move(charts);
}

void addProblems(Reading& reading, ProblemLog& log, const QString& file)
{
    for (Diagnostic& problem : log.finish()) {
        problem.file = file;
        reading.problems.push_back(std::move(problem));
    }
}

void setUnlessEmpty(Tags& tags, const Tag& tag)
{
    if (const QString value = tag.value.trimmed(); !value.isEmpty()) {
        tags.set({tag.name, value, tag.hasFields});
    }
}

void NotePlacer::add(std::size_t column, Note note, Range<Seconds> due)
{
    const auto settle = [](Note& n) {
        n.type = n.type == NoteType::Hold && n.length == Row(0) ? NoteType::Tap : n.type;
    };
    NoteColumn& notes = m_notes.at(column);
    if (note.row < Row(0) || note.lastRow() > lastEditableRow || (!notes.empty() && notes.back().row >= note.row)) {
        ++m_lostCount;
        return;
    }
    if (!notes.empty() && notes.back().lastRow() >= note.row) {
        Note& hold = notes.back();
        const Seconds end = m_tempo.timeAt(std::exchange(hold.length, note.row - hold.row - Row(1)) + hold.row);
        measure(hold.lastRow(), end);
        settle(hold);
    }
    measure(note.row, due.begin);
    measure(note.lastRow(), due.end);
    settle(note);
    notes.push_back(note);
}

NoteGrid NotePlacer::finish(ProblemLog& log, std::string_view where)
{
    constexpr double unseen = 0.00005;
    constexpr double unfelt = 0.005;
    if (m_largestMove > unseen) {
        log.add(m_largestMove > unfelt ? Severity::Warning : Severity::Note, "notes-moved", where,
                Text::tr("Notes were put on the nearest 1/48 beat. The farthest moved %1 ms, at beat %2.")
                    .arg(showNumber(m_largestMove * 1000, 1), showBeat(m_mostMoved)));
    }
    if (m_lostCount > 0) {
        log.add(Severity::Warning, "conversion-loss", where,
                Text::tr("Notes left out because they share a row and column, or lie past the last beat: %L1.")
                    .arg(m_lostCount));
    }
    return std::move(m_notes);
}

void NotePlacer::measure(Row row, Seconds due)
{
    if (const double move = std::abs((m_tempo.timeAt(row) - due).value); move > m_largestMove) {
        m_largestMove = move;
        m_mostMoved = row;
    }
}

} // namespace footwork
