#include "core/text/files.h"
#include "tests/editor/chart/chart_window.h"
#include "tests/editor/chart/drum_track.h"

#include <QLabel>
#include <QTreeWidget>

using namespace footwork;

namespace {

constexpr int patience = 30'000;

/// 150 BPM from 0.3 s, and after 32 beats another tempo.
std::string drums(double laterBpm = 150)
{
    std::vector<double> times{0.3};
    while (times.size() < 64) {
        times.push_back(times.back() + 60 / (times.size() > 32 ? laterBpm : 150));
    }
    return drumTrack(times, times.back() + 0.5);
}

class SyncWindow : public ChartWindow {
public:
    SyncWindow() = default;
    /// With its music decoded and the Sync panel open.
    explicit SyncWindow(const QByteArray& tags, const std::string& music = drums(), const QString& name = "song")
    {
        put(name + ".wav", music);
        openSong(name, smText("#MUSIC:song.wav;" + tags));
        QTRY_VERIFY_WITH_TIMEOUT(!state().music.isLoading(), patience);
        keys("Shift+S; Esc");
    }

    double offset() { return document().song().offsetOf(0).value; }
    QString bpms() { return segments(SegmentKind::Bpm); }
    Audition& audition() { return state().sync.audition; }
    double timeOf(double beat) { return document().timing().tempo().timeAt(Beat(beat)).value; }
    /// How far the beat is from the time, in milliseconds.
    double errorOf(double beat, double time) { return 1000 * std::abs(timeOf(beat) - time); }
    QString report() { return window().findChild<QLabel*>("syncReport")->text(); }

    QPoint inRuler(double time)
    {
        const Scene scene = timeline()->scene();
        return {scene.layout.field.left() - 20, qRound(scene.axis.yOf(Seconds(time)))};
    }

    /// A strip of the note field.
    QImage fieldFrom(double time)
    {
        const QRect field = timeline()->scene().layout.field;
        return timeline()->grab({field.left(), inRuler(time).y(), field.width(), 40}).toImage();
    }
};

} // namespace

class SyncTest : public QObject {
    Q_OBJECT

private slots:
    static void aNewSongSyncsItselfInOneStep()
    {
        SyncWindow w;
        w.open("drums.wav", drums());
        QTRY_COMPARE_WITH_TIMEOUT(w.bpms(), "0=150", patience);
        QVERIFY(w.errorOf(0, 0.3) < 2);
        QCOMPARE(w.history(), {"Sync to 150 BPM"});
    }

    static void aNewSongSaysWhenItsTempoChanges()
    {
        SyncWindow w;
        w.open("drums.wav", drums(160));
        QTRY_VERIFY_WITH_TIMEOUT(w.notice("tempo").contains("seems to change (150–160 BPM)"), patience);
        w.acceptNotice("tempo");
        QTRY_VERIFY_WITH_TIMEOUT(w.audition().isActive(), patience);
        QCOMPARE(std::ssize(w.audition().grid().bpms), 2);
    }

    static void aNewSongKeepsEditsAndIsNotSyncedByAGuess()
    {
        SyncWindow w;
        writeFile(w.path("drums.wav"), drums());
        w.window().open(w.path("drums.wav"));
        w.editor().findChild<QAction*>("sync.double")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(w.notice("tempo").contains("150 BPM"), patience);
        QCOMPARE(w.bpms(), "0=240");

        w.open("silence.wav", drumTrack({}, 8));
        QTRY_VERIFY_WITH_TIMEOUT(w.notice("tempo").contains("not synced"), patience);
        QCOMPARE(w.history(), {});
    }

    static void aTempoOnTrialChangesNothingUntilItIsApplied()
    {
        SyncWindow w("");
        w.command("sync.detect");
        QTRY_VERIFY_WITH_TIMEOUT(w.audition().isActive(), patience);
        SyncWindow::keys("Esc");
        QVERIFY(!w.audition().isActive());

        auto* list = w.window().findChild<QTreeWidget*>("tempoList");
        SyncWindow::click(list->viewport(), list->visualItemRect(list->topLevelItem(0)).center());
        w.command("sync.beatLater");
        w.command("sync.halve");
        SyncWindow::keys("Shift+F12");
        QCOMPARE(w.history(), {});
        SyncWindow::keys("Return");
        QCOMPARE(w.history(), {"Sync to 75 BPM"});
        QVERIFY(w.errorOf(0, 0.69) < 2);
        SyncWindow::keys("Ctrl+Z");
        QCOMPARE(w.bpms(), "0=120");
        QCOMPARE(w.offset(), 0.0);
    }

