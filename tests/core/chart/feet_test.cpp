#include "core/chart/analysis/pose.h"
#include "core/chart/analysis/statistics.h"
#include "core/chart/difficulty.h"
#include "core/chart/edits/beat_edits.h"
#include "core/chart/edits/chart_edits.h"
#include "core/chart/edits/excerpt.h"
#include "core/chart/edits/note_edits.h"
#include "core/chart/edits/tag_edits.h"
#include "core/chart/formats/convert.h"
#include "core/chart/generators/thinning.h"
#include "tests/support/songs.h"

#include <QRandomGenerator>
#include <QTest>

using namespace footwork;
using namespace footwork::feet;

namespace {

/// Each word is a line: arrows such as `L` or `LD`, in lower case on a second pad, a rest `.`, or note data itself.
Song songOf(const QByteArray& words, int linesPerMeasure = 16, int bpm = 150, qsizetype columns = 4)
{
    QByteArray notes;
    int count = 0;
    QByteArrayList all = words.split(' ');
    all += QByteArrayList((linesPerMeasure - all.size() % linesPerMeasure) % linesPerMeasure, ".");
    for (const QByteArray& word : all) {
        QByteArray line;
        for (const char arrow : QByteArray("LDURldur").first(columns)) {
            line += word.contains(arrow) ? '1' : '0';
        }
        notes += (count > 0 && count % linesPerMeasure == 0 ? ",\n" : "") + (word.contains('0') ? word : line) + '\n';
        ++count;
    }
    return read(smText("#BPMS:0=" + QByteArray::number(bpm) + ";", notes,
                       columns == 4 ? "dance-single" : "dance-double"))
        .song;
}

/// For each step the feet by column, with `H` for a hand, and then its marks other than candles.
QString describe(const Footing& footing)
{
    QStringList words;
    for (std::size_t index = 0; index < footing.rows.size(); ++index) {
        QString word;
        for (std::size_t column = 0; column < 8; ++column) {
            if (footing.rows[index].steps & panelOf(column)) {
                const std::optional<Foot> foot = footing.stances[index].footOn(column, footing.rows[index]);
                word += foot ? "LR"[*foot] : 'H';
            }
        }
        for (const TechInfo& info : techInfos()) {
            word += footing.marks[index].testFlag(info.tech) && info.tech != Tech::Candle ? ':' + info.mark : "";
        }
        words += word;
    }
    return words.join(' ');
}

int mostInAMeasure(const Footing& footing, Tech tech)
{
    std::map<int, int> counts;
    int most = 0;
    for (std::size_t i = 0; i < footing.rows.size(); ++i) {
        most = std::max(most,
                        counts[footing.rows[i].row.value / rowsPerMeasure] += footing.marks[i].testFlag(tech) ? 1 : 0);
    }
    return most;
}

int longestRepeat(const Footing& footing)
{
    int longest = 0;
    for (const Foot foot : bothFeet) {
        int run = 0;
        Panels last = 0;
        for (std::size_t index = 0; index < footing.rows.size(); ++index) {
            if (const Panels taken = footing.stances[index].takenBy(foot, footing.rows[index])) {
                run = std::exchange(last, taken) == taken ? run + 1 : 1;
                longest = std::max(longest, run);
            }
        }
    }
    return longest;
}

int awkwardSteps(const Footing& footing)
{
    return footing.count(Tech::DoubleStep) + footing.count(Tech::Footswitch) + footing.count(Tech::Jack) +
           footing.count(Tech::Bracket);
}

void putRandomNote(Transaction& edit, QRandomGenerator& random, int sixteenths)
{
    using enum NoteType;
    const NoteType type =
        std::array{Tap, Tap, Tap, Tap, Tap, Tap, Hold, Roll, Mine, Lift, Fake}.at(random.bounded(11U));
    putNotes(edit, 0, random.bounded(static_cast<quint32>(edit.song().notesOf(0).size())),
             {{Row(random.bounded(sixteenths) * 12), Row(hasTail(type) ? 12 * random.bounded(1, 9) : 0), type}});
}

Song randomSong(QRandomGenerator& random, qsizetype columns, int notes)
{
    Song song = songOf(".", 4, random.bounded(110, 200), columns);
    Transaction edit(song);
    for (int note = 0; note < notes; ++note) {
        putRandomNote(edit, random, notes * 2);
    }
    return song;
}

void apply(Song& song, const Patterned& patterned)
{
    Transaction edit(song);
    applyPatterns(edit, 0, patterned);
}

/// The notes without their columns.
QStringList rhythmOf(const NoteGrid& notes)
{
    QStringList rhythm;
    forEachInOrder(notes, allRows,
                   [&](const Note& note, std::size_t) { rhythm += footwork::describe(NoteGrid{{note}}); });
    rhythm.sort();
    return rhythm;
}

Range<Row> measures(int first, int end)
{
    return {Row(first * rowsPerMeasure), Row(end * rowsPerMeasure)};
}

} // namespace

