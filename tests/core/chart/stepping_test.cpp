#include "core/chart/analysis/landmarks.h"
#include "core/chart/clipboard/arrow_vortex.h"
#include "core/chart/edits/column_maps.h"
#include "core/chart/edits/excerpt_edits.h"
#include "core/chart/edits/note_edits.h"
#include "core/chart/edits/transforms.h"
#include "tests/core/chart/clip_texts.h"
#include "tests/support/songs.h"

#include <QRandomGenerator>
#include <QTest>

using namespace footwork;

namespace {

QString mapOf(const char* type, Rearrangement how)
{
    QString text;
    for (const std::size_t column : columnMapFor(*findStepsType(type), how).value_or(ColumnMap())) {
        text += QString::number(column);
    }
    return text;
}

NoteGrid notesOf(const QByteArray& lines)
{
    return read(smText("", lines)).song.charts[0].notes;
}

Song randomSong(QRandomGenerator& random)
{
    Song song = read(smText("", "", "dance-routine")).song;
    Transaction edit(song);
    for (int count = 0; count < 25; ++count) {
        const auto type = static_cast<NoteType>(random.bounded(6));
        const Row length(hasTail(type) ? random.bounded(1, 90) : 0);
        const auto player = static_cast<std::uint8_t>(random.bounded(2));
        putNotes(edit, 0, random.bounded(8U), {{Row(random.bounded(900)), length, type, player}});
    }
    return song;
}

} // namespace

class SteppingTest : public QObject {
    Q_OBJECT

private slots:
    static void columnsMoveAsThePadIsLaidOut()
    {
        using enum Rearrangement;
        QCOMPARE(mapOf("dance-single", Mirror), "3120");
        QCOMPARE(mapOf("dance-single", Flip), "0213");
        QCOMPARE(mapOf("dance-single", HalfTurn), "3210");
        QCOMPARE(mapOf("dance-single", TurnLeft), "1302");
        QCOMPARE(mapOf("dance-single", TurnRight), "2031");
        QCOMPARE(mapOf("dance-single", ShiftLeft), "3012");
        QCOMPARE(mapOf("dance-single", SwapSides), "");
        QCOMPARE(mapOf("dance-double", Mirror), "75643120");
        QCOMPARE(mapOf("dance-double", SwapSides), "45670123");
        QCOMPARE(mapOf("dance-solo", Mirror), "542310");
        QCOMPARE(mapOf("dance-solo", Flip), "013245");
        QCOMPARE(mapOf("dance-threepanel", Flip), "");
        QCOMPARE(mapOf("pump-single", TurnRight), "13240");
        QCOMPARE(mapOf("pump-halfdouble", Mirror), "543210");
        QCOMPARE(mapOf("pump-halfdouble", Flip), "021435");
        QCOMPARE(mapOf("techno-single8", Mirror), "76534210");
        QCOMPARE(mapOf("kb7-single", Mirror), "6543210");
        QCOMPARE(mapOf("kb7-single", TurnLeft), "");
        for (const StepsType& type : stepsTypes()) {
            for (const auto how : {Mirror, Flip, HalfTurn, TurnLeft, TurnRight, ShiftLeft, ShiftRight, SwapSides}) {
                if (std::optional<ColumnMap> map = columnMapFor(type, how)) {
                    std::ranges::sort(*map);
                    QVERIFY2(std::ranges::adjacent_find(*map) == map->end() && map->back() + 1 == type.columns,
                             type.name);
                }
            }
        }
    }

    static void transformsKeepHolds()
    {
        const NoteGrid notes = notesOf("0000\n2100\n3000\n00M0\n");
        QCOMPARE(describe(scaled(notes, rowAt(1), {3, 2})), "2:0@1+1.5 1:1@1 M:2@4");
        QCOMPARE(describe(quantised(scaled(notes, Row(0), {1, 4}), Snap(4))), "2:0@0+1 1:1@0 M:2@1");
        QCOMPARE(describe(converted(notes, NoteType::Roll, Snap(8))), "4:0@1+1 4:1@1+0.5 4:2@3+0.5");
        QCOMPARE(describe(converted(notes, NoteType::Lift, Snap(8))), "L:0@1 L:1@1 L:2@3");
    }

    static void everyLossIsForetold()
    {
        QRandomGenerator random(1);
        int losses = 0;
        for (int round = 0; round < 400; ++round) {
            Song song = randomSong(random);
            const NoteGrid before = song.charts[0].notes;
            const NoteGrid old = filtered(before, [&](const Note&, std::size_t) { return random.bounded(4) == 0; });
            const std::array results{remapped(old, {1, 2, 3, 4, 5, 6, 7, 0}), scaled(old, Row(0), {2, 3}),
                                     quantised(old, Snap(4)), converted(old, NoteType::Hold, Snap(4))};
            const NoteGrid& made = results.at(random.bounded(4U));
            Transaction edit(song);
            exchange(edit, {0}, {old}, {made});
            const NoteGrid& after = song.charts[0].notes;
            const bool isWhole =
                noteCount(after) == noteCount(before) && after == Excerpt{before}.minus({old}).plus({made}).notes;
            QCOMPARE(collisionsOf(before, old, made).count == 0, isWhole);
            losses += isWhole ? 0 : 1;
            edit.undo();
            QVERIFY(song.charts[0].notes == before);
        }
        QVERIFY(losses > 20 && losses < 380);
    }

