#include "core/chart/cues.h"
#include "core/chart/edits/beat_edits.h"
#include "core/chart/edits/excerpt.h"
#include "core/chart/edits/timing_edits.h"
#include "core/chart/formats/convert.h"
#include "core/chart/gimmicks/catalogue.h"
#include "core/chart/gimmicks/time_shift.h"
#include "core/chart/play/combo.h"
#include "core/chart/play/note_field.h"
#include "tests/support/songs.h"

#include <QRandomGenerator>
#include <QTest>

using namespace footwork;
using enum SegmentKind;

namespace {

constexpr const char* quarters = "1000\n0100\n0010\n0001\n";

QByteArray measures(int count)
{
    return QByteArrayList(count, quarters).join(",\n");
}

/// A song under an open transaction.
struct Edited {
    explicit Edited(const QByteArray& text) : song(read(text).song), edit(song) {}

    GimmickSite site(double from, double to) const
    {
        const Range<Row> rows{rowAt(from), rowAt(to)};
        return {{0}, rows, notesIn(song.notesOf(0), rows).notes};
    }
    QString list(SegmentKind kind) const { return describe(segmentsFor(song, 0, kind)); }
    QString notes() const { return describe(song.notesOf(0)); }

    Song song;
    Transaction edit;
};

/// When each judged note is due.
std::vector<double> dueTimes(const Song& song, std::size_t chart = 0)
{
    const GameTiming timing = song.gameTimingOf(chart);
    std::vector<double> times;
    forEachInOrder(song.notesOf(chart), allRows, [&](const Note& note, std::size_t) {
        if (timing.isJudged(note)) {
            times.push_back(timing.tempo().timeAt(note.row).value);
        }
    });
    return times;
}

double largestMove(const std::vector<double>& before, const std::vector<double>& after, std::size_t lastCount)
{
    double largest = 0;
    for (std::size_t back = 1; back <= lastCount; ++back) {
        largest = std::max(largest, std::abs(before.at(before.size() - back) - after.at(after.size() - back)));
    }
    return largest;
}

QByteArray randomTiming(QRandomGenerator& random)
{
    QByteArray text = "#BPMS:0=" + QByteArray::number(90 + random.bounded(100.0), 'f', 3);
    for (int beat = 3; beat < 24; beat += 1 + random.bounded(9)) {
        text += ',' + QByteArray::number(beat) + '=' + QByteArray::number(90 + random.bounded(100.0), 'f', 3);
    }
    for (const char* tag : {"STOPS", "DELAYS", "WARPS", "SCROLLS"}) {
        text += ";\n#" + QByteArray(tag) + ':' + QByteArray::number(1 + random.bounded(40) / 2.0) + "=0.5";
    }
    return text + ';';
}

QString visible(const Song& song, double seconds, SpeedMod mod)
{
    const GameTiming timing = song.gameTimingOf(0);
    const NoteField field(timing, timing.tempo().beatAt(Seconds(seconds)), Seconds(seconds), mod);
    QStringList parts;
    for (const NoteColumn& column : song.notesOf(0)) {
        for (const NoteField::Placed& placed : field.visibleOf(column)) {
            parts += showNumber(placed.head, 3) + (hasTail(placed.note->type) ? ".." + showNumber(placed.tail, 3) : "");
        }
    }
    return parts.join(' ');
}

} // namespace

