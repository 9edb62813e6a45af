#include "editor/chart/chart_settings.h"
#include "tests/editor/chart/chart_window.h"

#include <QMenuBar>

using namespace footwork;

namespace {

/// The colour of a note's body, beside its bright line.
QColor colourAt(ChartWindow& w, std::size_t column, double beat)
{
    return w.timeline()->grab().toImage().pixelColor(w.atColumn(column, beat) + QPoint(4, 4));
}

void collectKeys(const QList<QAction*>& actions, QStringList& keys)
{
    for (const QAction* action : actions) {
        if (const QMenu* menu = action->menu()) {
            collectKeys(menu->actions(), keys);
        }
        for (const QKeySequence& key : action->shortcuts()) {
            keys += key.toString();
        }
    }
}

} // namespace

class ViewingTest : public QObject {
    Q_OBJECT

private slots:
    static void movesByLinesAndBars()
    {
        ChartWindow w(sscText("#TIMESIGNATURES:0=3=4,6=4=4;", "0000\n,0000\n,0000\n,0000\n1000\n"));
        ChartWindow::keys("Up; Down; Right; Down");
        QCOMPARE(w.beat(), 1.5);
        ChartWindow::keys("Home; PgDown; PgDown; PgDown");
        QCOMPARE(w.beat(), 10.0);
        ChartWindow::wheel(w.timeline(), 2);
        QCOMPARE(w.beat(), 9.0);
        ChartWindow::keys("End");
        QCOMPARE(w.beat(), 14.0);
        w.command("view.laterAbove");
        ChartWindow::keys("Up");
        QCOMPARE(w.beat(), 14.5);
        QVERIFY(w.atColumn(0, 15).y() < w.atColumn(0, 14).y());
    }

    static void spacesByTimeOrByBeat()
    {
        ChartWindow w(sscText("#STOPS:1=0.5;"));
        const auto gap = [&](double beat) { return (w.atColumn(0, beat + 1) - w.atColumn(0, beat)).y(); };
        QCOMPARE(gap(1), 2 * gap(0));
        ChartWindow::keys("Shift+X");
        QCOMPARE(gap(1), gap(0));
    }

    static void zoomsFromTheWholeSongToSamples()
    {
        ChartWindow w;
        w.command("file.sample");
        QTRY_VERIFY(!w.state().music.isLoading());
        ChartWindow::keys("End; Ctrl+9");
        QCOMPARE(w.beat(), 131.0);
        QVERIFY(w.atColumn(0, 0).y() >= 0);
        ChartWindow::keys("Home");
        QVERIFY(w.timeline()->scene().axis.yOf(w.state().music.duration()) <= w.timeline()->height());
        ChartWindow::wheel(w.timeline(), 100, Qt::ControlModifier);
        QVERIFY(w.timeline()->scene().axis.pixelsPerSecond(Row(0)) > 8 * 48'000);
        ChartWindow::wheel(w.timeline(), -1);
        QVERIFY(w.beat() > 0 && w.beat() < 0.001);
    }

    static void theMinimapGoesAnywhere()
    {
        ChartWindow w(smText("", QByteArray("1000\n,").repeated(100)));
        auto* minimap = w.editor().findChild<QWidget*>("minimap");
        ChartWindow::click(minimap);
        QVERIFY(std::abs(w.beat() - 200) < 3);
        QVERIFY(w.timeline()->hasFocus());
    }

    static void coloursNotesByRhythmAndDimsTheUnjudged()
    {
        ChartWindow w(sscText("#FAKES:3=1;", QByteArray("0000\n").repeated(4) + "1000\n0001\n0100\n" +
                                                 QByteArray("0000\n").repeated(5) + "1000\n0000\n0000\n0000\n"));
        const auto hueAt = [&](std::size_t column, double beat) {
            return (colourAt(w, column, beat).hue() + 30) / 60 % 6;
        };
        QCOMPARE(std::vector({hueAt(0, 1), hueAt(3, 1.25), hueAt(1, 1.5)}), std::vector({0, 1, 4}));
        QVERIFY(colourAt(w, 0, 3).value() < colourAt(w, 0, 1).value() * 2 / 3);
        w.command("view.palette.1");
        QCOMPARE(hueAt(3, 1.25), 2);
    }

    static void playsLoopsAndChangesRate()
    {
        ChartWindow w(sscText("#STOPS:2=1;"));
        ChartWindow::keys("Space");
        w.passTime(1.5);
        QCOMPARE(w.beat(), 2.0);
        ChartWindow::keys("Space; Down; Down; Tab; Down; Down; Tab; L; Shift+Right; Shift+Right; Space");
        w.passTime(1);
        QCOMPARE(w.beat(), 4.5);
        ChartWindow::keys("L");
        w.passTime(1);
        QCOMPARE(w.beat(), 7.0);
    }

    static void thePlayheadWaitsForTheLatencyAndTheVolumeIsStored()
    {
        ChartWindow w(sscText(""));
        w.settings().set(settings::latency, 250);
        ChartWindow::keys("Shift+Down; Space");
        w.passTime(0.75);
        QCOMPARE(w.beat(), 1.0);
        QCOMPARE(Settings(w.path("settings.ini")).get(settings::musicVolume), 70);
    }

    static void thePaletteRunsAnyCommand()
    {
        ChartWindow w(sscText(""));
        ChartWindow::keys("Ctrl+Shift+P");
        ChartWindow::type("metro");
        ChartWindow::keys("Return");
        QTRY_VERIFY(w.settings().get(settings::metronome));

        // As in another language.
        w.window().findChild<QAction*>("playback.metronome")->setText("Klick");
        ChartWindow::keys("Ctrl+Shift+P");
        ChartWindow::type("metronomez");
        ChartWindow::keys("Down; Return; Backspace; Return");
        QTRY_VERIFY(!w.settings().get(settings::metronome));
    }

    static void noKeyHasTwoCommands()
    {
        ChartWindow w(sscText(""));
        QStringList keys;
        collectKeys(w.window().menuBar()->actions(), keys);
        QVERIFY(keys.size() > 50 && !keys.contains(""));
        QCOMPARE(keys.removeDuplicates(), 0);
    }
};

QTEST_MAIN(ViewingTest)
#include "viewing_test.moc"
