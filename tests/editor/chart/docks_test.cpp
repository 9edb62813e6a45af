#include "tests/editor/chart/chart_window.h"

#include <QDockWidget>

using namespace footwork;

namespace {

class LaptopWindow : public ChartWindow {
public:
    LaptopWindow()
    {
        window().resize(1366, 736);
        QTest::qWait(0);
    }

    void openTheme() { open("metrics.ini", "[ScreenTitleMenu]\nLogoOnCommand=x,320\n"); }
    int lines(int count) { return count * window().fontMetrics().height(); }
};

} // namespace

class DocksTest : public QObject {
    Q_OBJECT

private slots:
    static void taskPanelsLeaveTheOtherDocksTheirRoom()
    {
        LaptopWindow w;
        w.open("song.ssc", sscText("").toStdString());
        QTRY_COMPARE(w.dock("game").width(), w.lines(21));
        QVERIFY(w.dock("inspector").height() > w.dock("game").height());
        w.showPanel("sync");
        const QSize charts = w.dock("charts").size();
        for (const char* task : {"gimmicks", "backgrounds", "sync", "gimmicks"}) {
            w.showPanel(task);
            QTRY_COMPARE(w.dock("charts").size(), charts);
            QCOMPARE(w.dock("game").width(), w.lines(21));
            QVERIFY(w.dock(task).height() > 2 * charts.height());
        }
    }

    static void aSongHasItsOwnDocksBesideATheme()
    {
        LaptopWindow w;
        w.openTheme();
        w.open("song.ssc", sscText("").toStdString());
        QCOMPARE(w.window().dockWidgetArea(&w.dock("game")), Qt::RightDockWidgetArea);
        QTRY_COMPARE(w.dock("game").width(), w.lines(21));
        w.window().resizeDocks({&w.dock("game")}, {w.lines(24)}, Qt::Horizontal);
        w.showPanel("sync");
        LaptopWindow::keys("Ctrl+Tab; Ctrl+Tab");
        QTRY_COMPARE(w.dock("sync").width(), w.lines(21));
        QCOMPARE(w.dock("game").width(), w.lines(24));
        QVERIFY(w.dock("inspector").height() > w.dock("game").height());
    }
};

QTEST_MAIN(DocksTest)
#include "docks_test.moc"
