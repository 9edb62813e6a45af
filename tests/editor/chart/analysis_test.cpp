#include "core/chart/analysis/statistics.h"
#include "editor/chart/analysis/pad_view.h"
#include "preview/chart/foot_art.h"
#include "tests/editor/chart/chart_window.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QDockWidget>
#include <QLabel>

using namespace footwork;

namespace {

/// Eighths at 150 BPM, with a crossover on beat 1.5 and a jack on beat 4.
QByteArray danceText()
{
    return smText("#BPMS:0=150;", "0001\n1000\n0100\n0001\n0100\n1000\n0001\n1000\n,\n1000\n0001\n0000\n0000\n");
}

template <class Widget>
Widget* partOf(ChartWindow& w, const char* panel, const char* name)
{
    auto* dock = w.window().findChild<QDockWidget*>(panel);
    dock->raise();
    const bool isBuilt = QTest::qWaitFor([&] { return dock->findChild<Widget*>(name) != nullptr; });
    return isBuilt ? dock->findChild<Widget*>(name) : nullptr;
}

QString statistic(ChartWindow& w, const char* name)
{
    return partOf<QLabel>(w, "stats", name)->text();
}

void press(ChartWindow& w, const char* panel, const char* name)
{
    ChartWindow::click(partOf<QAbstractButton>(w, panel, name));
}

bool showsFoot(QWidget* widget, QPoint centre, feet::Foot foot)
{
    const QImage picture = widget->grab(QRect(centre - QPoint(6, 6), QSize(12, 12))).toImage();
    for (int pixel = 0; pixel < 144; ++pixel) {
        if (picture.pixelColor(pixel % 12, pixel / 12) == colourOf(foot)) {
            return true;
        }
    }
    return false;
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private slots:
    static void statisticsFollowEditsAndCanBeCopied()
    {
        ChartWindow w(danceText());
        QTRY_COMPARE(statistic(w, "steps"), "10");
        QTRY_COMPARE(statistic(w, "crossover"), "1");
        const QString before = statistic(w, "hash");
        ChartWindow::keys("1");
        QTRY_COMPARE(statistic(w, "jumps"), "1");
        ChartWindow::keys("Ctrl+S");
        press(w, "stats", "copy.hash");
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 statisticsAsSaved(read(w.bytesOf("song.sm")).song, 0).grooveStats.hash);
        QVERIFY(QGuiApplication::clipboard()->text() != before);
        press(w, "stats", "copy.full");
        QCOMPARE(QGuiApplication::clipboard()->text(), "No Streams!");

        auto* graph = partOf<QWidget>(w, "stats", "density");
        ChartWindow::click(graph, {graph->width() / 2, 10});
        QCOMPARE(w.beat(), 4.0);
    }

    static void marksAreToggledVisitedAndOverridden()
    {
        ChartWindow w(danceText());
        ChartWindow::keys("Right; E");
        QTRY_VERIFY(showsFoot(w.timeline(), w.atColumn(3, 1.5), feet::Left));
        ChartWindow::keys("E");
        QVERIFY(!showsFoot(w.timeline(), w.atColumn(3, 1.5), feet::Left));
        ChartWindow::keys("Ctrl+E");
        QTRY_COMPARE(w.beat(), 1.5);
        ChartWindow::keys("Ctrl+E");
        QCOMPARE(w.beat(), 4.0);
        press(w, "stats", "feet.next.crossover");
        QCOMPARE(w.beat(), 1.5);
        w.command("feet.next.bracket");
        QVERIFY(w.notice("feet").contains("no such mark"));
        QVERIFY(w.history().isEmpty());

        const auto footOnFourthStep = [&] {
            const feet::Footing& footing = w.state().feet.footing();
            return footing.stances.at(3).footOn(3, footing.rows.at(3));
        };
        ChartWindow::keys("Shift+E");
        QTRY_COMPARE(w.history(), QStringList("Use the other foot at beat 1.5"));
        QTRY_COMPARE(footOnFourthStep(), feet::Right);
        ChartWindow::keys("Ctrl+S");
        QVERIFY(w.bytesOf("song.sm").contains("#FOOTWORKFEET-DANCE-SINGLE-HARD:1.5=---R;"));
        ChartWindow::keys("Ctrl+Z; Ctrl+S");
        QCOMPARE(w.bytesOf("song.sm"), danceText());
        QTRY_COMPARE(footOnFourthStep(), feet::Left);
    }

