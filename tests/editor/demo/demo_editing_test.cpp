#include "core/text/files.h"
#include "editor/demo/level_view.h"
#include "tests/editor/demo/demo_window.h"

#include <QLineEdit>
#include <QListView>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QRandomGenerator>
#include <QToolTip>
#include <QTreeWidget>

using namespace footwork;
using namespace footwork::demo;

namespace {

std::string levelList(const std::string& demo)
{
    return "Caf\xe9 notes\r\n&userdata=\r\n$One#Ann#x#" + room() + "#\r\nA comment\r\n$Two#Bob##" + room() +
           "!99^1.50^mod|bg.png||cat#" + demo + "#\r\n";
}

void editAtRandom(DemoWindow& w, QRandomGenerator& random)
{
    constexpr std::array commands{"Del", "Ins", "Ctrl+X",  "Ctrl+V", "Ctrl+Shift+V", "1",
                                  "2",   "3",   "F; F; F", "Home",   "Esc"};
    w.roll().horizontalScrollBar()->setValue(0);
    if (random.bounded(2) == 0) {
        const int from = random.bounded(40);
        const int to = random.bounded(40);
        const Key key = playedKeys.at(random.bounded(3U));
        w.dragInRoll(key, from, to, random.bounded(4) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
    } else {
        DemoWindow::keys(commands.at(random.bounded(quint32{commands.size()})));
    }
}

} // namespace

class DemoEditingTest : public QObject {
    Q_OBJECT

private slots:
    static void paintsMovesAndResizesPresses()
    {
        DemoWindow w(room());
        w.dragInRoll(Key::Jump, 1, 4);
        QCOMPARE(w.frames(), "0c444");
        w.dragInRoll(Key::Jump, 2, 4);
        QCOMPARE(w.frames(), "000c444");
        DemoWindow::drag(w.roll().viewport(), w.cell(Key::Jump, 6) + QPoint(2, 0), w.cell(Key::Jump, 8));
        QCOMPARE(w.frames(), "000c44444");
        DemoWindow::click(w.roll().viewport(), w.cell(Key::Jump, 5));
        QCOMPARE(w.frames(), "000c40c44");
        QCOMPARE(w.document().history().count(), 4);

        DemoWindow::click(w.roll().viewport(), w.cell(Key::Jump, 0), Qt::ControlModifier);
        QCOMPARE(w.frames(), "800c40c44");
        QVERIFY(w.verdict().contains("no keyboard could play: 1"));
        w.command("edit.mend");
        QCOMPARE(w.frames(), "000c40c44");
    }

    static void thePathFollowsADragAndEscapeTakesItBack()
    {
        DemoWindow w("$###" + room() + "#30:0#");
        const auto* level = w.find<LevelView>("level");
        const QImage before = level->picture();
        QVERIFY2(!before.isNull(), qPrintable(level->failure()));
        DemoWindow::dragTo(w.roll().viewport(), w.cell(Key::Right, 2), w.cell(Key::Right, 25));
        QTRY_VERIFY(level->picture() != before);
        DemoWindow::keys("Esc");
        w.releaseMouse();
        QCOMPARE(w.demo(), "30:0");
        QVERIFY(!w.document().isModified());
    }

    static void cutsCopiesAndPastesFrames()
    {
        DemoWindow w("4:801");
        w.dragInRoll(Key::Left, 0, 1, Qt::ShiftModifier);
        DemoWindow::keys("Ctrl+X");
        QCOMPARE(w.frames(), "30");
        DemoWindow::keys("F; Ctrl+Shift+V");
        QCOMPARE(w.frames(), "3120");
        DemoWindow::keys("Ins; Home; Ctrl+V");
        QCOMPARE(w.frames(), "120120");
    }

