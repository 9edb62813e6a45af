#include "core/text/files.h"
#include "tests/editor/demo/demo_window.h"
#include "tests/support/virtual_pad.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QPushButton>
#include <QTreeWidget>

using namespace footwork;
using namespace footwork::demo;

namespace {

/// Runs right and jumps the mine, then checks what was copied with the command line.
void finishRoom(DemoWindow& w, const std::function<void()>& right, const std::function<void(bool)>& jump)
{
    DemoWindow::keys("R");
    right();
    w.passFrames(42);
    jump(true);
    w.passFrames(6);
    jump(false);
    w.passFrames(200);
    QVERIFY(!w.state().recorder.isRecording());
    QVERIFY2(w.verdict().startsWith("Finished"), qPrintable(w.verdict()));
    QVERIFY(w.frames().startsWith(QString(42, '2') + "e666662"));

    DemoWindow::keys("Ctrl+Shift+C");
    const QString demo = QApplication::clipboard()->text();
    DemoWindow::keys("Ctrl+Shift+R");
    const QString record = QApplication::clipboard()->text();
    QCOMPARE(record, "$###" + QString::fromStdString(room()) + '#' + demo + '#');
    writeFile(w.path("copied.txt"), record.toStdString());
    QProcess cli;
    cli.start(CLI, {"demo", "verify", w.path("copied.txt")});
    QVERIFY(cli.waitForFinished());
    const QJsonObject result = QJsonDocument::fromJson(cli.readAllStandardOutput()).object();
    QCOMPARE(result["outcome"].toString(), "finished");
    QCOMPARE(result["frames"].toInt(), demo.section(':', 0, 0).toInt());
    QCOMPARE(result["gold"].toInt(), 1);
    QCOMPARE(w.document().history().count(), 1);
}

} // namespace

class DemoRecordingTest : public QObject {
    Q_OBJECT

private slots:
    static void recordsAFinishingRunByKeys()
    {
        DemoWindow w(room());
        finishRoom(
            w, [] { DemoWindow::hold(Qt::Key_Right); }, [](bool isDown) { DemoWindow::hold(Qt::Key_Shift, isDown); });
    }

