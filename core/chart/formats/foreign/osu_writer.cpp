#include "core/chart/formats/foreign/osu_writer.h"

#include "core/chart/difficulty.h"
#include "core/chart/segment_kinds.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QRegularExpression>

#include <set>

namespace footwork {
namespace {

using enum SegmentKind;

/// The scroll ratios that osu!mania plays.
constexpr double slowest = 0.01;
constexpr double fastest = 10;

QString millisecondsOf(Seconds time)
{
    return showNumber(time.value * 1000, 3);
}

QString plainVersionOf(const Chart& chart, Format format)
{
    const QString name = chart.tags.value("CHARTNAME").simplified();
    return name.isEmpty()
               ? QString("%1K %2 %3").arg(chart.type->columns).arg(difficultyOf(chart, format)).arg(meterOf(chart))
               : name;
}

QString forFileName(QString text)
{
    static const QRegularExpression forbidden(R"([\\/:*?"<>|\x00-\x1f]|^\.+)");
    constexpr qsizetype longest = 20; // Three such parts and the version fit a file system's 255 bytes.
    text.remove(forbidden);
    return text.toUtf8().size() > 3 * longest ? text.left(longest) : text;
}

QString versionOf(const Song& song, std::size_t index)
{
    const QString version = plainVersionOf(song.charts.at(index), song.format());
    const auto namesakes = std::ranges::count_if(song.playableCharts(), [&](std::size_t other) {
        return forFileName(plainVersionOf(song.charts[other], song.format()))
                   .compare(forFileName(version), Qt::CaseInsensitive) == 0;
    });
    return namesakes > 1 ? QString("%1. %2").arg(index + 1).arg(version) : version;
}

class OsuWriter {
public:
    OsuWriter(const Song& song, std::size_t chart) : m_song(song), m_index(chart), m_timing(song.gameTimingOf(chart)) {}

    OsuExport write()
    {
        writeHead();
        m_lines << "" << "[TimingPoints]";
        writePoints();
        m_lines << "" << "[HitObjects]";
        writeNotes();
        listLosses();
        m_result.text = (m_lines.join("\r\n") + "\r\n").toStdString();
        return std::move(m_result);
    }

private:
    QString tag(const QString& name) const { return m_song.tags.value(name).simplified(); }
    QString romanised(const QString& name) const
    {
        return tag(name + "TRANSLIT").isEmpty() ? tag(name) : tag(name + "TRANSLIT");
    }

    void writeHead()
    {
        const Chart& chart = m_song.charts.at(m_index);
        const QString title = (romanised("TITLE") + ' ' + romanised("SUBTITLE")).trimmed();
        const QString credit = chart.tags.value("CREDIT").simplified();
        const QString creator = credit.isEmpty() ? tag("CREDIT") : credit;
        const QString version = versionOf(m_song, m_index);
        const double preview = tag("SAMPLESTART").isEmpty() ? -1 : readNumber(tag("SAMPLESTART").toStdString()) * 1000;
        m_result.fileName =
            QString("%1 - %2 (%3) [%4].osu")
                .arg(forFileName(romanised("ARTIST")), forFileName(title), forFileName(creator), forFileName(version));
        m_lines << "osu file format v14" << "" << "[General]"
                << "AudioFilename: " + m_song.musicOf(m_index).simplified() << "AudioLeadIn: 0"
                << "PreviewTime: " + showNumber(preview, 0) << "Countdown: 0" << "SampleSet: Soft"
                << "Mode: 3";
        m_lines << "" << "[Metadata]" << "Title:" + title
                << "TitleUnicode:" + (tag("TITLE") + ' ' + tag("SUBTITLE")).trimmed() << "Artist:" + romanised("ARTIST")
                << "ArtistUnicode:" + tag("ARTIST") << "Creator:" + creator << "Version:" + version
                << "Source:" + tag("ORIGIN") << "Tags:" + tag("GENRE");
        m_lines << "" << "[Difficulty]" << "HPDrainRate:8" << "CircleSize:" + QString::number(chart.type->columns)
                << "OverallDifficulty:8" << "ApproachRate:5" << "SliderMultiplier:1.4" << "SliderTickRate:1";
        m_lines << "" << "[Events]";
        if (!tag("BACKGROUND").isEmpty()) {
            m_lines << "0,0,\"" + tag("BACKGROUND").remove('"') + "\",0,0";
        }
    }

    /// The rows after which osu!'s beat lines must start afresh.
    std::set<Row> restarts() const
    {
        std::set<Row> rows{Row(0)};
        for (const SegmentKind kind : {Bpm, Stop, Delay, TimeSignature}) {
            std::ranges::transform(m_timing[kind], std::inserter(rows, rows.end()), &Segment::row);
        }
        std::ranges::transform(m_timing.tempo().warps(), std::inserter(rows, rows.end()), &Range<Row>::end);
        return rows;
    }