    static void badTextStaysAsTypedWithItsPosition()
    {
        DemoWindow w("$###" + room() + "#7:2|0#");
        auto* box = w.find<QPlainTextEdit>("demoString");
        box->setFocus();
        DemoWindow::keys("Ctrl+A");
        DemoWindow::type("3:17");
        QCOMPARE(w.frames(), "110");
        DemoWindow::type("x");
        QCOMPARE(box->toPlainText(), "3:17x");
        QVERIFY(w.find<QLabel>("demoString.error")->text().startsWith("At character 5"));
        QCOMPARE(w.demo(), "3:17");
        DemoWindow::keys("Esc; Ctrl+Z");
        QCOMPARE(box->toPlainText(), "7:2|0");

        w.roll().setFocus();
        DemoWindow::paste("99999999999:1");
        QCOMPARE(box->toPlainText(), "99999999999:1");
        QCOMPARE(w.demo(), "7:2|0");
        const auto complains = [&w] { return w.window().currentEditor()->status().join(' ').contains("has an error"); };
        w.command("demo.copyDemo");
        QVERIFY(complains());
        DemoWindow::keys("Esc");
        QVERIFY(!complains());

        const std::string shortLevel = "$Short###" + room().substr(1) + "#";
        w.open("short.txt", shortLevel);
        QCOMPARE(w.document().problems().at(0).line, 1);
        QVERIFY(!w.document().run());
        QCOMPARE(w.document().text(), shortLevel);
    }

    static void anOpenMenuKeepsTheKeys()
    {
        DemoWindow w("4:801");
        const auto press = [&w](Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
            QTest::keyClick(w.window().windowHandle(), key, modifiers);
        };
        press(Qt::Key_F, Qt::AltModifier);
        QVERIFY(QApplication::activePopupWidget());
        for (const Qt::Key key : {Qt::Key_Delete, Qt::Key_1, Qt::Key_Right}) {
            press(key);
        }
        QCOMPARE(w.demo(), "4:801");
        QCOMPARE(w.state().playhead.frame().value, 0);
        QVERIFY(QApplication::activePopupWidget());
        press(Qt::Key_Escape);
        press(Qt::Key_Escape);
        press(Qt::Key_Delete);
        QCOMPARE(w.frames(), "230");
    }

    static void badTextIsNeverDroppedUnasked()
    {
        DemoWindow w(levelList("1:1"));
        auto* box = w.find<QPlainTextEdit>("demoString");
        box->setFocus();
        DemoWindow::type("x");
        QVERIFY(w.document().isModified());
        DemoWindow::keys("Esc");
        QVERIFY(!w.document().isModified());
        DemoWindow::type("x");
        w.document().chooseRecord(1);
        QCOMPARE(box->toPlainText(), "1:1");
        w.document().chooseRecord(0);
        w.roll().setFocus();
        DemoWindow::keys("T; F; Esc");
        QCOMPARE(w.frames(), "0");
        QCOMPARE(box->toPlainText(), "x");
        w.answer("Save");
        DemoWindow::keys("Ctrl+W");
        QVERIFY(w.window().currentEditor());
        QVERIFY(w.notice("pending").contains("not saved: Demo string of “One”"));
    }

    static void thePlaceAndBadTextFollowTheirLevelsThroughAnotherVersion()
    {
        const auto record = [](const std::string& name, const std::string& more) {
            return '$' + name + "###" + room() + more + "#\n";
        };
        DemoWindow w(record("A", "") + record("B", "!0^50,50") + record("C", "!0^60,60"));
        auto* box = w.find<QPlainTextEdit>("demoString");
        w.document().chooseRecord(1);
        box->setFocus();
        DemoWindow::type("x");
        w.document().chooseRecord(2);
        // A is gone, C has a new name and is first, and B has another level.
        w.document().restore({DemoDocument::format, record("See", "!0^60,60") + record("New", "!0^70,70") +
                                                        record("Newer", "!0^80,80") + record("B", "!0^90,90")},
                             "Load");
        QCOMPARE(w.document().field(RecordField::Name), "See");
        for (const std::size_t index : {1U, 2U, 3U}) {
            w.document().chooseRecord(index);
            QCOMPARE(box->toPlainText(), index == 3 ? "x" : "");
        }
        w.document().history().undo();
        QCOMPARE(w.document().field(RecordField::Name) + box->toPlainText(), "Bx");
    }

