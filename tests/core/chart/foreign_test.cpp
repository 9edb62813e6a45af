#include "core/chart/difficulty.h"
#include "core/chart/formats/foreign/osu_writer.h"
#include "core/chart/formats/song_file.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/songs.h"

#include <QRandomGenerator>
#include <QTest>

namespace footwork {
namespace {

using enum SegmentKind;

/// Loads the first of the files, and checks that the song can be saved.
Reading imported(const std::vector<std::pair<QString, QByteArray>>& files)
{
    const ScratchFolder folder;
    for (const auto& [name, bytes] : files) {
        folder.put(name, bytes);
    }
    Reading reading = loadSong(folder.filePath(files.front().first));
    writeSong(reading.song);
    return reading;
}

QByteArray osuText(const QByteArray& points, const QByteArray& objects, const QByteArray& version = "A")
{
    return "osu file format v14\n[General]\nAudioFilename: a.mp3\nMode: 3\n[Metadata]\nTitle:Re: T\nVersion:" +
           version + "\n[Difficulty]\nCircleSize:4\n[TimingPoints]\n" + points + "\n[HitObjects]\n" + objects + '\n';
}

std::vector<double> judgedTimes(const Song& song)
{
    const GameTiming timing = song.gameTimingOf(0);
    std::vector<double> times;
    for (const NoteColumn& column : song.notesOf(0)) {
        for (const Note& note : column) {
            if (timing.isJudged(note) && note.type != NoteType::Mine) {
                times.insert(times.end(),
                             {timing.tempo().timeAt(note.row).value, timing.tempo().timeAt(note.lastRow()).value});
            }
        }
    }
    return times;
}

double largestDifference(const std::vector<double>& a, const std::vector<double>& b)
{
    double largest = a.size() == b.size() ? 0 : 1e9;
    for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
        largest = std::max(largest, std::abs(a[i] - b[i]));
    }
    return largest;
}

} // namespace

class ForeignTest : public QObject {
    Q_OBJECT

private slots:
    static void anSmaChartGetsTheTagsBeforeIt()
    {
        const Reading reading = imported(
            {{"a.SMA",
              "#TITLE:T;#SAMPLESTART:;#BGCHANGES:1=a.png;\n#ROWSPERBEAT:0=24;#OFFSET:-1;#BPMS:0r=120,96r=-120,6=120;\n"
              "#SPEED:0=1,48r=2,72r=3=1.5s;#MULTIPLIER:0=1,24r=2=3;#BEATSPERMEASURE:0=3;#FAKES:1=2,x;\n"
              "#NOTES:pump-single:A:Heavy:9::\n10000\n;\n#OFFSET:-2;#BPMS:0=90;#SPEED:0=1;#TICKCOUNT:0=8;\n"
              "#NOTES:pump-single:B:Easy:2::\n01000\n;#NOTES:odd:::::;"}});
        const Song& song = reading.song;
        QCOMPARE(describe(reading.problems), "conversion-loss:10 entry-skipped:3");
        QCOMPARE(song.charts.size(), 2U);
        QVERIFY(!song.hasOwnTiming(0) && !song.tags.find("SAMPLESTART"));
        QCOMPARE(describeChart(song.charts[0], Format::Ssc), "pump-single Hard 9");
        QCOMPARE(describe(song.timing.lists[Warp]), "4=4");
        QCOMPARE(describe(song.timing.lists[Speed]), "0=1,2=2=4,3=3=1.5=1");
        QCOMPARE(describe(song.timing.lists[Combo]), "0=1=1,1=2=3");
        QCOMPARE(describe(song.timing.lists[TimeSignature]), "0=3=4");
        QCOMPARE(describe(song.timing.lists[Background]), "1=a.png");
        QCOMPARE(song.offsetOf(1), Seconds(-2));
        QCOMPARE(describe(song.timingOf(1).lists[Speed]), "0=1");
        QCOMPARE(describe(song.timingOf(1).lists[Tickcount]), "0=8");
    }

    static void anSmaChartThatATimingTagCutsShortStillOpens()
    {
        const Song song = imported({{"a.sma", "#BPMS:0=90;#NOTES:pump-single::::\n#FAKES:1=2;\n:10000;"}}).song;
        QCOMPARE(describe(song.gameTimingOf({})[SegmentKind::Bpm]), "0=90");
        QVERIFY(song.playableCharts().empty());
    }

    static void anSmasChangesThatAreAHairApartCanBeSaved()
    {
        const Song song =
            imported({{"a.sma", "#BPMS:0=90;#BGCHANGES:0=a,1e-20=b,1.0625=c,1.063=d;#FGCHANGES:1.0625=e,1.0626=f;"}})
                .song;
        QCOMPARE(describe(song.timing.lists[Background]), "0=b,1.063=d");
        QCOMPARE(describe(song.timing.lists[Foreground]), "1.063=e,1.063=f");
    }

