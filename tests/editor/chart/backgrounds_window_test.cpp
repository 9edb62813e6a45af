#include "core/text/files.h"
#include "editor/chart/backgrounds/background_settings.h"
#include "editor/chart/backgrounds/song_backgrounds.h"
#include "editor/chart/game/game_view.h"
#include "tests/editor/chart/chart_window.h"
#include "tests/support/movies.h"
#include "tests/support/pictures.h"

#include <QCheckBox>
#include <QDropEvent>
#include <QListView>
#include <QMimeData>

namespace footwork {
namespace {

using enum SegmentKind;

constexpr int patience = 30'000;

class BackgroundWindow : public ChartWindow {
public:
    BackgroundWindow()
    {
        settings().set(settings::dimsBackgrounds, false);
        writePicture(path("red.png"), Qt::red);
        writePicture(path("blue.png"), Qt::blue);
        writePicture(path("own.png"), Qt::green);
    }

    /// The last note is on beat 16, at 8 seconds.
    void openWith(const QByteArray& tags)
    {
        openSong("song", sscText("#BACKGROUND:own.png;" + tags, "0000\n,\n0000\n,\n0000\n,\n0000\n,\n1000\n"));
    }

    /// In the preview, at a fraction of its size.
    QRgb colourAt(double seconds, QPointF point = {0.1, 0.5})
    {
        state().cursor.moveTo(Seconds(seconds));
        const QImage& picture = editor().gameView().picture();
        QCoreApplication::processEvents();
        return picture.isNull()
                   ? 0
                   : picture.pixel(qRound(point.x() * picture.width()), qRound(point.y() * picture.height()));
    }

    bool shows(double seconds, const QColor& wanted, QPointF point = {0.1, 0.5})
    {
        return QTest::qWaitFor(
            [&] {
                const QColor seen(colourAt(seconds, point));
                return std::abs(seen.red() - wanted.red()) + std::abs(seen.green() - wanted.green()) +
                           std::abs(seen.blue() - wanted.blue()) <
                       9;
            },
            patience);
    }

    bool drop(const QStringList& files, QPoint point)
    {
        QMimeData data;
        QList<QUrl> urls;
        std::ranges::transform(files, std::back_inserter(urls), &QUrl::fromLocalFile);
        data.setUrls(urls);
        QDragEnterEvent enter(point, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(timeline(), &enter);
        QDropEvent event(point, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(timeline(), &event);
        return event.isAccepted() && event.dropAction() == Qt::CopyAction;
    }

    bool hasProblem(const char* code) { return describe(document().problems()).contains(code); }
};

} // namespace

class BackgroundsWindowTest : public QObject {
    Q_OBJECT

private slots:
    static void thePreviewShowsLayersTransitionsAndTheSongsOwn()
    {
        BackgroundWindow w;
        w.openWith("#BGCHANGES:2=red.png,4=blue.png=1=1,8=red.png=1=0=0=1===FadeRight,12=red.png=1=0=0=1====#808080FF;"
                   "#BGCHANGES2:14=blue.png=1=0=0=1=OverlayAdd,15=blue.png=1=0=0=1====#00000000;");
        QVERIFY(w.shows(0.5, Qt::green));
        QVERIFY(w.shows(1.5, Qt::red));
        QVERIFY(w.shows(2.25, QColor(191, 0, 64)));
        QVERIFY(w.shows(4.3, Qt::red));
        QVERIFY(w.shows(4.3, Qt::blue, {0.9, 0.5}));
        QVERIFY(w.shows(6.5, QColor(128, 0, 0)));
        QVERIFY(w.shows(7.2, QColor(128, 0, 255)));
        QVERIFY(w.shows(8.2, Qt::green));

        ChartWindow::keys("Shift+B");
        auto* keep = w.window().findChild<QCheckBox*>("keepsLastBackground");
        QTRY_VERIFY(keep->isVisible());
        ChartWindow::click(keep, {8, keep->height() / 2});
        QVERIFY(w.segments(Background).endsWith("99999=-nosongbg-"));
        QVERIFY(w.shows(8.2, QColor(128, 0, 0)));
        w.document().history().undo();
        QVERIFY(!keep->isChecked());
    }

    static void aMovieFollowsTheCursorAndPlayback()
    {
        BackgroundWindow w;
        QVERIFY(makeCountingMovie(w.path("a.avi")));
        w.openWith("#BGCHANGES:-2=a.avi=2,8=red.png,10=a.avi=1=0=1=0,99999=-nosongbg-;");
        for (const auto& [seconds, frame] :
             {std::pair(0.01, 50), {2.01, 50}, {0.51, 75}, {5.41, 10}, {9.5, 99}, {1.21, 10}}) {
            QTRY_COMPARE_WITH_TIMEOUT(frameNumberOf(w.colourAt(seconds)), frame, patience);
        }
        w.state().cursor.moveTo(Seconds(0.81));
        ChartWindow::keys("Space");
        for (int frame = 95; frame < 130; frame += 5) {
            w.passTime(0.1);
            QTRY_COMPARE_WITH_TIMEOUT(frameNumberOf(w.editor().gameView().picture().pixel(5, 50)), frame % 100,
                                      patience);
        }
    }

    static void anAnimationIsDrawnByTheActors()
    {
        BackgroundWindow w;
        writePicture(w.path("glow/a.png"), Qt::blue);
        writeFile(w.path("glow/BGAnimation.ini"), "[Layer1]\nFile=a.png\nType=1\nCommand=linear,2;diffusealpha,0\n");
        w.openWith("#BGCHANGES:0=red.png,8=glow=2;#FGCHANGES:2=glow;");
        QVERIFY(w.shows(2, QColor(128, 0, 128)));
        QVERIFY(w.shows(3.5, Qt::red));
        QVERIFY(w.shows(4.5, QColor(0, 0, 128)));
    }