    static void readsAndWritesOtherEditorsText()
    {
        const QString current = notesText;
        const QString older = olderNotesText;
        const TempoMap tempo = read(smText("")).song.gameTimingOf(0).tempo();
        for (const auto& [text, dialect] :
             {std::pair(current, ClipDialect::ArrowVortex), std::pair(older, ClipDialect::Smeditor)}) {
            const Clip clip = readClipText(' ' + text + "\r\n");
            QCOMPARE(describe(clip.items.notes), "1:0@0 2:1@0.5+3.5 M:2@1 4:3@2.667+1.333p2");
            QCOMPARE(writeClipText(clipOf(clip.items, clip.items.extent(), tempo), PasteUnit::Rows, dialect), text);
        }
        const Clip timed = readClipText("ArrowVortex:notes:!<N6$z!!!!%K)blO!!!#W56(Z`!!!#o56(f");
        QCOMPARE(describe(placed(timed, rowAt(4), PasteUnit::Rows, tempo).items.notes), "1:0@4 2:3@5+2");

        const QString timing = timingText;
        const Clip clip = readClipText(timing);
        QCOMPARE(describe(clip.items.segments[SegmentKind::Bpm]), "0=150.5");
        QCOMPARE(describe(clip.items.segments[SegmentKind::Warp]), "1=0.5");
        QCOMPARE(describe(clip.items.segments[SegmentKind::TimeSignature]), "2=3=4");
        QCOMPARE(describe(clip.items.segments[SegmentKind::Speed]), "0=2=0.5=1");
        QCOMPARE(describe(clip.items.segments[SegmentKind::Label]), "4=Drop");
        QCOMPARE(writeClipText(clip, PasteUnit::Rows, ClipDialect::ArrowVortex), timing);
        QVERIFY(readClipText(writeClipText(clip, PasteUnit::Rows, ClipDialect::Smeditor)).items == clip.items);

        QVERIFY(readClipText("1000\n0100").isEmpty());
        for (const QString& text : {current, timing}) {
            for (qsizetype length = 18; length < text.size(); ++length) {
                QCOMPARE(failureOf([&] { readClipText(text.left(length)); }), "refused");
            }
        }
    }

    static void clipsSurviveEveryForm()
    {
        QRandomGenerator random(2);
        const TempoMap tempo = read(smText("#BPMS:0=133,5=201;#STOPS:3=0.4;")).song.gameTimingOf(0).tempo();
        for (int round = 0; round < 200; ++round) {
            const Excerpt items{randomSong(random).charts[0].notes};
            const Clip clip = clipOf(items, items.extent(), tempo);
            for (const PasteUnit unit : {PasteUnit::Rows, PasteUnit::Time}) {
                for (const Clip& copy : {deserialiseClip(serialise(clip)),
                                         readClipText(writeClipText(clip, unit, ClipDialect::ArrowVortex)),
                                         readClipText(writeClipText(clip, unit, ClipDialect::Smeditor))}) {
                    QCOMPARE(describe(placed(copy, items.extent().begin, unit, tempo).items.notes),
                             describe(items.notes));
                }
            }
        }
    }

    static void aFewNotesAreNotTakenForTheOtherDialect()
    {
        QRandomGenerator random(3);
        const TempoMap tempo = read(smText("")).song.gameTimingOf(0).tempo();
        for (int round = 0; round < 5'000; ++round) {
            Excerpt items{NoteGrid(10)};
            Row row;
            for (int count = random.bounded(1, 6); count > 0; --count) {
                const auto type = static_cast<NoteType>(random.bounded(6));
                items.notes[random.bounded(10U)].push_back(
                    {row, Row(hasTail(type) ? 4 * random.bounded(1, 13) : 0), type});
                row = items.extent().end + Row(4 * random.bounded(1, 13) - 1);
            }
            for (const ClipDialect dialect : {ClipDialect::ArrowVortex, ClipDialect::Smeditor}) {
                const QString text = writeClipText(clipOf(items, items.extent(), tempo), PasteUnit::Rows, dialect);
                QCOMPARE(describe(readClipText(text).items.notes), describe(items.notes));
            }
        }
    }

    static void findsNotesAndStreams()
    {
        const QByteArray stream = QByteArray("1000\n").repeated(16) + ",\n";
        const NoteGrid notes = notesOf("2000\n0000\n3000\n0000\n,\n" + stream + stream + "0000\n,\n" + stream);
        QCOMPARE(nextNoteRow(notes, Beat(0), 1), rowAt(2));
        QCOMPARE(nextNoteRow(notes, Beat(4), -1), rowAt(2));
        QCOMPARE(nextNoteRow(notes, Beat(3.999), 1), rowAt(4));
        QVERIFY(!nextNoteRow(notes, Beat(0), -1));
        QCOMPARE(nextStreamEdge(notes, Beat(4), 1), rowAt(11.75));
        QCOMPARE(nextStreamStart(notes, Beat(4), 1), rowAt(16));
        QCOMPARE(nextStreamStart(notes, Beat(16), -1), rowAt(4));
    }
};

QTEST_APPLESS_MAIN(SteppingTest)
#include "stepping_test.moc"