class FeetTest : public QObject {
    Q_OBJECT

private slots:
    static void stepsAsAPlayerWould_data()
    {
        QTest::addColumn<QByteArray>("words");
        QTest::addColumn<int>("lines");
        QTest::addColumn<QString>("feet");
        const auto add = [](const char* name, const QByteArray& words, int lines, const QString& feet) {
            QTest::newRow(name) << words << lines << feet;
        };
        add("stream", "L D U R D U L R", 16, "L R L R L R L R");
        add("reads ahead", "U D U D U R L", 16, "L R L R L R L");
        add("starts on the right", "U D U D U L R", 16, "R L R L R L R");
        add("crossover", "R L D R D L R", 8, "R L R L:XO R L R");
        add("lateral", "R L R L D R L U R L R L", 8, "R L R L R L:XO R:XO L R L R L");
        add("footswitch", "R L D D R L U U R L", 16, "R L R L:FS R L R L:FS R L");
        add("jack", "R L D D L R", 16, "R L R R:JA L R");
        add("side jacks", "L L R R L L", 8, "L L:JA R R:JA L L:JA");
        add("slow repeats are no jacks", "L . L . L", 4, "L L L");
        add("double-step", "R L R L R L U R L R L R L R L R", 16, "R L R L R L R R:DS L R L R L R L R");
        add("bracket in a stream", "L R LD R L UR L R", 16, "L R LL:BR R L RR:BR L R");
        add("slow jumps", "LD UR LR LD", 4, "LR LR LR LR");
        add("hand and quad", "LDR . LDUR", 4, "LLR:BR LLRR:BR");
        add("a hold frees the other foot", "2000 D U R D 3000 . L R", 8, "L R R R R L R");
        add("fakes need no foot", "L 0F00 R", 16, "L R");
    }

    static void stepsAsAPlayerWould()
    {
        QFETCH(const QByteArray, words);
        QFETCH(const int, lines);
        QFETCH(const QString, feet);
        QCOMPARE(describe(footingOf(songOf(words, lines), 0)), feet);
    }

    static void aMineTurnsAJackIntoAFootswitch()
    {
        QCOMPARE(describe(footingOf(songOf("R . L . D . D"), 0)), "R L R R:JA");
        QCOMPARE(describe(footingOf(songOf("R . L . D 0M00 D"), 0)), "R L R L:FS");
    }

    static void crossesTwoPads()
    {
        QCOMPARE(describe(footingOf(songOf("L D U R U l R d l u d r", 16, 150, 8), 0)), "L R L R L R L R L R L R");
        QCOMPARE(describe(footingOf(songOf("Ru lr Rl", 4, 150, 8), 0)), "LR LR LR");
        QCOMPARE(describe(footingOf(songOf("Rl lr Rl", 4, 150, 8), 0)), "LR LR LR");
        QCOMPARE(describe(footingOf(songOf("Lur", 4, 150, 8), 0)), "LRR:BR");
        QCOMPARE(describe(footingOf(songOf("LRr", 4, 150, 8), 0)).count('H'), 1);
    }