    static void halvingLeavesTheCursorAtItsPlaceInTheMusic()
    {
        ChartWindow w(smText(""));
        ChartWindow::keys("PgDown; PgDown");
        w.command("sync.halve");
        QCOMPARE(w.segments(SegmentKind::Bpm), "0=60");
        QCOMPARE(w.beat(), 4.0);
    }

    static void findsTheTempoOfARegion()
    {
        SyncWindow w("#OFFSET:-0.3;#BPMS:0=150;", drums(160));
        w.state().selection.selectRegion(rowsThrough(rowAt(32), rowAt(62)));
        w.command("sync.detect");
        QTRY_VERIFY_WITH_TIMEOUT(w.audition().isActive(), patience);
        const auto labels = w.window().findChild<QWidget*>("syncPanel")->findChildren<QLabel*>();
        QVERIFY(std::ranges::any_of(labels, [](const QLabel* note) { return note->text().endsWith("for beat 32."); }));
        SyncWindow::keys("Return");
        QVERIFY(w.errorOf(28, 11.5) < 0.1 && w.errorOf(56, 22.1) < 3);
    }

    static void followsADriftingTempo()
    {
        SyncWindow w("", drums(151));
        w.command("sync.follow");
        QTRY_VERIFY_WITH_TIMEOUT(w.audition().isActive(), patience);
        SyncWindow::keys("Return");
        for (const double downbeat : {6.7, 13.1 + 24 * 60 / 151.0}) {
            const double beat = std::round(w.document().timing().tempo().beatAt(Seconds(downbeat)).value);
            QVERIFY2(w.errorOf(beat, downbeat) < 10, qPrintable(showNumber(w.offset()) + ' ' + w.bpms()));
        }
    }

    static void tapsGiveATempoAndItsBeats()
    {
        SyncWindow w("");
        SyncWindow::keys("Space");
        for (const double wait : {0.3, 0.4, 0.4, 0.4, 0.4}) {
            w.passTime(wait);
            SyncWindow::keys("Ctrl+T");
        }
        auto* list = w.window().findChild<QTreeWidget*>("tempoList");
        QTRY_VERIFY(list->isVisible());
        SyncWindow::click(list->viewport(), list->visualItemRect(list->topLevelItem(0)).center());
        SyncWindow::keys("Return");
        QCOMPARE(w.bpms(), "0=150");
        QCOMPARE(w.offset(), -0.3);
    }