    void writePoints()
    {
        const std::set<Row> red = restarts();
        std::set<Row> rows = red;
        std::ranges::transform(m_timing[Scroll], std::inserter(rows, rows.end()), &Segment::row);
        const std::vector<Range<Row>>& warps = m_timing.tempo().warps();
        for (const Row row : rows) {
            if (row < Row(0)) {
                continue;
            }
            const Range<Seconds> pause = m_timing.tempo().pauseAt(row);
            if (!pause.empty()) {
                writeGreen(pause.begin, slowest);
            }
            const auto warp = std::ranges::upper_bound(warps, row, {}, &Range<Row>::end);
            if (warp == warps.end() || !warp->contains(row)) {
                writePoint(row, pause.end, red.contains(row));
            }
        }
    }

    void writePoint(Row row, Seconds time, bool isRed)
    {
        if (isRed) {
            const auto& signature = inForceAt(m_timing[TimeSignature], row).numbers;
            m_lines << QString("%1,%2,%3,2,0,30,1,0")
                           .arg(millisecondsOf(time), showNumber(60'000 / inForceAt(m_timing[Bpm], row).value(), 12))
                           .arg(std::max(qRound(signature[0] * 4 / signature[1]), 1));
        }
        if (const double ratio = inForceAt(m_timing[Scroll], row).value(); !isRed || ratio != 1) {
            writeGreen(time, std::clamp(ratio, slowest, fastest));
        }
    }

    void writeGreen(Seconds time, double ratio)
    {
        m_lines << QString("%1,%2,4,2,0,30,0,0").arg(millisecondsOf(time), showNumber(-100 / ratio, 12));
    }

    qint64 timeOf(Row row)
    {
        const double exact = m_timing.tempo().timeAt(row).value * 1000;
        m_result.largestMove = std::max(m_result.largestMove, Seconds(std::abs(std::round(exact) - exact) / 1000));
        return std::llround(exact);
    }

    void writeNotes()
    {
        const NoteGrid& notes = m_song.notesOf(m_index);
        std::vector<std::optional<qint64>> latest(notes.size());
        forEachInOrder(notes, allRows, [&](const Note& note, std::size_t column) {
            const bool isJudged = m_timing.isJudged(note);
            ++m_counts[isJudged ? note.type : NoteType::Fake];
            if (!isJudged || note.type == NoteType::Mine) {
                return;
            }
            const qint64 head = timeOf(note.row);
            if (std::exchange(latest[column], head) == head) {
                m_hasTwins = true;
                return;
            }
            const qint64 tail = timeOf(note.lastRow());
            const QString place = QString("%1,192,%2").arg((2 * column + 1) * 256 / notes.size()).arg(head);
            m_lines << place + (tail > head ? QString(",128,0,%1:0:0:0:0:").arg(tail) : ",1,0,0:0:0:0:");
        });
    }

    void listLosses()
    {
        const auto lose = [this](bool isLost, const QString& sentence) {
            if (isLost) {
                m_result.losses += sentence;
            }
        };
        const auto loseNotes = [&](NoteType type, const QString& sentence) { lose(m_counts[type] > 0, sentence); };
        loseNotes(NoteType::Mine, Text::tr("Mines are left out."));
        loseNotes(NoteType::Fake,
                  Text::tr("Notes that are not judged, such as fakes and those in warps, are left out."));
        lose(m_hasTwins, Text::tr("Of a column’s notes that are due in the same millisecond, only the first is kept."));
        loseNotes(NoteType::Roll, Text::tr("Rolls become holds."));
        loseNotes(NoteType::Lift, Text::tr("Lifts become taps."));
        lose(!m_timing[Stop].empty() || !m_timing[Delay].empty(),
             Text::tr("Stops and delays keep their time, and scroll at 0.01x."));
        lose(!m_timing[Warp].empty(), Text::tr("Warps keep their time, but the notes no longer jump."));
        lose(std::ranges::any_of(m_timing[Scroll],
                                 [](const Segment& s) { return s.value() < slowest || s.value() > fastest; }),
             Text::tr("Scroll ratios are held between 0.01 and 10."));
        for (const SegmentKind kind : {Speed, Tickcount, Combo, Label, Background, Overlay, Foreground}) {
            lose(isNotable(isTiming(kind) ? m_timing[kind] : m_song.timing.lists[kind], kind),
                 Text::tr("#%1 is left out.").arg(infoOf(kind).tag));
        }
        for (const QString name : {"KEYSOUNDS", "ATTACKS"}) {
            lose(!tag(name).isEmpty() || !m_song.tagsOf(m_index).value(name).trimmed().isEmpty(),
                 Text::tr("#%1 is left out.").arg(name));
        }
        lose(m_song.charts.at(m_index).type->isRoutine(), Text::tr("Both players’ notes become one player’s."));
    }

    const Song& m_song;
    std::size_t m_index;
    GameTiming m_timing;
    QStringList m_lines;
    std::map<NoteType, int> m_counts;
    bool m_hasTwins = false;
    OsuExport m_result;
};

} // namespace

OsuExport exportOsu(const Song& song, std::size_t chart)
{
    return OsuWriter(song, chart).write();
}

QString describeMove(Seconds largest)
{
    return Text::tr("osu! counts whole milliseconds. The farthest that a note moved is %1 ms.")
        .arg(showNumber(largest.value * 1000, 2));
}

} // namespace footwork