class GimmicksTest : public QObject {
    Q_OBJECT

private slots:
    static void fieldScrollsAsTheGameDoes_data()
    {
        QTest::addColumn<QString>("tags");
        QTest::addColumn<double>("seconds");
        QTest::addColumn<bool>("isConstant");
        QTest::addColumn<QString>("distances");
        QTest::newRow("plain") << "" << 0.25 << false << "0.5 1.5 2.5";
        QTest::newRow("a stop comes after the note") << "#STOPS:1=1;" << 1.0 << false << "1 2";
        QTest::newRow("a delay comes before it") << "#DELAYS:1=1;" << 1.0 << false << "0 1 2";
        QTest::newRow("a stop is a gap at C") << "#STOPS:1=1;" << 0.0 << true << "0 1 4 5";
        QTest::newRow("a warp keeps its room") << "#WARPS:1=2;" << 0.0 << false << "0 1 2 3";
        QTest::newRow("a warp collapses at C") << "#WARPS:1=2;" << 0.0 << true << "0 1 1 1";
        QTest::newRow("fakes pass by") << "#FAKES:1=1;" << 1.25 << false << "-1.5 0.5";
        QTest::newRow("speed ramp") << "#SPEEDS:0=3=2=0;" << 0.5 << false << "0 2 4";
        QTest::newRow("zero and negative scrolls") << "#SCROLLS:0=1,1=0,2=-2;" << 0.0 << false << "0 1 1 -1";
        QTest::newRow("C ignores scrolls") << "#SCROLLS:0=1,1=0,2=-2;" << 0.0 << true << "0 1 2 3";
    }
    static void fieldScrollsAsTheGameDoes()
    {
        QFETCH(const QString, tags);
        QFETCH(const double, seconds);
        QFETCH(const bool, isConstant);
        QTEST(visible(read(sscText(tags.toUtf8(), quarters)).song, seconds,
                      isConstant ? SpeedMod{SpeedMod::Kind::C, 120} : SpeedMod()),
              "distances");
    }

    static void holdStaysOnItsReceptor()
    {
        QCOMPARE(visible(read(sscText("", "2000\n0M00\n0000\n3000\n")).song, 1, {}), "0..1 -1");
    }

    static void mModGoesByTheDisplayedTempo()
    {
        const auto multiplier = [](const QByteArray& tags) {
            const Song song = read(sscText("#BPMS:0=100,8=200;" + tags)).song;
            return SpeedMod{SpeedMod::Kind::M, 600}.playedAt(2, referenceBpmOf(song, 0, song.gameTimingOf(0))).value;
        };
        QCOMPARE(multiplier(""), 1.5);
        QCOMPARE(multiplier("#DISPLAYBPM:*;"), 1.5);
        QCOMPARE(multiplier("#DISPLAYBPM:50:150;"), 2.0);
        QCOMPARE(multiplier("#DISPLAYBPM:9999;"), 0.5);
    }

    static void comboFollowsTickcountsAndCombos()
    {
        const Song dance = read(sscText("#COMBOS:0=1,2=5;#FAKES:3=1;", "2100\n3M00\n0110\n0001\n")).song;
        QCOMPARE(comboIn(allRows, dance.notesOf(0), *dance.charts[0].type, dance.gameTimingOf(0)), 12);

        const Song pump = read(sscText("#TICKCOUNTS:0=4,1=2;#COMBOS:0=1,1.5=10;", "21000\n00100\n30000\n00000\n")
                                   .replace("dance-", "pump-"))
                              .song;
        const auto combo = [&](Range<Row> rows) {
            return comboIn(rows, pump.notesOf(0), *pump.charts[0].type, pump.gameTimingOf(0));
        };
        // The jump, three ticks, the tap in place of a tick, and two ticks of ten.
        QCOMPARE(combo(allRows), 25);
        QCOMPARE(combo({Row(0), Row(30)}) + combo({Row(30), Row(999)}), 25);
    }

    static void aComboIsTheSumOfItsRows()
    {
        const Song song = read(sscText("#COMBOS:0=1,2=5,9.5=2;#FAKES:3=1,10=0.333;#WARPS:5=2,6=0.5;#STOPS:5.5=1;",
                                       QByteArray("1000\n").repeated(48).append(",\n").repeated(4)))
                              .song;
        const GameTiming timing = song.gameTimingOf(0);
        const auto combo = [&](Range<Row> rows) {
            return comboIn(rows, song.notesOf(0), *song.charts[0].type, timing);
        };
        std::int64_t sum = 0;
        for (Row row; row < Row(4 * rowsPerMeasure); row += Row(1)) {
            sum += combo(rowsThrough(row, row));
            QCOMPARE(combo(rowsThrough(Row(0), row)), sum);
        }
    }

