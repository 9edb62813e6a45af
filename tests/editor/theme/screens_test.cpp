#include "core/theme/edits/snapping.h"
#include "tests/editor/theme/theme_window.h"
#include "tests/support/pictures.h"

#include <QCheckBox>
#include <QComboBox>
#include <QRandomGenerator>

using namespace footwork;
using namespace footwork::theme;

namespace {

constexpr const char* base = "[Base]\nTimerX=560\nTimerY=40\nTimerOnCommand=linear,1;zoom,1\n";
constexpr const char* screen = "[Title]\nFallback=Base\nLogoX=100\nLogoY=200\nLogoOffCommand=linear,0.5;addy,50\n"
                               "HintX=400\nHintY=400\nHintOnCommand=sleep,0.2;linear,0.3;addx,0\n";

constexpr const char* luaStart = "local function Box(init) return Def.Quad{InitCommand=init, "
                                 "OnCommand=function(self) self:setsize(40,40):diffuse(1,0,0,1) end} end\r\n";

/// A theme whose fallback has one of its screen's three elements.
class ScreenWindow : public ThemeWindow {
public:
    ScreenWindow()
    {
        put("default/metrics.ini", base);
        paint("mine/Graphics/Title logo.png", Qt::red);
        openTheme("mine", screen);
        settle();
    }

    void paint(const QString& name, QColor colour, QSize size = {80, 40}) const
    {
        writePicture(path(name), colour, size);
    }

    /// As another program would, a while after it was read.
    void changeOnDisk(const QString& name, std::string_view bytes)
    {
        const QDateTime before = QFileInfo(path(name)).lastModified();
        put(name, bytes);
        QFile file(path(name));
        QVERIFY(file.open(QIODevice::ReadWrite) && file.setFileTime(before.addSecs(2), QFile::FileModificationTime));
    }

    QColor colourAt(double x, double y)
    {
        settle();
        return view()->picture().pixelColor(at(x, y) - view()->screenRect().topLeft().toPoint());
    }

    /// Opens an actor file, which may use `Box(init)` for a red quad of 40 units.
    void openLua(const QByteArray& text)
    {
        open("actor.lua", (luaStart + text).toStdString());
        settle();
    }

    Track track(const QString& name)
    {
        const std::vector<SceneActor>& actors = scene().actors;
        return *timeline()->parts().trackOf(std::ranges::find(actors, name, &SceneActor::name) - actors.begin());
    }
};

} // namespace

class ScreensTest : public QObject {
    Q_OBJECT

private slots:
    static void drawsEveryElementOnATrack()
    {
        ScreenWindow w;
        QCOMPARE(w.timeline()->parts().tracks.size(), 3U);
        QCOMPARE(w.colourAt(100, 200), QColor(Qt::red));
        QVERIFY(w.colourAt(590, 60) != w.colourAt(10, 10));
        ThemeWindow::keys("F8");
        QCOMPARE(w.colourAt(100, 250), QColor(Qt::red));
        QCOMPARE(w.scene().marks.size(), 2U);
    }

    static void clicksSelectAndDragsOverride()
    {
        ScreenWindow w;
        ThemeWindow::click(w.view(), w.at(100, 200));
        QCOMPARE(w.state().selection.label(), "Logo");
        QCOMPARE(w.code()->cursorPlace().text, "LogoX=100");
        QVERIFY(!w.state().document.isModified());
        // It snaps to the middles of the screen and of the logo.
        ThemeWindow::dragTo(w.view(), w.at(560, 40), w.at(322, 202));
        QCOMPARE(w.view()->guides().size(), 2U);
        QTest::mouseRelease(w.window().windowHandle(), Qt::LeftButton, {},
                            w.view()->mapTo(&w.window(), w.at(322, 202)));
        w.command("file.save");
        QCOMPARE(w.bytesOf("mine/metrics.ini"), QByteArray(screen) + "TimerX=320\nTimerY=200\n");
        QCOMPARE(w.bytesOf("default/metrics.ini"), base);
        ThemeWindow::keys("Ctrl+Z");
        QCOMPARE(w.text(), screen);
    }