    static void theFeetMoveBetweenSteps()
    {
        const Song song = songOf("L R D R", 4, 120);
        const Footing footing = footingOf(song, 0);
        const auto at = [&](double time) { return poseAt(footing, song.gameTimingOf(0).tempo(), Seconds(time)); };
        QCOMPARE(at(0.6).feet[Left].place, centreOf(panelOf(0)));
        QCOMPARE(at(0.9).feet[Left].place, QPointF(0.5, 0.5));
        QCOMPARE(at(1).feet[Left].place, centreOf(panelOf(1)));
        QCOMPARE(at(1).pressed, panelOf(1));
        QCOMPARE(at(99).pressed, 0);
    }

    static void overridesAreObeyedSavedAndUndone()
    {
        for (const Format format : {Format::Sm, Format::Ssc}) {
            Song song = read(written(convertSong(songOf("L D U R"), format).song)).song;
            const QByteArray before = written(song);
            const NoteGrid second = notesIn(song.notesOf(0), rowsThrough(Row(12), Row(12))).notes;
            Transaction edit(song);
            overrideFeet(edit, 0, second, Left);
            const Song saved = read(written(song)).song;
            QCOMPARE(footingOf(saved, 0).stances.at(1).footOn(1, footingOf(saved, 0).rows.at(1)), Left);
            QVERIFY(written(song).contains(":0.25=-L--;"));
            QCOMPARE(describe(read(written(song)).problems), "");
            QCOMPARE(statisticsAsSaved(song, 0).grooveStats.hash,
                     statisticsAsSaved(read(before).song, 0).grooveStats.hash);
            QCOMPARE(overrideTextOf(convertSong(saved, Format::Ssc).song, 0), "0.25=-L--");
            overrideFeet(edit, 0, second, std::nullopt);
            QCOMPARE(written(song), before);
            edit.undo();
            QCOMPARE(written(song), before);
        }
        QCOMPARE(readOverrides("x=L, 1 = -r\n,2,=,3=---------L,1e99=L"), (Overrides{{Row(48), {0, panelOf(1)}}}));
        QCOMPARE(readOverrides("2=L,1=R,2=-R"),
                 (Overrides{{Row(48), {0, panelOf(0)}}, {Row(96), {panelOf(0), panelOf(1)}}}));
    }

    static void overridesFollowInsertedAndDeletedBeats()
    {
        for (const Format format : {Format::Sm, Format::Ssc}) {
            Song song = convertSong(songOf("L D U R", 4), format).song;
            const QByteArray before = written(song);
            Transaction edit(song);
            setOverrides(edit, 0, "0=R,1=-L,3=---L");
            insertBeats(edit, {0}, {rowAt(1), rowAt(3)}, BeatScope::NotesAndTiming);
            QCOMPARE(overrideTextOf(song, 0), "0=R---,3=-L--,5=---L");
            deleteBeats(edit, {0}, {rowAt(2), rowAt(4)}, BeatScope::Notes);
            QCOMPARE(overrideTextOf(read(written(song)).song, 0), "0=R---,3=---L");
            edit.undo();
            QCOMPARE(written(song), before);
        }
    }

