#include "core/chart/checks/song_check.h"
#include "core/chart/checks/song_text.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/songs.h"

#include <QRandomGenerator>
#include <QTest>

using namespace footwork;

namespace {

CheckContext withTenSecondsOfMusic()
{
    return {{[](const QString&) { return Seconds(10); }}};
}

/// In a folder with song.ogg and art/Banner.png.
CheckedFile check(const ScratchFolder& folder, const QByteArray& text, const QString& suffix = {})
{
    folder.put("song.ogg");
    folder.put("art/Banner.png");
    const QString usual = text.contains("#NOTEDATA") ? "ssc" : "sm";
    return checkSimfile(folder.put("song." + (suffix.isEmpty() ? usual : suffix), text), withTenSecondsOfMusic());
}

/// Each as `code:line`, and a note in brackets.
QString problemsOf(const CheckedFile& checked)
{
    QStringList parts;
    for (const Diagnostic& problem : checked.problems) {
        parts += QString(problem.severity == Severity::Note ? "(%1)" : "%1").arg(describe({problem}));
    }
    return parts.join(' ');
}

/// A measure for each line.
QByteArray measures(std::initializer_list<const char*> lines)
{
    QByteArrayList parts;
    for (const char* line : lines) {
        parts += QByteArray(line) + '\n';
    }
    return parts.join(",\n");
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    static void findsEachTrap_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("problems");
        const auto row = [](const char* name, const QByteArray& text, const QString& problems) {
            QTest::newRow(name) << text << problems;
        };
        const QByteArray twelfths = QByteArray("0000\n").repeated(20) + "1000\n" + QByteArray("0000\n").repeated(75);
        row("sound", sscText("#MUSIC:song.ogg;#BANNER:art/Banner.png;#SCROLLS:4=1,8=2;#WARPS:1=2,2=2;", "2000\n3000\n"),
            "");
        row("hash starts a value", smText("#SUBTITLE:#1 Hit;"), "value-cut:2");
        row("half a character",
            smText("#TITLE:\x82\xD0\x82\xC6\x82\xE8\x82\xCC\x83\x73\x83\x41\x83\x6D\x83\x5C;\n"
                   "#ARTIST:\x82\xA0\x82\xA2\x82\xA4\x82\xA6\x82\xA8\x82\xCC\x82\xCD;"),
            "not-utf8:2 backslash-byte:2");
        row("warps in an .sm", smText("#WARPS:1=1;"), "tag-ignored:2");
        row("old difficulty in an .ssc", sscText("").replace("Hard", "Expert"), "unknown-difficulty:5");
        row("only a scroll", sscText("", "1000\n", "#SCROLLS:0=2;\n"), "no-bpm:6");
        row("only an offset", sscText("", "1000\n", "#OFFSET:1;\n"), "tag-ignored:6");
        row("attack suffix", smText("", "1000\n0001{a:1}\n1000\n"), "long-line:5 notes-cut:5");
        row("attacks after the notes", smText("", "1000\n:\na=4x. note=2\n"), "(notes-cut:5)");
        row("hold without tail", smText("", "0000\n2000\n"), "hold-without-tail:5");
        row("late scroll", sscText("#SCROLLS:\n4=0.5;"), "late-first-entry:3");
        row("late speed that ramps", sscText("#SPEEDS:4=2=1=0;"), "");
        row("late signature", smText("#TIMESIGNATURES:4=3=4;"), "late-first-entry:2");
        row("unsorted", sscText("#BPMS:0=120,8=120,\n4=60;"), "unsorted-list:2");
        row("early delay", sscText("#DELAYS:-1=0.5;"), "delay-before-start:2");
        row("nested warp", sscText("#WARPS:8=6,\n9=1;", measures({"0000", "0000", "0000", "1000"})), "span-nested:3");
        row("nested fake without notes", sscText("#FAKES:8=6,9=1;"), "(span-nested:2)");
        row("rounded end", sscText("#WARPS:0.333=0.5;", twelfths), "span-end-unjudged:2");
        row("negative start", smText("#BPMS:0=-120,2=150;"), "negative-start:1");
        row("late first BPM", smText("#BPMS:4=100,8=200;"), "no-bpm:1");
        row("endless warp", smText("#BPMS:0=120,\n1=-120;", "0000\n1000\n"), "endless-warp:2");
        row("negative BPM in an .ssc", sscText("#BPMS:0=120,\n4=-120;"), "entry-skipped:2");
        row("negative combo", sscText("#COMBOS:0=1,\n4=1=-2;"), "negative-combo:3");
        row("slot taken", smText("") + "#NOTES:dance-single::\nmaniac:9::0000;", "duplicate-slot:7");
        row("two edits", smText("").replace("Hard", "Edit").repeated(2).replace(0, 13, ""), "");
        row("spare zeros", smText("", "10000000\n"), "");
        row("no music", smText("#MUSIC:other.ogg;"), "music-missing:2");
        row("chart's music", sscText("", "0000\n", "#MUSIC:other.ogg;\n"), "music-missing:6");
        row("no art", sscText("#JACKET:j.png;\n#KEYSOUNDS:song.ogg,k.wav;"), "file-missing:2 file-missing:3");
        row("no background", smText("#BGCHANGES:0=-random-,\n4=a.avi;"), "background-missing:3");
        row("NotITG script", smText("#FGCHANGES:0=main.xml;"), "(entry-skipped:2)");
        row("past the end", smText("#OFFSET:-7;", measures({"1000", "0100", "0010", "0001"})), "notes-past-end:8");
        row("hold past the end", smText("#OFFSET:-8;", measures({"2000", "0000", "3000"})), "notes-past-end:4");
        row("late preview", smText("#SAMPLESTART:5;#SAMPLELENGTH:12;"), "(preview-past-end:2)");
        row("no simfile", "hello", "no-tags:1");
        row("two stops on a row", smText("#STOPS:4=0.5,4.001=0.25;"), "entry-replaced:2");
        row("two stops that repay a skip", smText("#STOPS:3=-2,4=0.5,4.001=0.25;"), "");
    }