    static void aFoldersKsfFilesMakeOneSong()
    {
        const Reading reading = imported(
            {{"Crazy_1.ksf", "#TITLE:Ban - \xb0\xa1 - Crazy;\r\n#BPM:120;#STARTTIME:50;#TICKCOUNT:2;#STEP:\r\n"
                             "1400000000000\r\n04m0000000000\r\n|B240|\r\n|T4|\r\n|D250|\r\n|E4|\r\n|X0.5|\r\n|S1|\r\n"
                             "4400000000000\r\n0001000000000\r\n2222222222222\r\n1111100000000\r\n"},
             {"hdb.KSF",
              "#BPM:120;#BPM2:60;#BUNKI:100;#DIFFICULTY:7;#TICKCOUNT:1;#STEP:\n0010000000000\n0000000000000\n"
              "0000000000000\r0000000100000\n"},
             {"junk.ksf", "nothing"},
             {"Song.MP3", ""}});
        const Song& song = reading.song;
        QCOMPARE(describe(reading.problems), "conversion-loss:10 chart-dropped:0");
        QCOMPARE(song.tags.value("ARTIST") + song.tags.value("TITLE") + song.tags.value("MUSIC"), "Ban가Song.MP3");
        QCOMPARE(describeChart(song.charts.at(0), Format::Ssc), "pump-single Hard 14");
        QCOMPARE(describe(song.notesOf(0)), "1:0@0 2:1@0+1 M:2@0.5 1:0@1 1:3@1.25");
        QCOMPARE(song.offsetOf(0), Seconds(-0.5));
        QCOMPARE(describe(song.timing.lists[Delay]), "1=0.5");
        QCOMPARE(describe(song.timing.lists[Scroll]), "0=1,1=0.5");
        QCOMPARE(describeChart(song.charts.at(1), Format::Ssc), "pump-halfdouble Medium 7");
        QCOMPARE(describe(song.notesOf(1)), "1:0@0 1:5@3");
        QCOMPARE(describe(song.timingOf(1).lists[Bpm]), "0=120,2=60");
    }

    static void aKsfComboThatNoSimfileCanHoldIsLeftOut()
    {
        const Reading reading = imported({{"a.ksf", "#BPM:120;#STEP:\n10000\n|M3000000000|\n01000\n|M2|\n00100\n"}});
        QCOMPARE(describe(reading.problems), "conversion-loss:3");
        QCOMPARE(describe(reading.song.timing.lists[Combo]), "0=1=1,0.5=2=2");
    }

    static void aKsfDelayThatNoSimfileCanHoldIsLeftOut()
    {
        const Reading reading = imported({{"a.ksf", "#BPM:60;#TICKCOUNT:1;#STEP:\n10000\n|E3e38|\n|E3e38|\n"}});
        QCOMPARE(describe(reading.problems), "conversion-loss:4");
        QCOMPARE(readSong({writeSong(reading.song)}).song.timing.lists[Delay].at(0).value(), 3e38);
    }

    static void aBackgroundOnAnyBeatIsSavedOnIt()
    {
        for (const char* beat : {"1.5", "4503600.25", "1e20", "3e38"}) {
            const Reading reading = imported({{"a.sma", "#BPMS:0=60;#BGCHANGES:" + QByteArray(beat) + "=a.png;"}});
            const Song saved = readSong({writeSong(reading.song)}).song;
            QVERIFY2(saved.timing.lists[Background].at(0).beat.value == QByteArray(beat).toDouble(), beat);
        }
    }

    static void osuTimesBecomeBeats()
    {
        const QByteArray text =
            osuText("3000,-50,4,1,0,9,0,0\n3000,250,3,1,0,9,1,0\n1000,500,4,1,0,9,1,0\n4000,250,3",
                    "0,0,500,1,0\n511,0,1000,132,0,1750:0:0:0:0:\n600,0,1750,5,0\n200,0,3250,1,0\nx");
        const Reading reading = imported({{"a.osu", "\xef\xbb\xbf" + QByteArray(text).replace("\n", " \r\n")}});
        const Song& song = reading.song;
        QCOMPARE(song.tags.value("TITLE"), "Re: T");
        QCOMPARE(song.offsetOf(0), Seconds(1));
        QCOMPARE(describe(song.notesOf(0)), "1:0@3 2:3@4+1.479 1:3@5.5 1:1@9");
        QCOMPARE(describe(song.timing.lists[Bpm]), "0=120,8=240");
        QCOMPARE(describe(song.timing.lists[Scroll]), "0=1,8=2,12=1");
        QCOMPARE(describe(song.timing.lists[TimeSignature]), "0=4=4,8=3=4");
        QCOMPARE(describe(reading.problems), "notes-moved:16 entry-skipped:20");
        QVERIFY(reading.problems[0].message.contains("10.4 ms"));
    }