    static void aScriptShowsAndKeepsToTheSongsFolder()
    {
        BackgroundWindow w;
        const QTemporaryDir elsewhere;
        writePicture(elsewhere.filePath("far.png"), Qt::yellow);
        const QString far = QDir(w.path("")).relativeFilePath(elsewhere.filePath("far.png"));
        const std::string filling = " .. { OnCommand = cmd(stretchto,0,0,SCREEN_WIDTH,SCREEN_HEIGHT;linear,2;x,320) }";
        writeFile(w.path("near.lua"), "return LoadActor('blue.png')" + filling);
        writeFile(w.path("far.lua"), "return LoadActor('" + far.toStdString() + "')" + filling);
        w.openWith("#BGCHANGES:0=near.lua,4=red.png,14=far.lua;#FGCHANGES:6=near.lua;");
        QVERIFY(w.shows(1, Qt::blue));
        QVERIFY(w.shows(2.5, Qt::red));
        QVERIFY(w.shows(4, Qt::blue));
        QVERIFY(w.shows(5.5, Qt::red));
        const MediaFacts* facts = w.state().backgrounds->factsOf(w.path("far.lua"));
        QVERIFY(facts && !facts->problems.empty());
        QVERIFY(QColor(w.colourAt(7.5)) != Qt::yellow);
    }

    static void aBrokenMovieIsAProblemUntilItIsReplaced()
    {
        BackgroundWindow w;
        writeFile(w.path("a.avi"), "junk");
        w.openWith("#BGCHANGES:0=a.avi,2=gone.avi;");
        QTRY_VERIFY_WITH_TIMEOUT(w.hasProblem("background-broken"), patience);
        QVERIFY(w.shows(0.5, QColor(0x402028), {0.02, 0.97}));
        QCOMPARE(w.state().backgrounds->explain(Background, w.document().segments(Background).back()),
                 "Not found. Tried, in order:\ngone.avi/\ngone.avi");
        QVERIFY(makeCountingMovie(w.path("a.avi")));
        QTRY_VERIFY_WITH_TIMEOUT(!w.hasProblem("background-broken"), patience);
        QTRY_COMPARE_WITH_TIMEOUT(frameNumberOf(w.colourAt(0.5)), 12, patience);
    }

    static void aDropCopiesOnlyWhatTheGameWouldNotFind()
    {
        BackgroundWindow w;
        const QTemporaryDir game;
        writePicture(game.filePath("RandomMovies/shared.png"), Qt::yellow);
        writePicture(game.filePath("far, away/a.png"), Qt::cyan);
        w.settings().set(settings::gameFolder, game.path());
        w.openWith("");
        QVERIFY(w.drop({w.path("red.png"), game.filePath("RandomMovies/shared.png")}, w.atColumn(0, 1)));
        QTRY_COMPARE(w.segments(Background), "1=red.png,5=shared.png");
        QCOMPARE(w.history().size(), 1);
        w.answer("Copy");
        QVERIFY(w.drop({game.filePath("far, away")}, w.atLane(Overlay, 2)));
        QTRY_COMPARE_WITH_TIMEOUT(w.segments(Overlay), "2=far, away", patience);
        QVERIFY(QFile::exists(w.path("far, away/a.png")));

        // The lane shows the picture.
        const QPoint point = w.atLane(Background, 1) + QPoint(8, 20);
        QTRY_COMPARE_WITH_TIMEOUT(w.timeline()->grab().toImage().pixelColor(point), QColor(Qt::red), patience);
    }

    static void theBrowserPlacesAtTheCursor()
    {
        BackgroundWindow w;
        w.openWith("#BGCHANGES:1=red.png=0.5;");
        ChartWindow::keys("Down; Shift+B");
        auto* list = w.window().findChild<QWidget*>("backgroundBrowser")->findChild<QListView*>("catalogue");
        QTRY_COMPARE_WITH_TIMEOUT(list->model()->rowCount(), 5, patience);
        ChartWindow::keys("Home; Return");
        QCOMPARE(w.document().segments(Background).front().texts, QStringList({"blue.png", "0.5"}));
        QVERIFY(w.timeline()->hasFocus());
    }

    static void aKsfOpensOnItsOwnChart()
    {
        ChartWindow w;
        writeFile(w.path("Crazy.ksf"), "#BPM:120;#STEP:\n1000000000000\n");
        w.open("Double.ksf", "#BPM:120;#STEP:\n0000000001000\n");
        QCOMPARE(w.document().song().charts.size(), 2U);
        QCOMPARE(w.notes(), "1:9@0");
    }

    static void aSongGoesToOsuAndBack()
    {
        BackgroundWindow w;
        w.openSong("song", sscText("#TITLE:T;#ARTIST:A;", "1000\n0M00\n0010\n0000\n"));
        w.answer("Export");
        w.chooseFile(w.path(""));
        w.command("file.toOsu");
        const QString file = w.path("A - T () [4K Hard 1].osu");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(file), patience);
        QVERIFY(w.lastMessage().contains("Mines are left out."));
        w.window().open(file);
        QTRY_COMPARE(w.notes(), "1:0@0 1:2@2");
        QVERIFY(w.document().savePath().endsWith(".ssc"));
    }
};

} // namespace footwork

QTEST_MAIN(footwork::BackgroundsWindowTest)
#include "backgrounds_window_test.moc"