    static void anotherClickGoesBehind()
    {
        ScreenWindow w;
        w.openTheme("pile", "[A]\nOneX=99\nOneY=99\nTwoX=99\nTwoY=99\n");
        w.settle();
        for (const char* name : {"Two", "One", "Two"}) {
            ThemeWindow::click(w.view(), w.at(140, 110));
            QCOMPARE(w.state().selection.label(), name);
        }
        ThemeWindow::click(w.view(), w.at(500, 400));
        QVERIFY(!w.state().selection.actor());
    }

    static void hidesAndSolos()
    {
        ScreenWindow w;
        const QColor empty = w.colourAt(10, 10);
        ThemeWindow::click(w.timeline(), w.track("Logo").eye.center().toPoint());
        QCOMPARE(w.colourAt(100, 200), empty);
        w.command("theme.showAll");
        ThemeWindow::click(w.timeline(), w.track("Hint").solo.center().toPoint());
        w.state().document.change("Add", {{8, 8}, "AX=5\nAY=5\n"});
        QCOMPARE(w.colourAt(100, 200), empty);
        QVERIFY(w.colourAt(460, 420) != empty);
    }

    static void retimesAnyTrack()
    {
        ScreenWindow w;
        const Axis axis = w.timeline()->parts().axis;
        const double y = w.track("Timer").blocks.center().y();
        ThemeWindow::drag(w.timeline(), QPointF(axis.pixelOf(1), y).toPoint(), QPointF(axis.pixelOf(0.6), y).toPoint());
        QCOMPARE(w.line(9), "TimerOnCommand=linear,0.6;zoom,1");
    }

    static void theValuePanelGivesWayInASmallWindow()
    {
        ThemeWindow w("[S]\nChoiceNames=A\nChoiceA=name,a\n");
        w.window().resize(1366, 768);
        const auto* value = w.window().findChild<QWidget*>("valueInForce");
        QTRY_VERIFY(value->isVisible());
        w.command("theme.choices");
        QTRY_VERIFY(!value->isVisible());
        w.command("panel.choices");
        QTRY_VERIFY(value->isVisible());
    }

    static void choicesPickThePictureAndThePage()
    {
        ScreenWindow w;
        w.paint("menu/Graphics/S info1.png", Qt::green);
        w.paint("menu/Graphics/S info2.png", Qt::blue);
        w.openTheme("menu", "[S]\nChoicesType=0\nNumChoicesOnPage1=1\nInfoX=99\nInfoY=99\n"
                            "InfoPage2Choice1X=940\nInfoPage2Choice1Y=300\n");
        QCOMPARE(w.colourAt(99, 99), QColor(Qt::green));
        ThemeWindow::click(w.view(), w.at(500, 400));
        ThemeWindow::keys("Right");
        QCOMPARE(w.colourAt(99, 99), QColor(Qt::blue));
        QCOMPARE(w.colourAt(300, 300), QColor(Qt::blue));
    }

    static void reloadsWhatChangesOnDisk()
    {
        ScreenWindow w;
        w.paint("mine/Graphics/Title logo.png", Qt::blue, {90, 40});
        QTRY_COMPARE(w.colourAt(100, 200), QColor(Qt::blue));
        w.paint("mine/Graphics/Title hint.png", Qt::green);
        QTRY_COMPARE(w.colourAt(400, 400), QColor(Qt::green));
        w.changeOnDisk("default/metrics.ini", "[Base]\n");
        QTRY_COMPARE(w.scene().actors.size(), 2U);
        w.changeOnDisk("mine/metrics.ini", "[Title]\nLogoX=300\nLogoY=200\n");
        QTRY_COMPARE(w.colourAt(300, 200), QColor(Qt::blue));
        QVERIFY(!w.state().document.isModified() && !w.state().document.hasChangedOnDisk());
    }

