#include "core/chart/difficulty.h"
#include "core/chart/formats/convert.h"
#include "tests/support/songs.h"

#include <QTest>

using namespace footwork;

namespace {

QByteArray stream()
{
    return QByteArray("1000\n0100\n0010\n0001\n,").repeated(3) + "1000\n";
}

} // namespace

class ConversionTest : public QObject {
    Q_OBJECT

private slots:
    static void anSmKeepsItsTextAndLosesItsNegatives()
    {
        const Conversion conversion = convertToSsc(
            read("// top\n#MINE:a:b;\n#DISPLAYBPM:;\n#BPMS:0=120,4=-120,6=120;\n#FREEZES:9=1;\n#SCROLLS:0=2;\n"
                 "#NOTES: // who\n para:Me:Maniac:9:0,0:\n10000 // x\n;\n#NOTES:smx-single::Easy:1::\n11111\n;")
                .song);
        QCOMPARE(written(conversion.song),
                 "#VERSION:0.83;\n// top\n#MINE:a:b;\n\n#BPMS:0=120;\n#STOPS:9=1;\n#WARPS:4=4;\n// "
                 "who\n#NOTEDATA:;\n#STEPSTYPE:para-single;\n"
                 "#DIFFICULTY:Hard;\n#METER:9;\n#DESCRIPTION:Me;\n#CHARTNAME:Me;\n#CREDIT:Me;\n#RADARVALUES:0,0;\n#"
                 "NOTES:\n10000 // x\n;\n"
                 "#NOTEDATA:;\n#STEPSTYPE:smx-single;\n#DIFFICULTY:Easy;\n#METER:1;\n#DESCRIPTION:;\n#CHARTNAME:;\n#"
                 "CREDIT:;\n"
                 "#RADARVALUES:;\n#NOTES:\n11111\n;");
        QCOMPARE(conversion.losses, QStringList("A #SCROLLS that the game ignored is left out."));
    }

    static void anOldSscKeepsItsMeaning()
    {
        const Song song =
            convertToSsc(read(sscText("#VERSION:0.59;#WARPS:4=6;", "", "#BPMS:0=60;\n#DESCRIPTION:Name;\n")).song).song;
        QCOMPARE(written(song), sscText("#VERSION:0.83;#WARPS:4=2;", "", "#DESCRIPTION:;\n#CHARTNAME:Name;\n"));
    }

    static void warpsBecomeNegativeStops_data()
    {
        QTest::addColumn<QByteArray>("tags");
        for (const char* tags :
             {"#WARPS:4=2;", "#WARPS:0=1.5;", "#WARPS:4=4;#BPMS:0=120,5=77,8=200;", "#WARPS:4=4;#STOPS:4=1,6=0.2,8=1;",
              "#WARPS:4=2,5=3;#DELAYS:5=1;", "#BPMS:2=173;#WARPS:1.333=0.333;"}) {
            QTest::newRow(tags) << QByteArray(tags);
        }
    }

    static void warpsBecomeNegativeStops()
    {
        QFETCH(const QByteArray, tags);
        const Song before = read(sscText(tags, stream())).song;
        const Conversion conversion = convertToSm(before);
        QCOMPARE(conversion.losses, QStringList());
        const GameTiming after = read(written(conversion.song)).song.gameTimingOf(0);
        for (Row row; row < rowAt(12); row += Row(4)) {
            QVERIFY(std::abs((after.tempo().timeAt(row) - before.gameTimingOf(0).tempo().timeAt(row)).value) < 1e-5);
        }
    }

    static void saysWhatAnSmLoses()
    {
        const Conversion conversion = convertToSm(
            read(sscText("#JACKET:a.png;#SCROLLS:0=2;#SPEEDS:0=1=0=0;#FAKES:1=2;", stream(), "#CREDIT:Me;")).song);
        QCOMPARE(
            conversion.losses,
            QStringList(
                {"Scroll segments are lost.", "Fake segments are lost.",
                 "In dance-single Hard 1, notes between beats 1 and 2 change between judged and not judged (2 in all).",
                 "The charts’ own #CREDIT is lost.", "The game ignores #JACKET in an .sm."}));
        QCOMPARE(describe(read(written(conversion.song)).problems), "");
    }

    static void anSmTakesTheTimingThatAllChartsShare()
    {
        const QByteArray own =
            "#NOTEDATA:;#STEPSTYPE:dance-single;#DIFFICULTY:Easy;#OFFSET:1;#BPMS:0=90;#NOTES:" + stream() + ";";
        const Song shared = convertToSm(read("#BPMS:0=120;" + own + own).song).song;
        QCOMPARE(describe(shared.timing.lists[SegmentKind::Bpm]), "0=90");
        QCOMPARE(shared.offsetOf(1).value, 1.0);
        QCOMPARE(failureOf([&] { convertToSm(read(sscText("", stream()) + own).song); }), "would-move-notes");
        try {
            convertToSm(read("#BPMS:0=120;" + own +
                             "#NOTEDATA:;#STEPSTYPE:dance-single;#DIFFICULTY:Hard;#NOTES:" + stream() + ';')
                            .song);
            QFAIL("It was converted.");
        } catch (const Failure& failure) {
            QVERIFY(failure.diagnostic().message.contains("Easy"));
        }
    }
};

QTEST_APPLESS_MAIN(ConversionTest)
#include "conversion_test.moc"