    static void findsEachTrap()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, problems);
        QCOMPARE(problemsOf(check({}, text)), problems);
    }

    static void anImportsProblemsPointIntoItsOwnText()
    {
        const CheckedFile checked =
            check({}, "#BPM:120;\n#FILE:SONG.ogg;\n#SINGLE:BASIC:1:2;\n#SINGLE:BASIC:2:4;", "dwi");
        QCOMPARE(problemsOf(checked), "file-case:2 duplicate-slot:4");
        QVERIFY(std::ranges::none_of(checked.problems, hasCertainFix));
    }

    static void fixesChangeOnlyTheirBytes()
    {
        const auto text = [](const QByteArray& tags, const QByteArray& chartTags) {
            return sscText("#BPMS:0=120,4=-60;// é\r\n#STOPS:2=1;" + tags, "1000\n2000\n", chartTags);
        };
        const ScratchFolder folder;
        const CheckedFile checked = check(
            folder, text("#MUSIC: Song.MP3 ;#BANNER:ART\\banner.png;#BGCHANGES:0=art/banner.png=1,4=art/banner.png;",
                         "#SCROLLS:0=2;"));
        QVERIFY(checked.song);
        const Mended mended = mendSong(checked.song.value_or(Song()), withTenSecondsOfMusic());
        QCOMPARE(QByteArray::fromStdString(mended.text),
                 text("#MUSIC: song.ogg ;#BANNER:art/Banner.png;#BGCHANGES:0=art/Banner.png=1,4=art/Banner.png;",
                      "#SCROLLS:0=2;#BPMS:0=120,4=-60;\n#STOPS:2=1;\n"));
    }

    static void aRemovedEntryTakesItsComma()
    {
        const Song song = read(sscText("#STOPS:1=0,\n2=1,3=0,4=0;#BPMS:0=90,0=120,8=60bpm,12;")).song;
        QCOMPARE(QByteArray::fromStdString(mendSong(song, withTenSecondsOfMusic()).text),
                 sscText("#STOPS:2=1;#BPMS:0=120,8=60bpm;"));
    }

    static void whatIsNoSimfileIsNotMended()
    {
        QByteArrayList texts{"<style>\na { color: #fff }\n#top { }\n</style>",
                             "\xFF\xFE" + QByteArray::fromStdString(Encoding("UTF-16LE").encode("No. #1"))};
        QRandomGenerator random(1);
        while (texts.size() < 20) {
            std::ranges::generate(texts.emplace_back(3000, '\0'),
                                  [&] { return static_cast<char>(random.bounded(256)); });
        }
        for (const QByteArray& text : texts) {
            QCOMPARE(problemsOf(check({}, text)), "no-tags:1");
            QCOMPARE(problemsOf(check({}, text, "dwi")), "no-tags:1");
            QCOMPARE(mendSong(read(text).song, withTenSecondsOfMusic()).text, text.toStdString());
        }
    }

    static void utf16IsConvertedBeforeAnythingElse()
    {
        const QString text = "#TITLE:a\n#ARTIST:é;\n" + smText("");
        const Reading reading = readSong({Encoding("UTF-16LE").encode(text), Format::Sm, Encoding("UTF-16LE")});
        QCOMPARE(describe(reading.problems), "not-utf8:2");
    }

    static void minutesBecomeSeconds()
    {
        const Song song = read(smText("#SAMPLESTART: 1:30.25;#SAMPLELENGTH:1:2:3;")).song;
        QCOMPARE(QByteArray::fromStdString(mendSong(song, withTenSecondsOfMusic()).text),
                 smText("#SAMPLESTART: 90.25;#SAMPLELENGTH:1:2:3;"));
    }

    static void aMistakeOnEveryLineIsListedOnce()
    {
        const Reading reading = read(smText("", QByteArray("x0001\n").repeated(300)));
        QCOMPARE(describe(reading.problems), "unknown-note:4 long-line:4");
        QVERIFY(reading.problems.back().message.endsWith("More in this chart: 299."));
    }

    static void aGuessedEncodingIsNoCertainFix()
    {
        const CheckedFile checked = check({}, smText("#TITLE:Entre l'ombre et la lumi\xE8re;"));
        QCOMPARE(problemsOf(checked), "not-utf8:2");
        QVERIFY(checked.problems[0].fix && !hasCertainFix(checked.problems[0]));
    }

    static void problemsLeadToTheirChartAndBeat()
    {
        const QByteArray second = "#NOTEDATA:;#STEPSTYPE:dance-routine;#BPMS:0=90;#COMBOS:0=1,6.5=-1;\n"
                                  "#NOTES:0000\n&\n0000\n,\n0000\n0200\n;";
        const Reading reading = read(sscText("#MUSIC:a.ogg;#DELAYS:-2=1;") + second);
        QStringList places;
        for (const Diagnostic& problem : checkSong(reading, withTenSecondsOfMusic())) {
            const SongPlace place = placeAt(*reading.song.source, problem.line, problem.column);
            places += (place.chart ? QString::number(*place.chart) : "song") +
                      (place.beat ? '@' + showNumber(place.beat->value) : QString());
        }
        QCOMPARE(places.join(' '), "song song@-2 1@6.5 1@6");
    }
};

QTEST_GUILESS_MAIN(ReviewTest)
#include "review_test.moc"
