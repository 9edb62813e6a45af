#include "tests/editor/cli/cli_fixture.h"
#include "tests/support/songs.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace footwork;

class ChartCommandsTest : public QObject {
    Q_OBJECT

    CliFixture m_cli;

private slots:
    void dumpsWhatTheGamePlays()
    {
        m_cli.folder.put("dump é.sm",
                         smText("#TITLE:\"A\"\n\x01é;#OFFSET:-1;#STOPS:1=-0.5,x;", "2000\n01[4]00\n3000\n0000\n"));
        QCOMPARE(m_cli.run({"chart", "dump", "dump é.sm"}), 0);
        const QJsonDocument song = QJsonDocument::fromJson(m_cli.output);
        QCOMPARE(song["title"].toString(), "\"A\"\n\x01é");
        QCOMPARE(song["charts"][0]["segments"]["warps"].toArray(), QJsonDocument::fromJson("[[1, 1]]").array());
        QCOMPARE(
            song["charts"][0]["notes"].toArray(),
            QJsonDocument::fromJson(
                R"([{"beat": 0, "column": 0, "type": "hold", "time": 1, "judged": true, "end_beat": 2, "end_time": 1.5},
                                             {"beat": 1, "column": 1, "type": "tap", "time": 1.5, "judged": false, "keysound": 4}])")
                .array());
        QVERIFY2(m_cli.messages.startsWith("dump é.sm:3:") && m_cli.messages.endsWith("[entry-skipped]\n"),
                 qPrintable(m_cli.messages));
    }

    void listsTheStatisticsOfAFolderPastItsBrokenSongs()
    {
        m_cli.folder.put("pack/a.ssc", "not a simfile");
        m_cli.folder.put("pack/b/song.sm", smText("", "1000\n", "unknown") + smText("", "1000\n0100\n,\n0000\n"));
        m_cli.folder.put("pack/c.dwi", "#BPM:120;#SINGLE:BASIC:3:(4646464646464646);");
        QCOMPARE(m_cli.run({"chart", "stats", "pack", "--json"}), 0);
        const QJsonValue songs = QJsonDocument::fromJson(m_cli.output)["songs"];
        QVERIFY(songs[0]["error"].toString().contains("not a simfile"));
        QCOMPARE(songs[1]["file"].toString(), "pack/b/song.sm");
        QCOMPARE(songs[1]["charts"].toArray().size(), 1);
        QCOMPARE(songs[1]["charts"][0]["hash"].toString(), "b70c95d6ad236233");
        QCOMPARE(songs[2]["charts"][0]["breakdown"].toString(), "1");
        QCOMPARE(m_cli.run({"chart", "stats", "missing.sm", "pack/b"}), 1);
        QVERIFY2(m_cli.output.contains("b70c95d6ad236233") && m_cli.output.contains("missing.sm\n  There is no such"),
                 m_cli.output);
    }

    void drawsAChartAndItsGraph()
    {
        m_cli.folder.put("draw.sm", smText("", "1000\n0200\n0300\n000M\n,\n0010\n"));
        const auto picture = [&](const QStringList& options) {
            const int status = m_cli.run(QStringList{"chart", "render", "draw.sm", "--out", "draw.png"} + options);
            return status == 0 ? QImage(m_cli.folder.filePath("draw.png")) : QImage();
        };
        const QImage plain = picture({});
        QVERIFY2(!plain.isNull(), qPrintable(m_cli.messages));
        const QImage withFeet = picture({"--feet"});
        QVERIFY(withFeet.size() == plain.size() && withFeet != plain);
        QCOMPARE(picture({"--beats", "4,8"}).height(), plain.height() - 256);
        QCOMPARE(picture({"--graph", "--size", "400x200"}).size(), QSize(400, 200));
        QVERIFY(picture({"--beats", "0,1e9"}).isNull() && m_cli.messages.contains("[too-large]"));
        QCOMPARE(m_cli.run({"chart", "render", "draw.sm", "--out", "draw.sm"}), 2);
    }

    void answersTimingQuestions()
    {
        m_cli.folder.put("timing.ssc", sscText("", "", "#BPMS:0=60;#SCROLLS:0=2;"));
        QCOMPARE(m_cli.run({"chart", "timing", "timing.ssc", "--chart", "0", "--beats", "-1,2", "--seconds=3"}), 0);
        QCOMPARE(m_cli.output, R"({"beats":[{"beat":-1,"time":-1,"position":-2},{"beat":2,"time":2,"position":4}],)"
                               R"("seconds":[{"time":3,"beat":3,"position":6,"speed":1,"bpm":60}]})"
                               "\n");
    }

    void setsOneTagInPlace()
    {
        const QByteArray foreign = "#NOTEDATA:;#STEPSTYPE:smx-single;#METER:1;#NOTES:;";
        m_cli.folder.put("set.ssc", sscText("#OFFSET:0.000;#TITLE:a;" + foreign, "", "#METER:1;"));
        QCOMPARE(m_cli.run({"chart", "set", "set.ssc", "OFFSET", "-0.25"}), 0);
        QCOMPARE(m_cli.run({"chart", "set", "set.ssc", "title", "--", "--a;b"}), 0);
        QCOMPARE(m_cli.run({"chart", "set", "set.ssc", "METER", "12", "--chart", "0"}), 0);
        const QByteArray expected = sscText("#OFFSET:-0.25;#TITLE:--a\\;b;" + foreign, "", "#METER:12;");
        QCOMPARE(m_cli.folder.get("set.ssc"), expected);
        QCOMPARE(m_cli.run({"chart", "set", "set.ssc", "OFFSET", "soon"}), 1);
        QCOMPARE(m_cli.run({"chart", "set", "set.ssc", "METER", "3", "--chart", "1"}), 2);
        QCOMPARE(m_cli.folder.get("set.ssc"), expected);

        m_cli.folder.put("own.ssc", sscText("", "", "#OFFSET:1;#BPMS:0=90;"));
        QCOMPARE(m_cli.run({"chart", "set", "own.ssc", "OFFSET", "2"}), 0);
        QVERIFY(m_cli.messages.contains("1 chart kept its own timing"));
    }

    void convertsOrSaysWhyNot()
    {
        m_cli.folder.put("lossy.ssc", sscText("#SCROLLS:0=2;"));
        QCOMPARE(m_cli.run({"chart", "convert", "lossy.ssc", "out.sm"}), 0);
        QCOMPARE(m_cli.messages, "out.sm: warning: Scroll segments are lost. [conversion-loss]\n");
        const QByteArray before = m_cli.folder.get("out.sm");

        m_cli.folder.put("split.ssc", sscText("", "0000\n1000\n") + sscText("", "0000\n1000\n", "#BPMS:0=60;"));
        QCOMPARE(m_cli.run({"chart", "convert", "split.ssc", "out.sm"}), 1);
        QVERIFY2(m_cli.messages.contains("beat 2") && m_cli.messages.contains("1000 ms"), qPrintable(m_cli.messages));
        QCOMPARE(m_cli.folder.get("out.sm"), before);
    }

    void givesExamplesAndRefusesBadCalls()
    {
        for (const char* command : {"dump", "timing", "convert", "set"}) {
            QCOMPARE(m_cli.run({"chart", command, "--help"}), 0);
            QVERIFY(m_cli.output.contains("Example:"));
        }
        QCOMPARE(m_cli.run({"chart", "dump"}), 2);
        QCOMPARE(m_cli.run({"chart", "frobnicate"}), 2);
        QCOMPARE(m_cli.run({"chart", "dump", "missing.sm"}), 1);
        QVERIFY(m_cli.output.isEmpty() && m_cli.messages.startsWith("missing.sm: error:"));
    }
};

QTEST_GUILESS_MAIN(ChartCommandsTest)
#include "chart_commands_test.moc"