    static void timingPointsBetweenRowsMoveNoNote()
    {
        QRandomGenerator random(5);
        QByteArray points;
        QByteArray objects;
        std::vector<double> times;
        for (int time = 100, count = 0; count < 300; ++count, time += random.bounded(1300, 4000)) {
            const int beat = 2 * random.bounded(100, 300);
            points += QString("%1,%2\n").arg(time).arg(beat).toUtf8();
            for (const int note : {time, time + beat / 2, time + 2 * beat}) {
                objects += QString("0,0,%1,1,0\n").arg(note).toUtf8();
                times.insert(times.end(), 2, note / 1000.0);
            }
        }
        const Song song = imported({{"a.osu", osuText(points, objects)}}).song;
        QVERIFY(largestDifference(judgedTimes(song), times) < 0.00101);
        QCOMPARE(describe(song.timing.lists[Scroll]), "0=1");
    }

    static void gimmickTemposBecomeScrolls()
    {
        const Song song =
            imported({{"a.osu", osuText("0,500\n1000,500000\n2000,500", "0,0,1500,1,0\n0,0,2500,1,0")}}).song;
        QCOMPARE(describe(song.notesOf(0)), "1:0@3 1:0@5");
        QCOMPARE(describe(song.timing.lists[Scroll]), "0=1,2=0.001,4=1");
    }

    static void aSetsDifficultiesOpenTogether()
    {
        const Song song = imported({{"b.osu", osuText("0,500", "0,0,0,1,0\n0,0,500,1,0", "Insane")},
                                    {"a.osu", osuText("0,250", "0,0,0,1,0", "Easy")},
                                    {"c.osu", osuText("0,500", "", "Rate").replace("a.mp3", "fast.mp3")},
                                    {"d.osu", osuText("0,500", "", "Taiko").replace("Mode: 3", "Mode: 1")}})
                              .song;
        QCOMPARE(song.charts.size(), 2U);
        QCOMPARE(song.tagsOf(0).value("CHARTNAME") + song.tagsOf(0).value("DIFFICULTY"), "InsaneHard");
        QCOMPARE(song.tagsOf(1).value("DIFFICULTY"), "Medium");
        QVERIFY(song.hasOwnTiming(1));
        const auto failure = [](const QByteArray& text) { return failureOf([&] { imported({{"a.osu", text}}); }); };
        QCOMPARE(failure(osuText("0,500", "").replace("Mode: 3", "Mode: 0")), "unknown-format");
        QCOMPARE(failure(osuText("0,500", "").replace("Size:4", "Size:18")), "unknown-type");
        QCOMPARE(failure(osuText("0,-100", "")), "no-bpm");
    }

    static void anExportStacksNoNotes()
    {
        const OsuExport file = exportOsu(read(sscText("#BPMS:0=999999;", "1000\n1000\n0000\n0000\n")).song, 0);
        QCOMPARE(QByteArray::fromStdString(file.text).count("64,192,"), 1);
        QVERIFY(file.losses.join(' ').contains("same millisecond"));
    }

    static void anExportKeepsTimesAndScrolls()
    {
        const Song song =
            read(sscText("#TITLE:A/B\n[HitObjects];#OFFSET:-0.1234;#BPMS:0=133,4=171;#STOPS:1=0.3;#DELAYS:5=0.21;"
                         "#WARPS:6=1;#SCROLLS:0=1,2=0.5,3=-1,4=2;#SPEEDS:0=2=0=0;",
                         "1000\n0400\n00M0\n0300\n,\n1000\n0L00\n0010\n0001\n"))
                .song;
        const OsuExport file = exportOsu(song, 0);
        QCOMPARE(file.fileName, " - AB [HitObjects] () [4K Hard 1].osu");
        QCOMPARE(file.losses.size(), 8);
        QVERIFY(file.largestMove > Seconds() && file.largestMove <= Seconds(0.0005));
        const Song back = imported({{"a.osu", QByteArray::fromStdString(file.text)}}).song;
        QVERIFY(largestDifference(judgedTimes(song), judgedTimes(back)) < 0.002);
        QStringList ratios;
        for (const Segment& scroll : back.timing.lists[Scroll]) {
            ratios += showNumber(scroll.value());
        }
        QCOMPARE(ratios.join(' '), "1 0.01 1 0.5 0.01 2 0.01 2");
    }
};

} // namespace footwork

QTEST_GUILESS_MAIN(footwork::ForeignTest)
#include "foreign_test.moc"