    static void correctedTextDoesNotUndoALaterEditUnasked()
    {
        DemoWindow w(room());
        w.showPanel("levelText");
        w.find<QPlainTextEdit>("levelText")->setFocus();
        DemoWindow::keys("Ctrl+Home; 1");
        w.document().setLevelText(room() + "!0^50,50", "Add gold");
        w.window().currentEditor()->takeUp(w.window().currentEditor()->workInHand());
        DemoWindow::keys("Ctrl+Home; Del");
        QCOMPARE(w.document().levelText(), room() + "!0^50,50");
        QVERIFY(w.find<QLabel>("levelText.error")->text().contains("older than your last change"));
        DemoWindow::keys("Return");
        QCOMPARE(w.document().levelText(), room());
        QVERIFY(w.find<QLabel>("levelText.error")->isHidden());
    }

    static void badTextStillCountsAsUnsavedAfterTheFileIsLoadedAgain()
    {
        DemoWindow w(levelList("1:1"));
        w.find<QPlainTextEdit>("demoString")->setFocus();
        DemoWindow::type("x");
        w.put("level.txt", levelList("2:1"));
        w.document().loadFromDisk();
        QVERIFY(w.document().isModified());
        DemoWindow::keys("Esc");
        QVERIFY(!w.document().isModified());
    }

    static void theProblemsOfEveryLevelAreListedAndLeadToIt()
    {
        DemoWindow w("$A###" + room() + "#\n$B###" + room() + "#\n$C###0|5^1,1#\n");
        QTRY_COMPARE(w.document().problems().size(), 1U);
        const Diagnostic problem = w.document().problems().at(0);
        QVERIFY(problem.line == 3 && problem.message.startsWith("In “C”: "));
        w.command("levels.remove");
        QTRY_VERIFY(w.document().problems().size() == 1 && w.document().problems().at(0).line == 2);
        w.window().currentEditor()->showProblem(Diagnostic(w.document().problems().at(0)));
        QCOMPARE(w.document().field(RecordField::Name), "C");
        QVERIFY(w.find<QPlainTextEdit>("levelText")->hasFocus());
    }

    static void confirmationsMoveNothingAndSelectionsEnd()
    {
        DemoWindow w("4:801");
        const QPoint place = w.roll().mapToGlobal(QPoint());
        DemoWindow::keys("Ctrl+Shift+C");
        QVERIFY(w.window().currentEditor()->status().back().startsWith("Copied"));
        QCOMPARE(w.roll().mapToGlobal(QPoint()), place);
        for (const char* key : {"Ctrl+Z", "Esc"}) {
            DemoWindow::keys("Ctrl+Shift+V");
            QVERIFY(!w.state().selection.range().empty());
            DemoWindow::keys(key);
            QVERIFY(w.state().selection.range().empty());
        }
    }

    static void takesAreClearAndLeaveTheKeyboard()
    {
        DemoWindow w("$###" + room() + "#4:4369#");
        DemoWindow::keys("T; F; F; Esc");
        auto* list = w.find<QTreeWidget>("takeList");
        QTreeWidgetItem* take = list->topLevelItem(1);
        QCOMPARE(take->text(0), "Take 1");
        QTRY_COMPARE(take->text(1), "unfinished");
        DemoWindow::click(list->viewport(), list->visualItemRect(take).center());
        DemoWindow::keys("Home");
        QCOMPARE(w.state().playhead.frame().value, 0);
        list->editItem(take);
        DemoWindow::keys("A; Return; End");
        QCOMPARE(take->text(0), "a");
        QCOMPARE(w.state().playhead.frame().value, 4);
        w.command("takes.splice");
        QVERIFY(w.window().currentEditor()->status().back().startsWith("Nothing to splice"));
    }