    static void recentScreensAreKeptUntilTheirFilesChange()
    {
        ScreenWindow w;
        for (const bool isChanged : {false, true}) {
            w.state().focus.choose("Base", "");
            QCOMPARE(w.scene().actors.size(), 1U);
            if (isChanged) {
                w.paint("mine/Graphics/Title logo.png", Qt::blue, {90, 40});
                QTRY_VERIFY(!w.state().rehearsal.files().join(' ').contains("logo"));
            }
            w.state().focus.choose("Title", "");
            QCOMPARE(w.colourAt(100, 200), QColor(isChanged ? Qt::blue : Qt::red));
        }
    }

    static void neverReloadsOverUnsavedEdits()
    {
        ScreenWindow w;
        ThemeWindow::keys("Ctrl+End");
        ThemeWindow::type("// mine");
        w.changeOnDisk("mine/metrics.ini", "[Theirs]\n");
        QTRY_VERIFY(!w.notice("disk").isEmpty());
        QVERIFY(w.text().endsWith("// mine"));
        w.acceptNotice("disk");
        QCOMPARE(w.text(), "[Theirs]\n");
        w.state().document.history().undo();
        QVERIFY(w.text().endsWith("// mine") && w.state().document.isModified());
    }

    static void editsLayers()
    {
        ScreenWindow w;
        w.paint("waves/sea.png", Qt::blue);
        w.open("waves/BGAnimation.ini",
               "[Layer1]\r\nFile=sea\r\nCommand=y,100;linear,1;zoom,1\r\n"
               "[Layer2]\r\nFile=sea\r\nCommandRepeatSeconds=2\r\n[Layer3]\r\nFile=gone\r\nCommand=y,400");
        QCOMPARE(w.colourAt(320, 100), QColor(Qt::blue));
        QCOMPARE(w.timeline()->parts().tracks.size(), 3U);
        QTRY_VERIFY(!w.state().document.problems().empty());
        QCOMPARE(w.state().document.problems().front().line, 8);
        for (const double y : {100, 240}) {
            w.settle();
            ThemeWindow::click(w.view(), w.at(330, y));
            ThemeWindow::keys("Ctrl+Left");
        }
        QCOMPARE(w.line(3), "Command=addx,-10;y,100;linear,1;zoom,1");
        QCOMPARE(w.line(7), "OnCommand=x,310");
    }