    static void thePadFollowsPlayback()
    {
        ChartWindow w(danceText());
        auto* pad = partOf<PadView>(w, "pad", "padView");
        QTRY_VERIFY(showsFoot(pad, pad->centreOf(3).toPoint(), feet::Right));
        ChartWindow::keys("Space");
        w.passTime(0.6);
        QTRY_VERIFY(showsFoot(pad, pad->centreOf(3).toPoint(), feet::Left));
    }

    static void aStreamIsTriedBeforeItIsKept()
    {
        ChartWindow w(danceText());
        const QString before = w.notes();
        ChartWindow::keys("PgDown; PgDown; Shift+G");
        QCOMPARE(w.notes(), before);
        ChartWindow::keys("Shift+G");
        QTRY_COMPARE(noteCount(w.document().notes()), 74U);
        const QString first = w.notes();
        press(w, "generator", "try");
        QTRY_VERIFY(w.notes() != first);
        w.fill("generator", "seed", "1");
        QTRY_COMPARE(w.notes(), first);
        QCOMPARE(w.history(), QStringList("Generate stream at beat 8"));
        press(w, "generator", "discard");
        QCOMPARE(w.notes(), before);
        QVERIFY(!w.document().isModified());

        press(w, "generator", "try");
        QTRY_COMPARE(w.notes(), first);
        w.dock("generator").close();
        QTRY_COMPARE(w.notes(), before);

        w.command("generate.stream");
        QTRY_COMPARE(w.notes(), first);
        press(w, "generator", "keep");
        w.dock("generator").close();
        QCoreApplication::processEvents();
        QCOMPARE(w.notes(), first);
        ChartWindow::keys("Ctrl+Z");
        QCOMPARE(w.notes(), before);
    }

    static void aTryOnAnotherRegionKeepsTheOneBefore()
    {
        ChartWindow w(smText(""));
        ChartWindow::keys("Tab; Down; Tab; Shift+G; Shift+G");
        QTRY_COMPARE(noteCount(w.document().notes()), 5U);
        ChartWindow::keys("PgDown; Tab; Down; Down; Tab; Shift+G");
        QTRY_COMPARE(noteCount(w.document().notes()), 14U);
        press(w, "generator", "discard");
        QCOMPARE(noteCount(w.document().notes()), 5U);
    }

    static void aRhythmIsFilledAndAChartThinned()
    {
        ChartWindow w(smText("", QByteArray("1000\n").repeated(16)));
        ChartWindow::keys("Ctrl+A");
        w.command("generate.fill");
        QTRY_COMPARE(w.history().size(), 1);
        QCOMPARE(w.selectedNotes(), w.notes());
        QTRY_COMPARE(statistic(w, "steps"), "16");
        QTRY_COMPARE(statistic(w, "jack"), "0");
        press(w, "generator", "keep");

        w.command("generate.thin");
        QTRY_COMPARE(w.document().chart(), 1U);
        QCOMPARE(noteCount(w.document().notes()), 8U);
        w.fill("generator", "keptPercent", "30");
        QTRY_COMPARE(noteCount(w.document().notes()), 4U);
        QCOMPARE(w.document().song().charts.size(), 2U);
        press(w, "generator", "discard");
        QCOMPARE(w.document().chart(), 0U);
        QCOMPARE(w.document().song().charts.size(), 1U);
        QCOMPARE(w.history().size(), 1);
    }
};

QTEST_MAIN(AnalysisTest)
#include "analysis_test.moc"
