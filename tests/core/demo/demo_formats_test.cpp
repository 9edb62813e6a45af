#include "core/demo/demo_text.h"
#include "core/demo/level.h"
#include "core/demo/libtas.h"
#include "core/demo/record.h"
#include "core/demo/record_diff.h"
#include "core/text/difference.h"
#include "tests/core/demo/levels.h"
#include "tests/core/demo/libtas_movies.h"

#include <QTest>

using namespace footwork;
using namespace footwork::demo;

namespace {

/// `code line:column` for each.
QString summary(const std::vector<Diagnostic>& problems)
{
    QStringList lines;
    for (const Diagnostic& problem : problems) {
        lines += QString("%1 %2:%3").arg(problem.code).arg(problem.line).arg(problem.column);
    }
    return lines.join(", ");
}

std::vector<Span> spansOf(const RecordList& list)
{
    std::vector<Span> spans;
    for (const Record& record : list.records) {
        spans.insert(spans.end(), {record.whole, record.name, record.author, record.type, record.level, record.demo});
    }
    return spans;
}

} // namespace

class DemoFormatsTest : public QObject {
    Q_OBJECT

private slots:
    static void readsDemos_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("written");
        QTest::addColumn<QString>("problems");
        const auto row = [](const char* text, const char* written, const char* problems = "") {
            QTest::addRow("[%s]", text) << QByteArray(text) << QByteArray(written) << problems;
        };
        row("7:18247202", "7:18247202|0");
        row("\xef\xbb\xbf 7: 18247202|\r\n", "7:18247202|0");
        row("15:1||2", "15:1|0|2");
        row("20:192", "20:192|0|0");
        row("1:18|5", "1:2");
        row("7:268435457", "7:1|0");
        row("0:", "0:0");
        row("8:1 |2", "8:1|2", "space-after-word 1:4");
        row("9:1|\n2x", "", "bad-word 2:2");
        row("7:-1", "", "bad-word 1:3");
        row("", "", "bad-frame-count 1:1");
        row("12|0", "", "bad-frame-count 1:3");
        row("1000001:0", "", "too-many-frames 1:1");
        row("99999999999999999999999:0", "", "too-many-frames 1:1");
        row("A7:0", "", "old-demo 1:1");
    }

    static void readsDemos()
    {
        QFETCH(const QByteArray, text);
        const DemoText demo = readDemo(text.toStdString());
        QTEST(QByteArray::fromStdString(demo.inputs ? writeDemo(*demo.inputs) : ""), "written");
        QTEST(summary(demo.problems), "problems");
    }

    static void locatesEachNumber()
    {
        const std::string text = "xx14: 0|18247202xx";
        const DemoText demo = readDemo(text, {2, 16});
        QCOMPARE(slice(text, demo.count), "14");
        QCOMPARE(demo.words, (std::vector<Span>{{6, 7}, {8, 16}}));
        QCOMPARE(writeFrameLines(demo.inputs.value_or(Inputs())).substr(35),
                 ".R..\n.R..\n.RJT\n.RJ.\n.RJ.\nL...\nL...\n");
    }

    static void everyFormRoundTrips()
    {
        QRandomGenerator random(1);
        for (int frames = 0; frames < 100; ++frames) {
            Inputs inputs = randomInputs(random, frames);
            QCOMPARE(readDemo(writeDemo(inputs)).inputs, inputs);
            QCOMPARE(readFrameLines(writeFrameLines(inputs)).inputs, inputs);
            keepTriggersInStep(inputs, {Frame(0), Frame(frames)});
            QCOMPARE(readLibtas(writeLibtas(inputs)), inputs);
        }
        QCOMPARE(summary(readFrameLines("L...\r\nRL..\r\n").problems), "bad-frame-line 2:1");
    }

    static void triggersFollowOnlyTheEdit()
    {
        Inputs inputs{{8}, {4}, {12}, {4}, {12}};
        QCOMPARE(unplayableFrames(inputs), (std::vector{Frame(0), Frame(1), Frame(2), Frame(4)}));
        keepTriggersInStep(inputs, {Frame(1), Frame(2)});
        QCOMPARE(inputs, (Inputs{{8}, {12}, {4}, {4}, {12}}));
        QVERIFY_THROWS_EXCEPTION(Failure, writeLibtas(inputs));
    }

    static void readsLibtasMovies()
    {
        const std::string lines = "|Kff53|\n|M1:2:A:.....|K20|\n|Kff53:ffe1|\n|K20:ffe1:ff51|\r\n|\n";
        QCOMPARE(readLibtas(movieOf({{"inputs1", "|K20|\n"}, {"inputs", lines}})), (Inputs{{14}, {5}, {0}}));
        QVERIFY_THROWS_EXCEPTION(Failure, readLibtas(movieOf({{"config.ini", ""}})));
        QVERIFY_THROWS_EXCEPTION(Failure, readLibtas(movieOf({{"inputs", lines}}).substr(0, 30)));
        QVERIFY_THROWS_EXCEPTION(Failure, readLibtas("|Kff53|\n"));
    }

    static void readsLevels()
    {
        std::string text = room("5^36, 1e2!13^1,2!0^1!12^NaN,7.5^text!3^-5,9|a.png||puzzle|mod");
        text[24] = 'Q';
        const LevelText read = readLevel(text);
        QCOMPARE(summary(read.problems),
                 "unknown-object 1:725, value-count 1:732, odd-object 1:752, nreality-mods 1:773");
        QCOMPARE(slice(text, read.extras), "|a.png||puzzle|mod");
        const Level level = read.level.value_or(Level());
        QCOMPARE(level.tiles.number({2, 2}), 33);
        QCOMPARE(level.tiles.number({32, 5}), 1);
        QCOMPARE(level.objects.size(), 3U);
        QCOMPARE(level.objects[0].position(), (Vec{36, 100}));
        QVERIFY(std::isnan(level.objects[1].values[0]));
        QCOMPARE(slice(text, level.objects[1].source), "12^NaN,7.5^text");
    }

    static void refusesBadLevels()
    {
        QCOMPARE(summary(readLevel(room("5^1,1").substr(1)).problems), "tile-count 1:713");
        QCOMPARE(summary(readLevel('0' + room("5^1,1")).problems), "tile-count 1:714");
        QCOMPARE(summary(readLevel(room("5^1,1").replace(9, 1, "R")).problems), "bad-tile 1:10");
        QCOMPARE(summary(readLevel(room("0^1,1")).problems), "no-ninja 1:715");
        const LevelText crowded =
            readLevel(room("5^1,1" + QByteArray("!3^50,50").repeated(mostActors + 1).toStdString()));
        QVERIFY(!crowded.level);
        QCOMPARE(crowded.problems.at(0).code, "too-many-objects");
    }

    static void replacesOnlyTheDemo_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* before, const char* after) { QTest::newRow(before) << before << after; };
        row("$n#a#t#%1#1:2#\r\n", "$n#a#t#%1#0:0#\r\n");
        row("$n#a#t#%1#1:2\n2024 was a good year", "$n#a#t#%1#0:0\n2024 was a good year");
        row("$n#a#t#%1#9:2|\n3\n\nnote", "$n#a#t#%1#0:0\n\nnote");
        row("$n#a#t#%1#\n1:2\n#", "$n#a#t#%1#\n0:0\n#");
        row("$n#a#t#%1#\nmy #1 level", "$n#a#t#%1#0:0#\nmy #1 level");
        row("$n#a#t#%1##", "$n#a#t#%1#0:0#");
        row("$###%1\nnote", "$###%1#0:0#\nnote");
        row("$1 each &userdata= note\n$n#a#t#%1|x|y#", "$1 each &userdata= note\n$n#a#t#%1|x|y#0:0#");
        row("$####1:2#", "$####0:0#");
        row("%1\n", "%1#0:0#\n");
        row(" 14:0|5\n", " 0:0\n");
    }

    static void replacesOnlyTheDemo()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        const QString level = QString::fromStdString("12:" + room("5^1.50,1").substr(3)); // tiles that look like a demo
        const std::string text = before.replace("%1", level).toStdString();
        const std::vector<Record> records = findRecords(text).records;
        QCOMPARE(records.size(), 1U);
        QCOMPARE(QString::fromStdString(applySplices(text, {replaceDemo(text, records[0], "0:0")})),
                 after.replace("%1", level));
    }

    static void listsRecords()
    {
        const std::string text = "&userdata=\n$One#Ann##A|B#1:2#\ncosts $5 & more\n$Two#Bo#race#C|D|e#\n";
        const RecordList list = findRecords(text);
        QCOMPARE(summary(list.problems), "no-level 3:7, list-cut-short 3:10");
        QCOMPARE(list.records.size(), 2U);
        QCOMPARE(slice(text, list.records[0].whole), "$One#Ann##A|B#1:2#");
        QCOMPARE(writeRecord(text, list.records[1], "0:0"), "$Two#Bo#race#C|D|e#0:0#");
        QVERIFY(findRecords(" \n").records.empty());
    }

    static void damagedTextGivesAValueOrAnError()
    {
        QRandomGenerator random(2);
        const std::string_view noise = "$#|!^,:&\n 0-A\xff";
        const auto hasError = [](const auto& read) {
            return std::ranges::count(read.problems, Severity::Error, &Diagnostic::severity) > 0;
        };
        for (int round = 0; round < 3000; ++round) {
            std::string text = "$n#a#t#" + room("5^1,1!9^1,2,0,0,3,4,0,0,0") + "#9:1|2#";
            for (int edit = 0; edit < 3; ++edit) {
                const std::size_t place = (text.size() - 40 + random.bounded(48U)) % text.size();
                text.replace(place, random.bounded(3U), 1, noise[random.generate() % noise.size()]);
            }
            for (const Record& record : findRecords(text).records) {
                const LevelText level = readLevel(text, record.level);
                const DemoText demo = readDemo(text, record.demo);
                QCOMPARE(!level.level, hasError(level));
                QCOMPARE(!demo.inputs, hasError(demo));
            }
        }
    }

    static void followsEditsAsIfReadAfresh()
    {
        QRandomGenerator random(1);
        const std::string_view noise = "$&##||\n\n 00::x";
        for (int round = 0; round < 2000; ++round) {
            const std::string original =
                std::string(round % 2 == 0 ? listMarker : "") + "$a###0|5#7:1 |2#\n$b#c#d#0|5\nnote\n$###0#7:x#\n";
            std::string text = original;
            RecordList list = findRecords(text);
            Splice all;
            for (int edit = 0; edit < 4; ++edit) {
                const std::size_t begin = random.generate() % (text.size() + 1);
                const Splice splice{{begin, std::min(begin + random.bounded(3U), text.size())},
                                    std::string(random.bounded(3U), noise[random.generate() % noise.size()])};
                const std::string before = std::exchange(text, applySplices(text, {splice}));
                all = chained(original, all, splice);
                QCOMPARE(applySplices(original, {all}), text);
                followSplice(list, text, splice, slice(before, splice.span));
                QVERIFY2(spansOf(list) == spansOf(findRecords(text)), text.c_str());
                QCOMPARE(summary(list.problems), summary(findRecords(text).problems));
            }
            ProblemPlacer placer(text);
            for (const Record& record : list.records) {
                QCOMPARE(summary(placer.placed(readDemo(slice(text, record.demo)).problems, record.demo.begin)),
                         summary(readDemo(text, record.demo).problems));
            }
        }
    }

    static void describesChangesLevelByLevel()
    {
        const auto record = [](const char* head, const std::string& level, const char* demo) {
            return '$' + std::string(head) + "##" + level + '#' + demo + "#\n";
        };
        const std::string plain = room("5^60,60!0^100,100!0^120,100");
        const std::string before = record("Same#", plain, "") + record("Gone#", room("5^70,70"), "") +
                                   record("Old#me", room("5^80,80"), "7:17|0") +
                                   record("Built#", plain + "!12^9,9", "");
        const std::string after = record("Fresh#", room("5^90,90"), "") + record("Same#", plain, "") +
                                  record("New#me", room("5^80,80"), "7:273|0") +
                                  record("Built#", "11" + room("5^60,60!0^100,100!0^144,100").substr(2), "7:0|0");
        QCOMPARE(describeRecordChanges(before, after, {}),
                 QStringList({"Fresh", "  Level added", "New", "  Name changed from “Old” to “New”",
                              "  The demo differs from frame 2", "Built", "  2 tiles changed", "  1 object removed",
                              "  1 object moved, changed or replaced", "  Demo added", "Gone", "  Level removed"}));
        QCOMPARE(describeRecordChanges(before, before, {}), QStringList());
        QCOMPARE(describeRecordChanges(plain, plain + "!0^5,5", {}), QStringList({"Level 1", "  1 object added"}));
    }
};

QTEST_GUILESS_MAIN(DemoFormatsTest)
#include "demo_formats_test.moc"