    static void dragsLuaActors_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* before, const char* after) {
            QTest::newRow(before) << QByteArray(before) << QByteArray(after);
        };
        row("cmd(x,200; y,240)", "cmd(x,210; y,241)");
        row("cmd(xy,SCREEN_CENTER_X - 227, SCREEN_CENTER_Y)", "cmd(xy,SCREEN_CENTER_X - 217, SCREEN_CENTER_Y+1)");
        row("function(s) s:x(200):y(SCREEN_BOTTOM-240) end", "function(s) s:x(210):y(SCREEN_BOTTOM-239) end");
        row("function(s) s:y(240) end", "function(s) s:y(241):x(10) end");
        row("cmd(x,200)", "cmd(x,210;y,1)");
        row("function(s) s:Center() end", "function(s) s:Center():addx(10):addy(1) end");
        row("function(s) local n = 9; s:xy(n*20, 240) end", "function(s) local n = 9; s:xy(n*20, 240) end");
    }

    static void dragsLuaActors()
    {
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, after);
        ScreenWindow w;
        w.openLua("return Box(" + before + ")");
        w.state().selection.select(w.scene().actors.size() - 1);
        w.state().gesture.nudge({10, 1});
        QCOMPARE(w.text(), luaStart + ("return Box(" + after + ")"));
    }

    static void movesTheFrameThatPlacesAnActor()
    {
        ScreenWindow w;
        w.openLua(
            "return Def.ActorFrame{InitCommand=cmd(zoom,2),\r\nDef.ActorFrame{InitCommand=cmd(xy,50,50), Box()}}");
        ThemeWindow::drag(w.view(), w.at(110, 110), w.at(437, 250));
        QVERIFY2(w.line(3).startsWith("Def.ActorFrame{InitCommand=cmd(xy,21") && w.line(3).contains(",120)"),
                 w.line(3));
        QCOMPARE(w.colourAt(427, 240), QColor(Qt::red));
    }

    static void jumpsToWhatItCannotDrag()
    {
        ScreenWindow w;
        w.put("part.lua", "\nreturn Def.Quad{\nInitCommand=cmd(zoomto,40,40;xy,500,100)}");
        w.openLua("local at = 100\r\nreturn Def.ActorFrame{LoadActor('part'), Box(function(s)\r\ns:xy(at, at) end)}");
        ThemeWindow::drag(w.view(), w.at(110, 110), w.at(200, 200));
        QTRY_COMPARE(w.code()->cursorPlace().line, 3);
        QVERIFY(w.notice("edit").contains("“at”") && !w.state().document.isModified());
        ThemeWindow::drag(w.view(), w.at(510, 110), w.at(600, 200));
        QTRY_COMPARE(w.state().document.name(), "part.lua");
        QCOMPARE(w.code()->cursorPlace().line, 2);
    }

    static void showsAPartWhereItsLoaderPutsIt()
    {
        ScreenWindow w;
        w.put("mine/BGAnimations/Title overlay/default.lua",
              "return Def.ActorFrame{InitCommand=cmd(xy,300,200), LoadActor('part')}");
        w.open("mine/BGAnimations/Title overlay/part.lua", luaStart + std::string("return Box(cmd(x,50))"));
        QCOMPARE(w.colourAt(350, 200), QColor(Qt::red));
        ThemeWindow::click(w.view(), w.at(360, 210));
        QCOMPARE(w.grips().anchor.toPoint(), w.at(350, 200));
        ThemeWindow::keys("Left");
        QCOMPARE(w.line(2), "return Box(cmd(x,49))");
    }

    static void keepsTheLastGoodPictureOfAScript()
    {
        ScreenWindow w;
        w.openLua("return Box(cmd(xy,100,100))\r\n");
        ThemeWindow::keys("Ctrl+End");
        ThemeWindow::type("+ (");
        QCOMPARE(w.colourAt(100, 100), QColor(Qt::red));
        QVERIFY(!w.state().rehearsal.holdReason().isEmpty());
        QCOMPARE(w.state().document.problems().front().line, 3);
        ThemeWindow::keys("Ctrl+Z");
        w.catchUp();
        QVERIFY(w.state().rehearsal.holdReason().isEmpty() && w.state().document.problems().empty());
    }

    static void playsMessagesInAGameState()
    {
        ScreenWindow w;
        w.openLua(
            "return Box(cmd(xy,100*GAMESTATE:GetNumPlayersEnabled(),100))..{HopMessageCommand=cmd(linear,1;y,300)}");
        auto* list = w.window().findChildren<QComboBox*>("command").back();
        emit list->activated(list->findText("HopMessage"));
        QCOMPARE(w.colourAt(100, 300), QColor(Qt::red));
        ThemeWindow::keys("Ctrl+Shift+G");
        auto* joined = w.window().findChildren<QWidget*>("player2/joined").back()->findChild<QCheckBox*>();
        joined->click();
        QCOMPARE(w.colourAt(200, 300), QColor(Qt::red));
        QVERIFY(w.state().memory.game().players[1].hasJoined);
    }

    static void snapsNoFurtherThanItsReach()
    {
        QRandomGenerator random(7);
        const auto box = [&] {
            return QRectF(random.bounded(600), random.bounded(400), random.bounded(90), random.bounded(90));
        };
        int snaps = 0;
        for (int round = 0; round < 500; ++round) {
            const QPointF move(random.bounded(200.0), 0);
            const QRectF from = box();
            const Snapped to = snapped(from, move, {box(), box(), box()}, 5);
            QVERIFY(std::abs(to.move.x() - move.x()) < 5 && to.move.y() == 0);
            for (const QLineF& guide : to.guides) {
                const QRectF moved = from.translated(to.move);
                QVERIFY(qFuzzyCompare(guide.x1(), moved.left()) || qFuzzyCompare(guide.x1(), moved.center().x()) ||
                        qFuzzyCompare(guide.x1(), moved.right()));
                ++snaps;
            }
        }
        QVERIFY(snaps > 20);
    }
};

QTEST_MAIN(ScreensTest)
#include "screens_test.moc"