    static void pointingAtANumberExplainsIt()
    {
        DemoWindow w("14:0|18247202|0");
        auto* box = w.find<QPlainTextEdit>("demoString");
        QTextCursor cursor = box->textCursor();
        cursor.setPosition(8);
        DemoWindow::hover(box->viewport(), box->cursorRect(cursor).center());
        QVERIFY(QToolTip::text().contains(">3584<"));
        QVERIFY(QToolTip::text().contains(">18247202<"));
    }

    static void aSaveKeepsEveryOtherByte()
    {
        DemoWindow w(levelList("14: 268435458|002"));
        DemoWindow::keys("Ctrl+F");
        DemoWindow::type("demo bob two");
        QCOMPARE(w.find<QListView>("levelList")->model()->rowCount(), 1);
        DemoWindow::keys("Return; F; F; F; F; F; F; F; 1; Ctrl+S");
        QCOMPARE(w.bytesOf("level.txt").toStdString(), levelList("14: 268435458|3"));
    }

    static void aLevelThatTheSearchHidesCannotBeRemoved()
    {
        const std::string list = "$First###" + room() + "#\n$Second###" + room() + "#\n";
        DemoWindow w(list);
        DemoWindow::keys("Ctrl+F");
        DemoWindow::type("second");
        QVERIFY(!w.window().findChild<QAction*>("levels.remove")->isEnabled());
        DemoWindow::keys("Down");
        w.command("levels.remove");
        QCOMPARE(w.document().text(), "$First###" + room() + "#\n");
        DemoWindow::keys("Ctrl+Z");
        QCOMPARE(w.document().text(), list);
    }

    static void undoReachesTheDocumentFromAFieldWithNothingTyped()
    {
        DemoWindow w("4:801");
        DemoWindow::keys("1; Ctrl+F");
        QVERIFY(w.document().isModified());
        DemoWindow::type("x");
        DemoWindow::keys("Ctrl+Z");
        QVERIFY(w.document().isModified());
        DemoWindow::keys("Ctrl+Z");
        QVERIFY(!w.document().isModified() && w.find<QLineEdit>("levelSearch")->hasFocus());
    }

    static void pastesLevelsAndRecords()
    {
        DemoWindow w;
        w.command("file.newDemo");
        DemoWindow::paste(" 7:2|0\n");
        DemoWindow::paste(QString::fromStdString(room()));
        QCOMPARE(w.document().text(), "$###" + room() + "#7:2|0#");
        QVERIFY(w.document().run());
        const Editor* first = w.window().currentEditor();
        DemoWindow::paste(QString::fromStdString("$Other###" + room() + "#1:1#"));
        QVERIFY(w.window().currentEditor() != first);
        QVERIFY(w.document().isNew());
        QCOMPARE(w.frames(), "1");
    }

    static void anEmptyListGetsItsFirstRecord()
    {
        DemoWindow w("&userdata=\n");
        DemoWindow::keys("2");
        DemoWindow::paste(QString::fromStdString(room()));
        QCOMPARE(w.document().text(), "&userdata=\n$###" + room() + "#1:2#");
    }

    static void offersIdleFramesToAShortDemo()
    {
        DemoWindow w("$###" + airTiles() + "|5^60,500!11^60,564,60,520#2:0#");
        QVERIFY(w.verdict().startsWith("Unfinished"));
        QTest::mouseClick(w.find<QPushButton>("verdict.offer"), Qt::LeftButton);
        QVERIFY(w.verdict().startsWith("Finished"));
        QCOMPARE(w.document().run()->verdict().frame.value, w.document().length().value);
    }

    static void libtasInputGoesOutAndComesBack()
    {
        DemoWindow w("14:0|18247202|0");
        w.chooseFile(w.path("inputs"));
        w.command("file.exportLibtas");
        w.open("empty.txt", "");
        w.chooseFile(w.path("inputs"));
        w.command("file.importLibtas");
        QCOMPARE(w.demo(), "14:0|18247202|0");
    }