    static void aRunOfNudgesIsOneStepEvenWhilePlaying()
    {
        SyncWindow w("#OFFSET:-0.3;");
        SyncWindow::keys("Space; F12; F12");
        w.passTime(1);
        SyncWindow::keys("Shift+F12");
        const QPointF field = w.timeline()->scene().layout.field.center();
        QWheelEvent sideways(field, w.timeline()->mapToGlobal(field), {}, {-120, 0}, {}, Qt::AltModifier,
                             Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(w.timeline(), &sideways);
        SyncWindow::keys("F8; Shift+F8; F7; F7");
        QCOMPARE(w.history(), QStringList({"Nudge the offset by +11 ms", "Nudge the BPM by +0.09 at beat 0"}));
        QCOMPARE(w.offset(), -0.289);
        QCOMPARE(w.bpms(), "0=120.09");
        QCOMPARE(w.state().cursor.time().value, 1.3);
        w.fill("syncPanel", "offset", "0.5");
        QCOMPARE(w.offset(), 0.5);
    }

    static void aDraggedBeatSnapsToAnOnsetBetweenItsPins()
    {
        SyncWindow w("#OFFSET:-0.3;");
        SyncWindow::click(w.timeline(), w.inRuler(2.3));
        QCOMPARE(w.bpms(), "0=120,4=120");
        SyncWindow::drag(w.timeline(), w.inRuler(1.3), w.inRuler(1.12));
        QVERIFY(w.errorOf(0, 0.3) < 0.1 && w.errorOf(2, 1.1) < 2 && w.errorOf(4, 2.3) < 0.1);
        QCOMPARE(w.history().size(), 2);

        const QString moved = w.bpms();
        SyncWindow::dragTo(w.timeline(), w.inRuler(0.7), w.inRuler(0.85));
        QVERIFY(w.bpms() != moved);
        SyncWindow::keys("Esc");
        QTest::mouseRelease(w.timeline(), Qt::LeftButton);
        QCOMPARE(w.bpms(), moved);
        SyncWindow::click(w.timeline(), w.inRuler(1.1));
        QCOMPARE(w.bpms(), "0=120,4=120");
    }

    static void bMovesTheBeatAtThePointerOrTheCursor()
    {
        SyncWindow w("#OFFSET:-0.3;#BPMS:0=146;");
        SyncWindow::hover(w.timeline(), w.inRuler(1.89));
        SyncWindow::keys("Alt+B");
        QVERIFY(w.errorOf(4, 1.9) < 2 && w.document().segments(SegmentKind::Bpm).size() == 1);
        QTest::mouseMove(w.window().windowHandle(), {5, 5});
        SyncWindow::keys("Ctrl+Z; Down; Down; B");
        QVERIFY(w.errorOf(2, 1.1) < 2 && w.document().segments(SegmentKind::Bpm).size() == 2);
        QCOMPARE(w.beat(), 2.0);
    }

    static void measuresAndCorrectsTheOffset()
    {
        SyncWindow w("#OFFSET:-0.33;#BPMS:0=150;");
        w.command("sync.measure");
        QTRY_VERIFY_WITH_TIMEOUT(w.report().contains("after the sound"), patience);
        w.command("sync.correct");
        QTRY_VERIFY_WITH_TIMEOUT(w.report().contains("good null sync"), patience);
        QVERIFY(w.errorOf(0, 0.3) < 2.1);
    }

    static void convertingLeavesTheWaveformOnItsBeatsAndIsUndone()
    {
        SyncWindow w("#OFFSET:-0.3;#BPMS:0=150;");
        w.timeline()->viewport().setZoom(4); // 9 ms is 9 pixels
        const auto firstSoundAfter = [&](double beat) {
            const QImage image = w.timeline()->grab().toImage();
            const Scene scene = w.timeline()->scene();
            const int x = scene.layout.field.left() + scene.layout.field.width() / 4 + 3;
            int y = qRound(scene.axis.yOf(Beat(beat)));
            while (y < image.height() && image.pixel(x, y) != scene.colours.wave.rgb()) {
                ++y;
            }
            return y - scene.axis.yOf(Beat(1));
        };
        QVERIFY(std::abs(firstSoundAfter(0.8)) <= 2);
        w.command("sync.convert");
        QCOMPARE(w.offset(), -0.291);
        QVERIFY(std::abs(firstSoundAfter(0.8)) <= 2);
        SyncWindow::keys("Ctrl+Z");
        QCOMPARE(w.offset(), -0.3);
        QCOMPARE(w.state().sync.convention.current(), SyncConvention::Null);

        SyncWindow::keys("Ctrl+Y; Ctrl+S; Ctrl+W");
        w.window().open(w.path("song.sm"));
        QCOMPARE(w.state().sync.convention.current(), SyncConvention::Itg);
        w.openSong("other", smText(""));
        QCOMPARE(w.state().sync.convention.current(), SyncConvention::Null);
    }

    static void takesTheConventionFromThePack()
    {
        SyncWindow w("", drums(), "pack/song/song");
        writeFile(w.path("pack/Pack.ini"), "[Group]\nVersion=1\nSyncOffset=ITG\n");
        SyncWindow::keys("Ctrl+W");
        w.window().open(w.path("pack/song/song.sm"));
        w.command("sync.detect");
        QTRY_VERIFY_WITH_TIMEOUT(w.audition().isActive(), patience);
        w.command("sync.apply");
        QVERIFY(w.errorOf(0, 0.291) < 2);
        w.command("sync.convert");
        w.command("file.save");
        QVERIFY(w.notice("convention").contains("9 ms off"));
    }

    static void eachViewOfTheSoundArrivesByItself()
    {
        SyncWindow w("#OFFSET:-0.3;");
        w.command("view.waveform");
        const QImage bare = w.fieldFrom(1.05);
        for (const char* view : {"view.spectrogram", "view.onsets", "view.lowBand", "view.highBand"}) {
            w.command(view);
            QTRY_VERIFY2_WITH_TIMEOUT(w.fieldFrom(1.05) != bare, view, patience);
            w.command(view);
            QCOMPARE(w.fieldFrom(1.05), bare);
        }
    }
};

QTEST_MAIN(SyncTest)
#include "sync_test.moc"