    static void overridesStayWithTheirChart()
    {
        const auto feetOf = [](const Song& song) {
            const Song saved = read(written(song)).song;
            QStringList texts;
            for (const std::size_t chart : saved.playableCharts()) {
                texts += overrideTextOf(saved, chart);
            }
            return texts.join('|');
        };
        for (const Format format : {Format::Sm, Format::Ssc}) {
            Song song = convertSong(songOf("L D U R", 4), format).song;
            Transaction edit(song);
            setOverrides(edit, 0, "0=R");
            duplicateChart(edit, 0);
            QCOMPARE(feetOf(song), "0=R---|0=R---");
            setOverrides(edit, 1, "1=-L");
            setTag(edit, 1, "DIFFICULTY", "Edit");
            setTag(edit, 0, "DIFFICULTY", "Edit");
            addThinnedChart(edit, 0, {song.notesOf(0), 1});
            setTag(edit, 1, "DIFFICULTY", "Edit");
            QCOMPARE(feetOf(song), "0=R---||1=-L--");
            const Conversion other = convertSong(song, format == Format::Sm ? Format::Ssc : Format::Sm);
            QCOMPARE(feetOf(other.song), "0=R---||1=-L--");
            QVERIFY(!other.losses.join(' ').contains("FEET"));
            deleteChart(edit, 0);
            setTag(edit, 1, "STEPSTYPE", "dance-double");
            QCOMPARE(feetOf(song), "|1=-L--");
            QCOMPARE(written(song).count("FOOTWORKFEET"), 1);
        }
    }

    static void updatingEqualsStartingAfresh()
    {
        for (quint32 seed = 0; seed < 4; ++seed) {
            QRandomGenerator random(seed);
            Song song = randomSong(random, seed % 2 == 0 ? 4 : 8, 1200);
            Footing footing = footingOf(song, 0);
            std::size_t solved = 0;
            for (int step = 0; step < 30; ++step) {
                Transaction edit(song);
                const Row row(random.bounded(2400) * 12);
                const NoteGrid near = notesIn(song.notesOf(0), {row, row + Row(96)}).notes;
                if (step % 10 == 9) {
                    setTag(edit, {}, "STOPS", QString("%1=0.3").arg(toBeat(row).value));
                } else if (step % 5 == 0) {
                    overrideFeet(edit, 0, near, Right);
                } else if (step % 3 == 0) {
                    removeNotes(edit, 0, 1, near[1]);
                } else {
                    putRandomNote(edit, random, 2600);
                }
                const Footing fresh = footingOf(song, 0);
                footing = footingOf(fresh.rows, song.notesOf(0).size(), footing, Progress());
                QVERIFY2(footing.stances == fresh.stances && footing.marks == fresh.marks, QByteArray::number(seed));
                solved += footing.rowsSolved;
            }
            QCOMPARE_LT(solved / 30, footing.rows.size() / 4);
        }
    }

    static void streamKeepsItsLimits()
    {
        int crossovers = 0;
        for (quint32 seed = 0; seed < 45; ++seed) {
            QRandomGenerator random(seed);
            Song song = songOf(".", 4, random.bounded(120, 220), seed % 3 == 0 ? 8 : 4);
            const PatternRules rules{seed, random.bounded(4), random.bounded(3), random.bounded(1, 5)};
            const auto generate = [&] {
                return generateStream(Groundwork::of(song, 0), measures(1, 9), Row(12), rules, Progress());
            };
            QCOMPARE(footwork::describe(generate().notes), footwork::describe(generate().notes));
            apply(song, generate());
            const Footing footing = footingOf(song, 0);
            const QByteArray where = QByteArray::number(seed) + ' ' + describe(footing).toUtf8();
            QCOMPARE(breakdownOf(streamsOf(song.notesOf(0)), BreakdownLevel::Full), "8");
            QVERIFY2(awkwardSteps(footing) == 0, where);
            QVERIFY2(mostInAMeasure(footing, Tech::Candle) <= rules.candles, where);
            QVERIFY2(mostInAMeasure(footing, Tech::Crossover) <= rules.crossovers, where);
            QVERIFY2(longestRepeat(footing) <= rules.repeats, where);
            QVERIFY2(std::ranges::none_of(song.notesOf(0), &NoteColumn::empty), where);
            crossovers += footing.count(Tech::Crossover);
        }
        QCOMPARE_GT(crossovers, 50);
    }

