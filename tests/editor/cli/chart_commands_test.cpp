#include "core/text/files.h"
#include "tests/support/songs.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace footwork;

class ChartCommandsTest : public QObject {
    Q_OBJECT

    /// Returns the exit status.
    int run(const QStringList& arguments)
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(CLI, arguments);
        process.waitForFinished();
        m_output = process.readAllStandardOutput();
        m_messages = process.readAllStandardError();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    void write(const QString& name, const QByteArray& text) { writeFile(m_folder.filePath(name), text.toStdString()); }
    QByteArray bytesOf(const QString& name) { return QByteArray::fromStdString(readFile(m_folder.filePath(name))); }

    QTemporaryDir m_folder;
    QByteArray m_output;
    QString m_messages;

private slots:
    void dumpsWhatTheGamePlays()
    {
        write("dump é.sm", smText("#TITLE:\"A\"\n\x01é;#OFFSET:-1;#STOPS:1=-0.5,x;", "2000\n01[4]00\n3000\n0000\n"));
        QCOMPARE(run({"chart", "dump", "dump é.sm"}), 0);
        const QJsonDocument song = QJsonDocument::fromJson(m_output);
        QCOMPARE(song["title"].toString(), "\"A\"\n\x01é");
        QCOMPARE(song["charts"][0]["segments"]["warps"].toArray(), QJsonDocument::fromJson("[[1, 1]]").array());
        QCOMPARE(
            song["charts"][0]["notes"].toArray(),
            QJsonDocument::fromJson(
                R"([{"beat": 0, "column": 0, "type": "hold", "time": 1, "judged": true, "end_beat": 2, "end_time": 1.5},
                                             {"beat": 1, "column": 1, "type": "tap", "time": 1.5, "judged": false, "keysound": 4}])")
                .array());
        QVERIFY2(m_messages.startsWith("dump é.sm:3:") && m_messages.endsWith("[entry-skipped]\n"),
                 qPrintable(m_messages));
    }

    void listsTheStatisticsOfAFolderPastItsBrokenSongs()
    {
        QDir(m_folder.path()).mkpath("pack/b");
        write("pack/a.ssc", "not a simfile");
        write("pack/b/song.sm", smText("", "1000\n", "unknown") + smText("", "1000\n0100\n,\n0000\n"));
        write("pack/c.dwi", "#BPM:120;#SINGLE:BASIC:3:(4646464646464646);");
        QCOMPARE(run({"chart", "stats", "pack", "--json"}), 0);
        const QJsonValue songs = QJsonDocument::fromJson(m_output)["songs"];
        QVERIFY(songs[0]["error"].toString().contains("not a simfile"));
        QCOMPARE(songs[1]["file"].toString(), "pack/b/song.sm");
        QCOMPARE(songs[1]["charts"].toArray().size(), 1);
        QCOMPARE(songs[1]["charts"][0]["hash"].toString(), "b70c95d6ad236233");
        QCOMPARE(songs[2]["charts"][0]["breakdown"].toString(), "1");
        QCOMPARE(run({"chart", "stats", "missing.sm", "pack/b"}), 1);
        QVERIFY2(m_output.contains("b70c95d6ad236233") && m_output.contains("missing.sm\n  There is no such"),
                 m_output);
    }

    void drawsAChartAndItsGraph()
    {
        write("draw.sm", smText("", "1000\n0200\n0300\n000M\n,\n0010\n"));
        const auto picture = [&](const QStringList& options) {
            const int status = run(QStringList{"chart", "render", "draw.sm", "--out", "draw.png"} + options);
            return status == 0 ? QImage(m_folder.filePath("draw.png")) : QImage();
        };
        const QImage plain = picture({});
        QVERIFY2(!plain.isNull(), qPrintable(m_messages));
        const QImage withFeet = picture({"--feet"});
        QVERIFY(withFeet.size() == plain.size() && withFeet != plain);
        QCOMPARE(picture({"--beats", "4,8"}).height(), plain.height() - 256);
        QCOMPARE(picture({"--graph", "--size", "400x200"}).size(), QSize(400, 200));
        QVERIFY(picture({"--beats", "0,1e9"}).isNull() && m_messages.contains("[too-large]"));
        QCOMPARE(run({"chart", "render", "draw.sm", "--out", "draw.sm"}), 2);
    }

    void answersTimingQuestions()
    {
        write("timing.ssc", sscText("", "", "#BPMS:0=60;#SCROLLS:0=2;"));
        QCOMPARE(run({"chart", "timing", "timing.ssc", "--chart", "0", "--beats", "-1,2", "--seconds=3"}), 0);
        QCOMPARE(m_output, R"({"beats":[{"beat":-1,"time":-1,"position":-2},{"beat":2,"time":2,"position":4}],)"
                           R"("seconds":[{"time":3,"beat":3,"position":6,"speed":1,"bpm":60}]})"
                           "\n");
    }

    void setsOneTagInPlace()
    {
        const QByteArray foreign = "#NOTEDATA:;#STEPSTYPE:smx-single;#METER:1;#NOTES:;";
        write("set.ssc", sscText("#OFFSET:0.000;#TITLE:a;" + foreign, "", "#METER:1;"));
        QCOMPARE(run({"chart", "set", "set.ssc", "OFFSET", "-0.25"}), 0);
        QCOMPARE(run({"chart", "set", "set.ssc", "title", "--", "--a;b"}), 0);
        QCOMPARE(run({"chart", "set", "set.ssc", "METER", "12", "--chart", "0"}), 0);
        const QByteArray expected = sscText("#OFFSET:-0.25;#TITLE:--a\\;b;" + foreign, "", "#METER:12;");
        QCOMPARE(bytesOf("set.ssc"), expected);
        QCOMPARE(run({"chart", "set", "set.ssc", "OFFSET", "soon"}), 1);
        QCOMPARE(run({"chart", "set", "set.ssc", "METER", "3", "--chart", "1"}), 2);
        QCOMPARE(bytesOf("set.ssc"), expected);
    }

    void convertsOrSaysWhyNot()
    {
        write("lossy.ssc", sscText("#SCROLLS:0=2;"));
        QCOMPARE(run({"chart", "convert", "lossy.ssc", "out.sm"}), 0);
        QCOMPARE(m_messages, "out.sm: warning: Scroll segments are lost. [conversion-loss]\n");
        const QByteArray before = bytesOf("out.sm");

        write("split.ssc", sscText("", "0000\n1000\n") + sscText("", "0000\n1000\n", "#BPMS:0=60;"));
        QCOMPARE(run({"chart", "convert", "split.ssc", "out.sm"}), 1);
        QVERIFY2(m_messages.contains("beat 2") && m_messages.contains("1000 ms"), qPrintable(m_messages));
        QCOMPARE(bytesOf("out.sm"), before);
    }

    void explainsItself()
    {
        for (const char* command : {"dump", "timing", "convert", "set"}) {
            QCOMPARE(run({"chart", command, "--help"}), 0);
            QVERIFY(m_output.contains("Example:"));
        }
        QCOMPARE(run({"chart", "dump"}), 2);
        QCOMPARE(run({"chart", "frobnicate"}), 2);
        QCOMPARE(run({"chart", "dump", "missing.sm"}), 1);
        QVERIFY(m_output.isEmpty() && m_messages.startsWith("missing.sm: error:"));
    }
};

QTEST_GUILESS_MAIN(ChartCommandsTest)
#include "chart_commands_test.moc"