    static void recordsAFinishingRunByController()
    {
        DemoWindow w(room());
        VirtualPad pad(w.state().controllers);
        QCOMPARE(w.state().controllers.names().size(), 1);
        finishRoom(w, [&] { pad.stick(30'000); }, [&](bool isDown) { pad.button(SDL_CONTROLLER_BUTTON_A, isDown); });
    }

    static void aControllerComesAndGoesWhileRecording()
    {
        DemoWindow w("0:0");
        DemoWindow::keys("R");
        w.passFrames(1);
        {
            VirtualPad pad(w.state().controllers);
            pad.button(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
            w.passFrames(2);
        }
        w.passFrames(2);
        QCOMPARE(w.frames(), "01100");
    }

    static void tapsShorterThanAFrameAreKept()
    {
        DemoWindow w("0:0");
        DemoWindow::keys("R; Z; Left");
        w.passFrames(2);
        DemoWindow::hold(Qt::Key_Z);
        w.passFrames(2);
        DemoWindow::hold(Qt::Key_Z, false);
        DemoWindow::hold(Qt::Key_Z);
        w.passFrames(3);
        QCOMPARE(w.frames(), "d0c40c4");
    }

    static void aTapJustBeforeTheStopIsKept()
    {
        DemoWindow w("0:0");
        QCOMPARE(w.window().currentEditor()->status().at(1), "Next take will overwrite");
        DemoWindow::keys("R");
        w.passFrames(2);
        DemoWindow::keys("Z; Esc");
        QCOMPARE(w.frames(), "00c");
    }

    static void aRepeatThatIsNotMarkedAsOneLeavesNoGap()
    {
        DemoWindow w("0:0");
        const auto send = [](QEvent::Type type, quint64 time) {
            QKeyEvent event(type, Qt::Key_Z, {}, 52, 0, 0);
            event.setTimestamp(time);
            QApplication::sendEvent(QApplication::focusWidget(), &event);
        };
        DemoWindow::keys("R");
        send(QEvent::KeyPress, 100);
        w.passFrames(2);
        send(QEvent::KeyRelease, 150);
        send(QEvent::KeyPress, 150);
        w.passFrames(2);
        send(QEvent::KeyRelease, 200);
        QTRY_VERIFY(w.state().recorder.held() == Input());
        w.passFrames(1);
        QCOMPARE(w.frames(), "c4440");
    }

    static void aControllerStepsTheRecording()
    {
        DemoWindow w("0:0");
        VirtualPad pad(w.state().controllers);
        pad.stick(-30'000);
        DemoWindow::keys("T");
        for (const bool isDown : {true, false, true, false}) {
            pad.button(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, isDown);
        }
        pad.button(SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true);
        QCOMPARE(w.frames(), "1");
    }

    static void slowedDownItRecordsFewerFrames()
    {
        DemoWindow w("0:0");
        w.state().transport.setRate(0.25);
        DemoWindow::keys("R");
        w.passTime(1);
        QCOMPARE(w.document().length().value, 10);
    }

    static void losingFocusReleasesTheKeys()
    {
        DemoWindow w("0:0");
        DemoWindow::keys("R");
        DemoWindow::hold(Qt::Key_Right);
        w.passFrames(2);
        w.roll().setFocus();
        QVERIFY(!w.state().transport.isPlaying());
        DemoWindow::keys("Space");
        w.passFrames(2);
        QCOMPARE(w.frames(), "2200");
    }

    static void stepsRewindsOverwritesAndInserts()
    {
        DemoWindow w("6:1118481");
        DemoWindow::keys("F; F; T");
        DemoWindow::hold(Qt::Key_Right);
        DemoWindow::keys("F; F; F; D; Esc");
        QCOMPARE(w.frames(), "112211");
        DemoWindow::keys("I; T; Z; F; F; Esc");
        QCOMPARE(w.frames(), "1122c011");
        DemoWindow::keys("Ctrl+Z; Ctrl+Z");
        QCOMPARE(w.demo(), "6:1118481");
    }

    static void controlsAreRebound()
    {
        DemoWindow w("0:0");
        VirtualPad pad(w.state().controllers);
        w.command("demo.controls");
        w.find<QPushButton>("bind.1.1")->click();
        pad.button(SDL_CONTROLLER_BUTTON_X, true);
        w.find<QPushButton>("bind.0.4")->click();
        DemoWindow::keys("H; T; Z; F; H; F; Esc");
        QCOMPARE(w.frames(), "1d");
    }

    static void theDemoIsKeptBeforeARecordingWritesOverIt()
    {
        DemoWindow w("$###" + room() + "#4:4369#");
        const Inputs before = w.document().inputs();
        DemoWindow::keys("T; F; F");
        QVERIFY(w.state().recorder.isRecording() && w.document().inputs() != before);
        QCOMPARE(w.state().takes.all().size(), 1U);
        QVERIFY(w.state().takes.all().front().inputs == before && QFile::exists(w.state().takes.all().front().file));
    }

    static void takesAreKeptNamedComparedAndSpliced()
    {
        DemoWindow w("$###" + room() + "#4:4369#");
        DemoWindow::keys("T");
        DemoWindow::hold(Qt::Key_Right);
        DemoWindow::keys("F; F; F; F; Esc");
        auto* list = w.find<QTreeWidget>("takeList");
        QCOMPARE(list->topLevelItemCount(), 2);
        list->topLevelItem(0)->setText(0, "Leftward");
        list->setFocus(Qt::TabFocusReason);
        list->setCurrentItem(list->topLevelItem(0));
        DemoWindow::keys("Space");
        QTRY_COMPARE(w.state().takes.ghosts().size(), 1U);
        QVERIFY(w.state().takes.ghosts().at(0).path.back().position.x < 60);
        list->setCurrentItem(list->topLevelItem(0));
        w.dragInRoll(Key::Left, 1, 2, Qt::ShiftModifier);
        w.command("takes.splice");
        QCOMPARE(w.frames(), "2112");
        w.command("takes.use");
        QCOMPARE(w.frames(), "1111");
        w.command("takes.delete");
        QCOMPARE(w.state().takes.all().size(), 1U);
        w.acceptNotice("take");

        // They follow the level into another file, and one from a later version is reported and left alone.
        const QString future = QFileInfo(w.state().takes.all().at(0).file).dir().filePath("9.json");
        writeFile(future, R"({"version": 2, "demo": "1:1"})");
        w.open("other.txt", room());
        QCOMPARE(w.state().takes.all().size(), 2U);
        QCOMPARE(w.state().takes.all().at(1).name, "Leftward");
        QVERIFY(w.notice("takes").contains("newer"));
        QVERIFY(QFile::exists(future));
    }
};

QTEST_MAIN(DemoRecordingTest)
#include "demo_recording_test.moc"