    static void stutterWaitsAtEachLine()
    {
        Edited e(sscText("", measures(2)));
        stutter(e.edit, e.site(1, 2), 2, 8);
        QCOMPARE(e.list(Bpm) + ' ' + e.list(Stop), "0=120,1=240,2=120 1=0.125,1.5=0.125");
    }

    static void roundingDoesNotAddUp()
    {
        Edited e(sscText("#BPMS:0=173.21;", measures(300)));
        const std::vector<double> before = dueTimes(e.song);
        stutter(e.edit, e.site(0, 1190), 7, 48);
        QCOMPARE(segmentsFor(e.song, 0, Stop).size(), 14280);
        QVERIFY(largestMove(before, dueTimes(read(written(e.song)).song), before.size()) < 1e-6);
    }

    static void tempoPaysForAStop()
    {
        Edited e(smText("", measures(2)));
        addPaidStop(e.edit, e.site(2, 4), Seconds(0.75));
        QCOMPARE(e.list(Bpm) + ' ' + e.list(Stop), "0=120,2=480,4=120 2=0.75");
        QCOMPARE(failureOf([&] { addPaidStop(e.edit, e.site(4, 5), Seconds(0.5)); }), "refused");
    }

    static void rampsFollowTheirCurve()
    {
        Edited e(sscText("", measures(2)));
        rampRatio(e.edit, e.site(2, 4), Speed, {1, 5, QEasingCurve::InQuad, 4}, true);
        QCOMPARE(e.list(Speed), "0=1,2=2=1,3=5=1,4=1");
        rampRatio(e.edit, e.site(2, 4), Scroll, {0, -2, QEasingCurve::Linear, 4}, false);
        QCOMPARE(e.list(Scroll), "0=1,2=-0.5,3=-1.5,4=-2");
    }

    static void aCellRepeatsItsNotesAndTiming()
    {
        Edited e(sscText("#BPMS:0=120,1=240,2=120;#STOPS:1=0.25;", measures(2)));
        repeatCell(e.edit, e.site(1, 2), {2, true, true});
        QCOMPARE(e.list(Bpm) + ' ' + e.list(Stop), "0=120,1=240,4=120 1=0.25,2=0.25,3=0.25");
        QVERIFY(e.notes().startsWith("1:0@0 1:1@1 1:1@2 1:1@3 1:0@4"));
    }

    static void minesTurnIntoTheRealNotes()
    {
        Edited e(sscText("", measures(2)));
        const std::vector<double> before = dueTimes(e.song);
        const QString seen = visible(e.song, 1.4, {});
        disguiseNotes(e.edit, e.site(4, 6), Disguise::Mines, false, rowAt(1));
        QCOMPARE(e.list(Warp), "3=12");
        QVERIFY(e.notes().contains("1:3@3 M:0@4 M:1@5 1:2@6 1:3@7 1:3@15 1:0@16 1:1@17"));
        QCOMPARE(dueTimes(e.song), before);
        QCOMPARE(visible(e.song, 1.4, {}), seen);
    }

    static void regionBecomesAPause()
    {
        for (const SegmentKind kind : {Stop, Delay}) {
            Edited e(sscText("#BPMS:0=120,2=60;", QByteArray("1000\n0000\n0000\n0100\n,\n") + quarters));
            const std::vector<double> before = dueTimes(e.song);
            regionToPause(e.edit, e.site(0, 3), kind);
            QCOMPARE(e.list(kind), kind == Stop ? "0=1" : "1=1.5");
            QVERIFY(e.notes().startsWith("1:0@0 1:1@1 1:0@2"));
            QCOMPARE(dueTimes(e.song), before);
            QCOMPARE(failureOf([&] { regionToPause(e.edit, e.site(2, 4), kind); }), "refused");
        }
    }

