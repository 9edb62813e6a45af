#include "core/demo/edits/level_writer.h"
#include "core/text/files.h"
#include "editor/demo/level_view.h"
#include "tests/editor/demo/demo_window.h"

#include <QDir>
#include <QListView>
#include <QPushButton>

using namespace footwork;
using namespace footwork::demo;

namespace {

/// Running right finishes this.
std::string corridor()
{
    return "$Corridor###" + airTiles() + "|5^60,566!12^300,300!11^500,564,130,570#" +
           writeDemo(Inputs(200, Input().with(Key::Right))) + "#\n";
}

class BuildWindow : public DemoWindow {
public:
    using DemoWindow::DemoWindow;

    LevelView* view() { return find<LevelView>("level"); }
    QPoint at(double x, double y)
    {
        QCoreApplication::processEvents();
        return view()->camera().map(QPointF(x, y)).toPoint();
    }
    void pointAt(QPoint point) { hover(view(), point); }
    void choose(const char* name) { click(find<QAbstractButton>(name)); }
    void enter(const char* name, const QString& value)
    {
        QTRY_VERIFY(find<QWidget>(name) && find<QWidget>(name)->isVisible());
        find<QWidget>(name)->setFocus();
        keys("Ctrl+A");
        type(value);
        keys("Return");
    }
    QString objects() { return QString::fromStdString(std::string(document().levelText().substr(714))); }
    int tile(int column, int row) { return state().workbench.level()->tiles.number({column, row}); }
    QString told() { return window().currentEditor()->status().back(); }
    QStringList takes()
    {
        QStringList names;
        for (const Take& take : state().takes.all()) {
            names += take.name;
        }
        return names;
    }
};

} // namespace

class LevelBuildingTest : public QObject {
    Q_OBJECT

private slots:
    static void buildsANewLevel()
    {
        BuildWindow w;
        w.command("file.newLevel");
        QVERIFY(w.find<QWidget>("toolbox")->isVisible() && !w.roll().isVisible());
        const std::string blank = w.document().text();
        BuildWindow::drag(w.view(), w.at(108, 300), w.at(300, 300));
        for (int column = 3; column <= 13; ++column) {
            QCOMPARE(w.tile(column, 12), column > 3 && column < 13 ? 1 : 0);
        }
        w.choose("tile.14");
        BuildWindow::keys("M");
        BuildWindow::drag(w.view(), w.at(60, 60), w.at(84, 84), Qt::ShiftModifier);
        QCOMPARE(w.tile(3, 2), 15);
        w.choose("Gold");
        BuildWindow::drag(w.view(), w.at(120, 240), w.at(144, 240));
        w.choose("Locked door");
        BuildWindow::drag(w.view(), w.at(405, 300), w.at(480, 120));
        w.choose("Thwump");
        BuildWindow::drag(w.view(), w.at(636, 84), w.at(560, 84));
        w.choose("Ninja");
        BuildWindow::click(w.view(), w.at(120, 276));
        QCOMPARE(w.objects(), "5^120,276!11^708,564,396,564!0^120,240!0^132,240!0^144,240!9^480,120,0,0,16,12,1,0,0!"
                              "8^636,84,2");
        QCOMPARE(w.document().history().count(), 6);
        BuildWindow::keys("Ctrl+Z; Ctrl+Z; Ctrl+Z; Ctrl+Z; Ctrl+Z; Ctrl+Z");
        QCOMPARE(w.document().text(), blank);
    }

    static void theRunFollowsADrag()
    {
        BuildWindow w(corridor());
        BuildWindow::keys("E");
        BuildWindow::dragTo(w.view(), w.at(300, 300), w.at(240, 564));
        QVERIFY2(w.verdict().endsWith("a mine."), qPrintable(w.verdict()));
        const Frame death = w.document().lastFrame();
        QCOMPARE(w.find<QPushButton>("verdict.difference")->text(), QString("Differs from Frame %1").arg(death.value));
        BuildWindow::keys("Esc");
        w.releaseMouse();
        QCOMPARE(w.document().text(), corridor());
        QVERIFY(!w.document().isModified() && !w.document().difference());

        BuildWindow::drag(w.view(), w.at(300, 300), w.at(240, 564));
        BuildWindow::keys("J; 1; Ctrl+S");
        QCOMPARE(w.state().playhead.frame().value, death.value);
        QCOMPARE(w.bytesOf("level.txt"), QByteArray::fromStdString(corridor()).replace("300,300", "240,564"));
        BuildWindow::keys("E; Home; 1");
        QVERIFY(w.roll().isVisible() && !w.document().earlierRun());
    }

    static void selectsNudgesAndInspects()
    {
        BuildWindow w(room());
        BuildWindow::keys("V");
        BuildWindow::click(w.view(), w.at(220, 574));
        BuildWindow::keys("Up; Ctrl+Left");
        QVERIFY(w.objects().endsWith("12^219,562"));
        w.enter("x", "250.5");
        w.enter("y", "high");
        QVERIFY(w.objects().endsWith("12^250.5,562") && w.told().contains("number from"));
        BuildWindow::drag(w.view(), w.at(30, 500), w.at(150, 590));
        BuildWindow::keys("Del");
        QCOMPARE(w.objects(), "5^60,566!12^250.5,562");
        BuildWindow::click(w.view(), w.at(60, 566));
        BuildWindow::keys("Del");
        QVERIFY(w.told().contains("needs its ninja"));
        QTest::mouseClick(w.window().windowHandle(), Qt::RightButton, {}, w.view()->mapTo(&w.window(), w.at(250, 562)));
        QCOMPARE(w.objects(), "5^60,566");
    }