    static void theSamplesFinishAndRender()
    {
        DemoWindow w;
        w.command("file.sampleLevels");
        QCOMPARE(w.document().records().size(), 3U);
        for (std::size_t index = 0; index < 3; ++index) {
            w.document().chooseRecord(index);
            QVERIFY(w.verdict().startsWith("Finished"));
        }
        const auto picture = [&](const std::string& text) {
            QProcess cli;
            cli.start(CLI, {"demo", "render", "-", "--size", "396x300", "--out", w.path("run.png")});
            cli.write(QByteArray::fromStdString(text));
            cli.closeWriteChannel();
            return cli.waitForFinished() && cli.exitCode() == 0 ? QImage(w.path("run.png")) : QImage();
        };
        const std::string level(w.document().levelText());
        const QImage withPath = picture("$###" + level + '#' + w.demo().toStdString() + '#');
        QCOMPARE(withPath.size(), QSize(396, 300));
        QCOMPARE(picture(level).size(), withPath.size());
        QVERIFY(picture(level) != withPath);
        QVERIFY(picture(level.substr(1)).isNull());
    }

    static void oddObjectsAreDrawnAndPlayed()
    {
        DemoWindow w("$###" + room() +
                     "!0^NaN,5!6^1e300,36,NaN,1,1,NaN!2^99,99,0,0!9^NaN,9,0,0,-5,1e9,1,0,0!5^NaN,1e99#50:2#");
        DemoWindow::keys("H; +; +; End; Home");
        QVERIFY(!w.find<LevelView>("level")->picture().isNull());
    }

    static void staysUsableWhileASlowRunIsWorkedOut()
    {
        // Minutes of work: the gold is beside the ninja, and just out of its reach.
        std::string level = room();
        for (int gold = 0; gold < 19'000; ++gold) {
            level += "!0^80,550";
        }
        DemoWindow w("$###" + level + '#' + writeDemo(Inputs(mostFrames)) + '#');
        QVERIFY2(w.document().isReplaying() && w.verdict().startsWith("Working out"), qPrintable(w.verdict()));
        const Frame reached = w.document().run()->verdict().frame;
        QTRY_VERIFY(w.document().run()->verdict().frame > reached);
        DemoWindow::keys("End; R");
        QVERIFY(w.state().playhead.frame() == Frame(mostFrames) && !w.state().recorder.isRecording());

        w.document().setInputs(Inputs(2000, Input().with(Key::Left)), {});
        QTRY_VERIFY_WITH_TIMEOUT(w.verdict().startsWith("Unfinished at frame 2000"), 30'000);
    }

    static void showsALongStringBeforeItIsTypedIn()
    {
        DemoWindow w("$###" + room() + '#' + writeDemo(Inputs(20'000)) + '#');
        auto* box = w.find<QPlainTextEdit>("demoString");
        QTRY_COMPARE(box->toPlainText(), w.demo());
        DemoWindow::keys("1");
        box->setFocus();
        QVERIFY(w.demo().startsWith("20000:1|") && box->toPlainText() == w.demo() && !box->isReadOnly());
    }

    static void randomEditsUndoSaveAndStayPlayable()
    {
        for (quint32 seed = 1; seed <= 3; ++seed) {
            QRandomGenerator random(seed);
            const std::string original = levelList("20:002| 35791394");
            DemoWindow w(original);
            w.document().chooseRecord(1);
            w.dragInRoll(Key::Left, 3, 9, Qt::ShiftModifier);
            DemoWindow::keys("Ctrl+C");
            for (int step = 0; step < 60; ++step) {
                editAtRandom(w, random);
                QVERIFY(unplayableFrames(w.document().inputs()).empty());
            }
            DemoWindow::keys("Ctrl+S");
            DemoDocument loaded("loaded.txt", readFile(w.path("level.txt")), false);
            loaded.chooseRecord(1);
            QVERIFY(loaded.inputs() == w.document().inputs());
            QVERIFY(loaded.run()->path() == w.document().run()->path());
            QVERIFY(w.document().history().count() > 10);
            w.document().history().setIndex(0);
            QCOMPARE(w.document().text(), original);
        }
    }
};

QTEST_MAIN(DemoEditingTest)
#include "demo_editing_test.moc"