    static void streamJoinsTheNotesAround()
    {
        for (quint32 seed = 0; seed < 24; ++seed) {
            QRandomGenerator random(seed);
            Song song = songOf(".", 4, 160, seed % 3 == 0 ? 8 : 4);
            const auto generate = [&](Range<Row> rows, quint32 with) {
                apply(song, generateStream(Groundwork::of(song, 0), rows, Row(12), {with}, Progress()));
            };
            generate(measures(0, 3), seed);
            generate(measures(5, 8), seed + 100);
            const NoteGrid kept = notesIn(song.notesOf(0), measures(6, 8)).notes;
            generate({Row(12 * random.bounded(32, 48)), Row(12 * random.bounded(80, 96))}, seed + 200);
            const Footing footing = footingOf(song, 0);
            QVERIFY2(awkwardSteps(footing) + footing.count(Tech::Crossover) == 0,
                     QByteArray::number(seed) + ' ' + describe(footing).toUtf8());
            QCOMPARE_GE(footing.rows.size(), 127U);
            QVERIFY(notesIn(song.notesOf(0), measures(6, 8)).notes == kept);
        }
    }

    static void fillingATypedRhythmMakesItFlow()
    {
        for (quint32 seed = 0; seed < 24; ++seed) {
            QRandomGenerator random(seed);
            QByteArrayList words;
            while (words.size() < 120) {
                words += std::array{"L", "L", "L .", "L . . .", ". LD . .", "2000 . D . 3000 ."}.at(random.bounded(6U));
            }
            Song song = songOf(words.join(' '), 16, 140, 4);
            const QStringList rhythm = rhythmOf(song.notesOf(0));
            apply(song, fillRhythm(Groundwork::of(song, 0), song.notesOf(0), {seed}, Progress()));
            const Footing footing = footingOf(song, 0);
            QCOMPARE(rhythmOf(song.notesOf(0)), rhythm);
            QVERIFY2(awkwardSteps(footing) + footing.count(Tech::Crossover) == 0,
                     QByteArray::number(seed) + ' ' + describe(footing).toUtf8());
        }
    }

    static void fillingAnyNotesKeepsTheRhythmAndCanBeSaved()
    {
        for (quint32 seed = 0; seed < 24; ++seed) {
            QRandomGenerator random(seed);
            Song song = randomSong(random, seed % 2 == 0 ? 4 : 8, 150);
            const NoteGrid before = song.notesOf(0);
            const Patterned made =
                fillRhythm(Groundwork::of(song, 0), notesIn(before, measures(3, 15)).notes, {seed}, Progress());
            Transaction edit(song);
            applyPatterns(edit, 0, made);
            QCOMPARE(rhythmOf(read(written(song)).song.notesOf(0)), rhythmOf(before));
            edit.undo();
            QVERIFY(song.notesOf(0) == before);
        }
        QCOMPARE(failureOf([] { fillRhythm(Groundwork::of(songOf("M000"), 0), {}, {}, Progress()); }), "refused");
    }

    static void thinningKeepsTheBeatsAndTheFlow()
    {
        for (quint32 seed = 0; seed < 16; ++seed) {
            QRandomGenerator random(seed);
            Song song = randomSong(random, seed % 2 == 0 ? 4 : 8, 300);
            const Footing before = footingOf(song, 0);
            Transaction edit(song);
            QCOMPARE(addThinnedChart(edit, 0, thinChart(Groundwork::of(song, 0), 0.75, PatternRules{seed}, Progress())),
                     1U);
            const Song saved = read(written(song)).song;
            const Footing after = footingOf(saved, 1);
            QCOMPARE(difficultyOf(saved.charts[1], Format::Sm), "Medium");
            QCOMPARE_LT(meterOf(saved.charts[1]), meterOf(saved.charts[0]));
            QCOMPARE_LE(after.rows.size() * 4, before.rows.size() * 3);
            for (const StepRow& row : before.rows) {
                QVERIFY(row.row.value % rowsPerBeat != 0 || !itemsOn(after.rows, row.row).empty());
            }
            QVERIFY2(awkwardSteps(after) + after.count(Tech::Crossover) == 0,
                     QByteArray::number(seed) + ' ' + describe(after).toUtf8());
        }
    }
};

QTEST_GUILESS_MAIN(FeetTest)
#include "feet_test.moc"