    static void copiesMirrorsAndMovesAnArea()
    {
        BuildWindow w("2" + room().substr(1) + "!8^60,36,0");
        BuildWindow::keys("A");
        BuildWindow::drag(w.view(), w.at(36, 36), w.at(60, 36));
        BuildWindow::keys("Ctrl+C; Ctrl+V; M");
        BuildWindow::click(w.view(), w.at(264, 252));
        QCOMPARE(w.tile(11, 10), 3);
        QVERIFY(w.objects().endsWith("!8^60,36,0!8^252,252,2"));
        BuildWindow::drag(w.view(), w.at(276, 252), w.at(276, 300));
        QCOMPARE(w.tile(11, 10), 0);
        QCOMPARE(w.tile(11, 12), 3);
        QVERIFY(w.objects().endsWith("!8^252,300,2"));
        BuildWindow::keys("Ctrl+A; M");
        QCOMPARE(w.tile(31, 1), 3);
        QVERIFY(w.objects().startsWith("5^732,566!"));
    }

    static void aTrialLeavesNothingBehind()
    {
        BuildWindow w(corridor());
        BuildWindow::keys("E; F; F");
        w.pointAt(w.at(400, 560));
        BuildWindow::keys("Return");
        QVERIFY(w.verdict().contains("not a demo"));
        BuildWindow::hold(Qt::Key_Left);
        w.passFrames(30);
        const double x = w.state().shown().run()->path().back().position.x;
        QVERIFY(x > 300 && x < 380);
        BuildWindow::hold(Qt::Key_Left, false);
        w.pointAt(w.at(300, 270));
        BuildWindow::keys("Return");
        w.passFrames(30);
        QVERIFY2(w.verdict().contains("a mine"), qPrintable(w.verdict()));
        BuildWindow::keys("Esc");
        QVERIFY(w.verdict().startsWith("Finished") && !w.document().isModified() && w.takes().isEmpty());
        QCOMPARE(w.state().playhead.frame().value, 2);
        w.pointAt(w.at(12, 300));
        BuildWindow::keys("Return");
        QVERIFY(!w.state().trial.isOn() && w.told().contains("open air"));
    }

    static void addsRenamesAndRemovesRecords()
    {
        const std::string list = "&userdata=\n" + corridor() + "a comment\n";
        BuildWindow w(list);
        w.command("levels.add");
        QCOMPARE(w.find<QListView>("levelList")->currentIndex().row(), 1);
        w.command("levels.rename");
        BuildWindow::type("second#");
        BuildWindow::keys("Return");
        QTRY_VERIFY(w.told().contains("cannot read") && qobject_cast<QLineEdit*>(QApplication::focusWidget()));
        BuildWindow::keys("Backspace; Return");
        QTRY_VERIFY(w.view()->hasFocus());
        w.enter("Author", "me");
        w.enter("Name", "a#b");
        QVERIFY(w.told().contains("cannot read"));
        w.document().chooseRecord(0);
        w.command("levels.remove");
        QCOMPARE(w.document().text(), "&userdata=\na comment\n$second#me##" + blankLevel() + "#\n");
        w.document().history().setIndex(0);
        QCOMPARE(w.document().text(), list);
    }

    static void aDeletedTakeCanBeRestoredAfterTheLevelIsEdited()
    {
        BuildWindow w(corridor());
        BuildWindow::keys("Ctrl+K");
        w.command("takes.delete");
        w.document().setLevelText(room(), "Replace");
        w.acceptNotice("take");
        QCOMPARE(w.state().takes.all().size(), 1U);
    }

    static void takesStayWithAnEditedLevel()
    {
        BuildWindow w(corridor() + room().insert(0, "$Other###"));
        // As the first release filed it: under the start of the SHA-256 of the level's text.
        BuildWindow::keys("Ctrl+K");
        const QDir folder = QFileInfo(w.state().takes.all().at(0).file).dir();
        QCOMPARE(folder.dirName(), "5fabb6cc5262c96d7efb3f88");
        writeFile(folder.filePath("000000-old.json"), R"({"demo": "7:0|0", "name": "Old", "version": 1})");
        w.state().takes.load();
        QStringList names{"Old", "Take 1"};
        QCOMPARE(w.takes(), names);

        BuildWindow::keys("E");
        BuildWindow::drag(w.view(), w.at(300, 300), w.at(240, 564));
        QTRY_VERIFY(w.state().takes.all().at(1).verdict.value_or(Verdict()).outcome == Outcome::Dead);
        w.state().takes.keep(Inputs(3), "Unsaved");
        names += "Unsaved";
        w.document().chooseRecord(1);
        QVERIFY(w.takes().isEmpty());
        BuildWindow::keys("Ctrl+Z");
        QCOMPARE(w.takes(), names);
        BuildWindow::keys("Ctrl+Y");
        w.document().chooseRecord(1);
        BuildWindow::keys("Ctrl+S");
        for (const std::string& text : {w.document().text(), corridor()}) {
            w.open(QString("%1.txt").arg(text.size()), text);
            QCOMPARE(w.takes(), names);
        }
    }
};

QTEST_MAIN(LevelBuildingTest)
#include "level_building_test.moc"