    static void everyGimmickKeepsLaterNotesAndUndoes()
    {
        QRandomGenerator random(5);
        for (const Gimmick& gimmick : gimmicks()) {
            int applied = 0;
            for (int round = 0; round < 40; ++round) {
                const QByteArray text = sscText(
                    randomTiming(random), measures(1) + ",\n" + QByteArray("0000\n,\n").repeated(3) + measures(16));
                Edited e(text);
                const std::vector<double> before = dueTimes(e.song);
                Gimmick::Values values = gimmick.standardValues();
                for (std::size_t field = 0; field < values.size(); ++field) {
                    if (const auto& choices = gimmick.fields[field].info.choices; !choices.isEmpty()) {
                        values[field] = random.bounded(static_cast<int>(choices.size()));
                    }
                }
                const double from = random.bounded(60) / 3.0;
                const GimmickSite site = e.site(from, from + 1 + random.bounded(16) / 4.0);
                if (failureOf([&] { gimmick.apply(e.edit, site, values); }).isEmpty()) {
                    ++applied;
                    QVERIFY2(largestMove(before, dueTimes(read(written(e.song)).song), 30) < 1e-5, gimmick.id);
                }
                e.edit.undo();
                QCOMPARE(written(e.song), text);
            }
            QVERIFY2(applied >= 10, gimmick.id);
        }
    }

    static void shiftIsMeasuredAndCompensated_data()
    {
        QTest::addColumn<QString>("tags");
        QTest::addColumn<double>("amount");
        QTest::addColumn<QString>("paid");
        QTest::newRow("stop") << "#STOPS:2=0.25;" << 0.25 << "0=120,2=240,3=120 2=0.25";
        QTest::newRow("long stop") << "#STOPS:2=0.75;" << 0.75 << "0=120,2=480,4=120 2=0.75";
        QTest::newRow("warp") << "#WARPS:2=1;" << -0.5 << "0=120 2=0.5";
        QTest::newRow("faster stretch") << "#BPMS:0=120,2=240,4=120;" << -0.5 << "0=120,2=240,4=120 2=0.5";
        QTest::newRow("drift") << "#BPMS:0=120,3=240;" << -3.0 << "0=120,3=240,7=120 3=1";
    }
    static void shiftIsMeasuredAndCompensated()
    {
        QFETCH(const QString, tags);
        const GameTiming before = read(sscText("")).song.gameTimingOf(0);
        Edited e(sscText(tags.toUtf8(), measures(4)));
        QTEST(shiftSince(before, e.song, 0).value_or(TimeShift()).amount.value, "amount");
        compensate(e.edit, {0}, before);
        QTEST(QString(e.list(Bpm) + ' ' + e.list(Stop)), "paid");
        QVERIFY(!shiftSince(before, e.song, 0));
    }

    static void straysAreFoundWhereTheTimingsMeetAgain()
    {
        const GameTiming before = read(sscText("#STOPS:3=0.5;")).song.gameTimingOf(0);
        for (const auto& [tags, last] :
             {std::pair("#STOPS:1=0.5;", 3), std::pair("#STOPS:1=0.5,3=0.5;#WARPS:40=1;", 15)}) {
            const Song song = read(sscText(tags, measures(4))).song;
            const Strays strays = straysSince(before, song, 0).value_or(Strays());
            QVERIFY(strays.first == rowAt(2) && strays.last == rowAt(last));
            QCOMPARE(strays.largest.value, 0.5);
            QVERIFY(!shiftSince(before, song, 0));
        }
    }

    static void beatsAreInsertedAndDeleted()
    {
        const QByteArray text = sscText("#BPMS:0=120,2=60;#FAKES:1=2;#BGCHANGES:3=a.png;\n#SPELLCARDS:1=3=A=1=1^1^1^1;",
                                        "2000\n0100\n0010\n3000\n");
        Edited e(text + text.mid(text.indexOf("#NOTEDATA")));
        insertBeats(e.edit, {0}, {rowAt(2), rowAt(4)}, BeatScope::NotesAndTiming);
        QCOMPARE(describe(e.song.notesOf(1)), "2:0@0+5 1:1@1 1:2@4");
        QCOMPARE(e.list(Bpm) + ' ' + e.list(Fake) + ' ' + e.list(Background), "0=120,4=60 1=4 5=a.png");
        QCOMPARE(e.song.tags.value("SPELLCARDS"), "1=5.000=A=1=1^1^1^1");
        deleteBeats(e.edit, {0}, {rowAt(0), rowAt(4.5)}, BeatScope::NotesAndTiming);
        QCOMPARE(e.notes() + e.list(Bpm) + ' ' + e.list(Fake), "0=60 0=0.5");
    }

