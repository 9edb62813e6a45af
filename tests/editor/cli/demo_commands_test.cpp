#include "core/text/files.h"
#include "tests/core/demo/levels.h"
#include "tests/editor/cli/cli_fixture.h"

#include <QJsonDocument>
#include <QJsonValue>
#include <QTest>

using namespace footwork;
using namespace footwork::demo;

class DemoCommandsTest : public QObject {
    Q_OBJECT

    /// Returns the exit status.
    int run(const QStringList& arguments, const std::string& input = {})
    {
        return m_cli.run(QStringList("demo") + arguments, input);
    }

    static std::string record(const std::string& objects, const std::string& demo)
    {
        return "$name###" + room(objects) + '#' + demo + "#\r\n";
    }

    CliFixture m_cli;

private slots:
    void decodesAndEncodes()
    {
        QCOMPARE(run({"decode", "-"}, "3:3618\n"), 0);
        QCOMPARE(m_cli.output, ".R..\n.R..\n.RJT\n");
        QCOMPARE(run({"encode", "-"}, m_cli.output.toStdString()), 0);
        QCOMPARE(m_cli.output, "3:3618\n");
        QCOMPARE(run({"encode", "-"}), 0);
        QCOMPARE(m_cli.output, "0:0\n");
    }

    void verifiesADeathWithoutFailing()
    {
        QCOMPARE(run({"verify", "-"}, record("5^100,566!12^100,566!0^100,566", "9:8")), 0);
        QCOMPARE(
            QJsonDocument::fromJson(m_cli.output),
            QJsonDocument::fromJson(
                R"({"outcome": "dead", "frames": 1, "gold": 1, "score": 91.975, "cause": "mine", "keyboard": false})"));
    }

    void verifiesEveryRecordDespiteABadOne()
    {
        const std::string good = record("5^100,566", "3:0") + record("5^100,566", "");
        QCOMPARE(run({"verify", "-", "--all"}, good), 0);
        QCOMPARE(run({"verify", "-", "--all"}, record("5^100,566", "3:x") + good), 1);
        QStringList outcomes;
        for (const QByteArray& line : m_cli.output.trimmed().split('\n')) {
            const QJsonDocument json = QJsonDocument::fromJson(line);
            QCOMPARE(json["record"].toInt(-1), outcomes.size());
            outcomes += json["outcome"].toString();
        }
        QCOMPARE(outcomes, QStringList({"error", "unfinished", "no-demo"}));
        QVERIFY(m_cli.messages.contains("1 of 3"));
    }

    void solvesALevelThatHasNoDemo()
    {
        QCOMPARE(run({"solve", "-", "--seed", "3"}, record("5^100,566!11^200,564,130,570", "")), 0);
        QVERIFY(m_cli.output.startsWith("$name###"));
        QCOMPARE(run({"verify", "-"}, m_cli.output.toStdString()), 0);
        QVERIFY(m_cli.output.contains("finished") && !m_cli.output.contains("unfinished"));
    }

    void saysWhenNothingWasFound()
    {
        QCOMPARE(run({"solve", "-", "--seconds", "0.1"}, record("5^100,566!11^200,564,-50,-50", "")), 1);
        QVERIFY(m_cli.output.isEmpty() && m_cli.messages.contains("No route was found"));
        QCOMPARE(run({"optimize", "-", "--seconds", "0.1"}, record("5^100,566!11^100,566,100,566", "1:0")), 1);
        QVERIFY(m_cli.output.isEmpty() && m_cli.messages.contains("No better run"));
        QCOMPARE(run({"optimize", "-"}, record("5^100,566!11^200,564,130,570", "3:0")), 1);
        QVERIFY(m_cli.messages.contains("Only a run that finishes"));
        for (const char* option : {"--seconds=0", "--seconds=soon", "--seed=-1", "--spot=5", "--threads=0"}) {
            QCOMPARE(run({"solve", "-", option}, record("5^100,566", "")), 2);
        }
    }

    void tracesToTheClosingFrameWithEveryDigit()
    {
        QCOMPARE(run({"trace", "-"}, record("5^100.12345678901234,100", "2:0")), 0);
        const QByteArrayList lines = m_cli.output.trimmed().split('\n');
        QCOMPARE(lines.size(), 4);
        QCOMPARE(lines[0], "frame,x,y,vx,vy,mode,gold");
        QVERIFY(lines[1].startsWith("0,100.12345678901234,100.15,0,"));
    }

    void choosesAmongRecords()
    {
        const QString path = m_cli.folder.filePath("user levels.txt");
        writeFile(path, "&userdata=" + record("5^50,50", "1:1") + record("5^50,50", "1:2"));
        QCOMPARE(run({"decode", path}), 2);
        QCOMPARE(run({"decode", path, "--record", "2"}), 2);
        QCOMPARE(run({"decode", path, "--record", "1"}), 0);
        QCOMPARE(m_cli.output, ".R..\n");
    }

    void saysWhereInputIsBad()
    {
        QCOMPARE(run({"decode", "-"}, "\n7:12x4"), 1);
        QVERIFY(m_cli.messages.startsWith("<stdin>:2:5: error: “x”"));
        QCOMPARE(run({"verify", "-"}, record("5^50,50", "")), 1);
        QVERIFY(m_cli.messages.contains("[no-demo]"));
        QCOMPARE(run({"trace", "-"}, "7:0"), 1);
        QVERIFY(m_cli.messages.contains("[no-level]") && m_cli.output.isEmpty());
        QCOMPARE(run({"verify", "-"}, record("5^50,50!99^1,1", "1:0")), 0);
        QVERIFY(m_cli.messages.contains("[unknown-object]"));
    }

    void everyCommandHasAnExample()
    {
        for (const QByteArray name : {"decode", "encode", "verify", "trace"}) {
            QCOMPARE(run({name, "--help"}), 0);
            QCOMPARE(m_cli.output.count("footwork-cli demo " + name), 2);
        }
    }
};

QTEST_GUILESS_MAIN(DemoCommandsTest)
#include "demo_commands_test.moc"
