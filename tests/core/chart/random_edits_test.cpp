#include "core/chart/edits/chart_edits.h"
#include "core/chart/edits/excerpt_edits.h"
#include "core/chart/edits/note_stroke.h"
#include "core/chart/edits/tag_edits.h"
#include "core/chart/formats/convert.h"
#include "core/chart/formats/song_file.h"
#include "core/chart/segment_kinds.h"
#include "tests/core/chart/random_tools.h"
#include "tests/support/songs.h"

#include <QDirIterator>
#include <QTest>

#include <ranges>

using namespace footwork;

namespace {

QByteArray messyNotes(Dice& dice, int columns)
{
    QByteArray text = "\n";
    for (int measure = dice.below(4); measure > 0; --measure) {
        for (int line = dice.pick({"0", "1", "4", "4", "5", "8", "12", "200"}).toInt(); line > 0; --line) {
            for (int column = dice.oneIn(12) ? dice.below(columns + 2) : columns; column > 0; --column) {
                text += dice.oneIn(4) ? dice.pick({"1", "1", "2", "3", "3", "4", "M", "K", "1[2]", "x"}) : "0";
            }
            text += dice.oneIn(10) ? dice.pick({" // a, b; &\n", "\r\n", "\n\n  "}) : "\n";
        }
        text += measure > 1 || dice.oneIn(4) ? dice.pick({",\n", ",", ",,\n", ", // measure\n"}) : "";
    }
    return text;
}

QByteArray messyTiming(Dice& dice, std::span<const SegmentKind> kinds)
{
    QByteArray text;
    for (const SegmentKind kind : kinds) {
        for (int tags = dice.oneIn(8) ? 2 : dice.below(2); tags > 0; --tags) {
            text += '#' + QByteArray(infoOf(kind).tag) + ':';
            for (int entries = dice.below(5), beat = 0; entries > 0; --entries, beat += dice.below(7) - 1) {
                text += QByteArray::number(beat) + dice.pick({"", ".000", ".333", ".001"});
                for (std::size_t field = 0; field < std::min<std::size_t>(infoOf(kind).fields.size(), 3); ++field) {
                    text += '=' + dice.pick({"1", "2.000", "2", "120", "-1", "0", "0.5"});
                }
                text += entries > 1 ? dice.pick({",", ",\n", "\n,", ", // a\n", ",,"}) : "";
            }
            text += dice.pick({";\n", ";\n", "\n;\n", ";", "\n", "; // a\n"});
        }
    }
    return text;
}

Song messySong(Dice& dice)
{
    const bool isSsc = dice.oneIn(2);
    QByteArray text = dice.pick({"", "\xEF\xBB\xBF", "// top\n"}) +
                      dice.pick({"", "#TITLE:a;\n", "#TITLE:a\n", "#TITLE:a:b;#X:y:z;\n"}) +
                      dice.pick({"", "#OFFSET:0.5;\n"}) + (isSsc && dice.oneIn(8) ? "#VERSION:0.59;\n" : "") +
                      messyTiming(dice, allKinds);
    for (int charts = 1 + dice.below(2); charts > 0; --charts) {
        const QByteArray type = dice.pick({"dance-single", "dance-single", "dance-routine", "smx-single"});
        const QByteArray notes = type == "dance-routine"
                                     ? messyNotes(dice, 8) + (dice.oneIn(4) ? "" : '&' + messyNotes(dice, 8))
                                     : messyNotes(dice, 4);
        text += dice.pick({"", "\n//------\n"});
        text += isSsc ? "#NOTEDATA:;\n#STEPSTYPE:" + type + ";\n" +
                            (dice.oneIn(3) ? messyTiming(dice, timingKinds) : "") + "#NOTES:"
                      : "#NOTES:" + type + ":\n  :\n  Hard:\n  5:\n  :";
        text += notes + dice.pick({";\n", ";\n", ";", "\n"});
    }
    return read(dice.oneIn(3) ? text.replace("\n", "\r\n") : text).song;
}

QString awkwardText(Dice& dice)
{
    QByteArray text;
    for (int parts = dice.below(5); parts > 0; --parts) {
        text += dice.pick({"a", "b", "#", ":", ";", "\\", "/", "//", " ", "\n", "é"});
    }
    return text;
}

void editSegments(Dice& dice, Transaction& edit, Target target)
{
    const SegmentKind kind = allKinds.at(dice.index(allKinds.size()));
    const SegmentList& list = segmentsFor(edit.song(), target.chart, kind);
    const SegmentList old = list.empty() || dice.oneIn(2) ? SegmentList() : SegmentList{list[dice.index(list.size())]};
    Segment segment = old.empty() ? suggestedSegment(edit.song(), target.chart, kind, dice.row()) : old.front();
    if (infoOf(kind).isTextual()) {
        segment.texts[0] = awkwardText(dice).trimmed();
    } else {
        segment.numbers[0] = dice.pick({"1", "2", "3", "120", "-120", "-1"}).toDouble();
    }
    changeSegments(edit, target, kind, old, dice.oneIn(3) ? SegmentList() : SegmentList{segment});
}

void editNotes(Dice& dice, Transaction& edit, std::size_t index, Target target)
{
    const Chart& chart = edit.song().charts[index];
    const Row row = dice.row();
    if (dice.oneIn(4)) {
        Excerpt part = dice.oneIn(2) ? segmentsIn(edit.song(), index, {row, dice.row()}) : Excerpt();
        part.notes = notesIn(chart.notes, {row, dice.row()}).notes;
        exchange(edit, target, dice.oneIn(2) ? part : Excerpt(),
                 dice.oneIn(3) ? Excerpt() : part.shifted(dice.row() - row));
    } else if (chart.type) {
        const Pen pen{static_cast<NoteType>(dice.below(6)),
                      static_cast<std::uint8_t>(chart.type->isRoutine() ? dice.below(2) : 0)};
        NoteStroke stroke(chart.notes, dice.index(chart.notes.size()), row, pen);
        stroke.moveTo(dice.oneIn(3) ? dice.row() : row);
        stroke.apply(edit, index);
    }
}

void editAtRandom(Dice& dice, Transaction& edit)
{
    const Song& song = edit.song();
    const ChartIndex chart = song.charts.empty() ? ChartIndex() : dice.index(song.charts.size());
    const Target target{chart, dice.oneIn(8)};
    const int roll = dice.below(70);
    if (roll >= 40 && chart && song.charts[*chart].type) {
        RandomTools(dice, edit, *chart).useOne();
    } else if (roll < 16 && chart) {
        editNotes(dice, edit, *chart, target);
    } else if (roll < 29 || roll >= 40) {
        editSegments(dice, edit, target);
    } else if (roll < 33) {
        setTag(edit, dice.oneIn(2) ? chart : ChartIndex(),
               dice.pick({"TITLE", "CREDIT", "DESCRIPTION", "X", "ATTACKS"}), awkwardText(dice));
    } else if (roll == 33) {
        changeOffset(edit, target, Seconds(dice.below(100) / 1000.0));
    } else if (roll == 34 || !chart) {
        addChart(edit, stepsTypes()[dice.index(stepsTypes().size())]);
    } else if (roll == 35) {
        duplicateChart(edit, *chart);
    } else if (roll == 36) {
        deleteChart(edit, *chart);
    } else if (roll == 37) {
        edit.setOwnTiming(*chart, std::nullopt);
    } else if (roll == 38) {
        setTag(edit, chart, "STEPSTYPE", dice.pick({"dance-double", "dance-routine", "pump-single"}));
    } else {
        edit.setSong(song.format() == Format::Sm ? convertToSsc(song).song : convertToSm(song).song);
    }
}

/// Any run of edits can be saved, reads back as it is shown, and is undone to the byte.
void checkEdits(Song song, Dice& dice, const QString& name)
{
    const QByteArray original = written(song);
    std::vector<Transaction> history;
    QByteArray saved = original;
    for (int step = 0; step < 12; ++step) {
        Transaction& edit = history.emplace_back(song);
        if (const QString refusal = failureOf([&] { editAtRandom(dice, edit); }); !refusal.isEmpty()) {
            QVERIFY2(refusal != "would-misread", qPrintable(QString("%1, in step %2").arg(name).arg(step)));
            edit.undo();
            history.pop_back();
            QCOMPARE(written(song), saved);
        }
        QVERIFY2(failureOf([&] { saved = written(song); }).isEmpty(),
                 qPrintable(QString("%1, after step %2").arg(name).arg(step)));
    }
    const Song reread = readSong({saved.toStdString(), song.format(), song.source->encoding, song.source->folder}).song;
    QCOMPARE(reread.charts.size(), song.charts.size());
    for (std::size_t chart = 0; chart < song.charts.size(); ++chart) {
        QVERIFY(reread.charts[chart].notes == song.charts[chart].notes);
        QVERIFY(reread.gameTimingOf(chart).segments() == song.gameTimingOf(chart).segments());
    }
    std::ranges::for_each(std::views::reverse(history), &Transaction::undo);
    QCOMPARE(written(song), original);
    std::ranges::for_each(history, &Transaction::redo);
    QCOMPARE(written(song), saved);
}

} // namespace

/// FOOTWORK_SEEDS sets how many songs are made up, and FOOTWORK_SONGS names a folder of real ones to edit as well.
class RandomEditsTest : public QObject {
    Q_OBJECT

private slots:
    static void editsSaveAndUndo()
    {
        const int seeds = seedCount(600);
        for (int seed = 0; seed < seeds; ++seed) {
            Dice dice(static_cast<quint32>(seed));
            checkEdits(messySong(dice), dice, QString("seed %1").arg(seed));
        }
        Dice dice(static_cast<quint32>(seeds));
        const QString folder = qEnvironmentVariable("FOOTWORK_SONGS");
        for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories);
             !folder.isEmpty() && files.hasNext();) {
            if (const QString path = files.next(); isSimfile(path)) {
                checkEdits(loadSong(path).song, dice, path);
            }
        }
    }
};

QTEST_APPLESS_MAIN(RandomEditsTest)
#include "random_edits_test.moc"