    static void warpsGoToNegativeValuesAndBack()
    {
        const Song ssc = read(sscText("#BPMS:0=120,3=180;#WARPS:2=2,8=2.5;#STOPS:9=0.5;", measures(4))).song;
        Edited e(written(convertToSm(ssc).song));
        respellWarps(e.edit, WarpSpelling::NegativeBpms);
        QCOMPARE(e.list(Bpm), "0=120,2=-180,3=180,8=-180,8.5=180,9=-180,9.75=180");
        QCOMPARE(describe(convertToSsc(read(written(e.song)).song).song.timing.lists[Stop]), "9=0.5");
        QVERIFY(!shiftSince(ssc.gameTimingOf(0), read(written(e.song)).song, 0));
        respellWarps(e.edit, WarpSpelling::NegativeStops);
        QCOMPARE(e.list(Bpm), "0=120,2=180");
    }

    static void timingIsCopiedBetweenCharts()
    {
        const QByteArray own = sscText("", quarters, "#OFFSET:1;#BPMS:0=90;");
        Edited e(own + "#NOTEDATA:;#STEPSTYPE:dance-single;#NOTES:" + quarters + ';');
        copyTiming(e.edit, 0, 1);
        QCOMPARE(dueTimes(read(written(e.song)).song, 1), dueTimes(e.song, 0));
        copyTiming(e.edit, {}, 0);
        QVERIFY(!e.song.hasOwnTiming(0));
    }

    static void attackEditsRespellOnlyWhatChanges()
    {
        Edited e(sscText("#ATTACKS:\n  TIME=1.5:LEN=2:MODS=drunk:\n  time=4:END=5.00:MODS=tipsy, 2x\n;"));
        CueList attacks(e.song, 0, CueKind::Attack);
        QCOMPARE(attacks[1], (Cue{{4, 5}, "tipsy, 2x"}));
        attacks.replace(1, {{4, 6}, "dark"});
        QCOMPARE(attacks.add({{2, 3}, "a;b"}), 1);
        attacks.store(e.edit);
        QVERIFY(written(e.song).contains("#ATTACKS:\n  TIME=1.5:LEN=2:MODS=drunk:TIME=2.000:LEN=1.000:MODS=a\\;b:\n  "
                                         "time=4:END=6.000:MODS=dark\n;"));
        QCOMPARE(failureOf([&] { attacks.add({{2, 3}, "a:TIME=9"}); }), "refused");
    }

    static void attackKeepsTheLengthThatItInherited()
    {
        Edited e(sscText("#ATTACKS:TIME=1:LEN=2:MODS=a:TIME=5:MODS=b;"));
        CueList attacks(e.song, 0, CueKind::Attack);
        attacks.remove(0);
        attacks.store(e.edit);
        QCOMPARE(CueList(e.song, 0, CueKind::Attack)[0], (Cue{{5, 7}, "b"}));
    }

    static void spellcardsAreOneToALine()
    {
        Edited e(smText("#SPELLCARDS:0=7.9=One=2=1^0^0^1,\n8=15.9=Two=-3=0^0.5^1^1\n;").replace("\n", "\r\n"));
        CueList cards(e.song, 0, CueKind::Spellcard);
        QCOMPARE(cards[1], (Cue{{8, 15.9}, "Two", -3, {0, 0.5, 1, 1}}));
        cards.add({{16, 20}, "Three: #1"});
        cards.remove(0);
        cards.store(e.edit);
        QVERIFY(written(e.song).contains("#SPELLCARDS:8=15.9=Two=-3=0^0.5^1^1\r\n16.000=20.000=Three"));
        QCOMPARE(CueList(read(written(e.song)).song, 0, CueKind::Spellcard)[1].text, "Three: #1");
    }
};

QTEST_MAIN(GimmicksTest)
#include "gimmicks_test.moc"
