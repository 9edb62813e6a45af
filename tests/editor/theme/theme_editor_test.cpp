#include "editor/theme/assistant.h"
#include "editor/theme/stage/choice_strip.h"
#include "tests/editor/theme/theme_window.h"

#include <QClipboard>
#include <QDockWidget>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QRandomGenerator>
#include <QTextBlock>
#include <QTreeWidget>

using namespace footwork;
using namespace footwork::theme;

namespace {

constexpr const char* logo = "[Title]\r\nFallback=\"Base\"\r\nLogoX=SCREEN_CENTER_X+40\r\nLogoY=240\r\n"
                             "LogoOffCommand=linear,0.25;addy,50\r\nLogoOnCommand=linear,0.5;addx,10\r\n";

QStringList completions(ThemeWindow& w, const QString& line)
{
    QStringList words;
    for (const Completion& item :
         assistantFor(w.state().document).completions({5, static_cast<int>(line.size()), line}).items) {
        words += item.text;
    }
    return words;
}

} // namespace

class ThemeEditorTest : public QObject {
    Q_OBJECT

private slots:
    static void previewsAsYouType()
    {
        ThemeWindow w(logo);
        QCOMPARE(w.endX(), 477);
        ThemeWindow::type("0");
        QCOMPARE(w.endX(), 567);
        for (const char* half : {";lin", "ear,1;x,SCREEN_"}) {
            ThemeWindow::type(half);
            w.catchUp();
            QVERIFY(!w.state().rehearsal.holdReason().isEmpty());
            QCOMPARE(w.endX(), 567);
        }
        ThemeWindow::type("WIDTH");
        QCOMPARE(w.endX(), 854);
        ThemeWindow::keys("Escape; Ctrl+Z");
        QCOMPARE(w.text(), logo);
    }

    static void playsStepsAndScrubs()
    {
        ThemeWindow w(logo);
        w.passTime(0.25);
        QCOMPARE(w.state().playhead.time(), Seconds(0.25));
        w.passTime(1);
        QVERIFY(!w.editor().transport().isPlaying());
        ThemeWindow::keys("Ctrl+,");
        QCOMPARE(std::lround(w.state().playhead.time().value * 60), 29);
        ThemeWindow::keys("Up");
        QCOMPARE(w.state().rehearsal.commands(), std::vector<std::string>{"Off"});
        ThemeWindow::keys("F8");
        QCOMPARE(w.scene().actors.front().take->steps().size(), 2U);
        ThemeWindow::click(w.timeline(), QPoint(static_cast<int>(w.timeline()->parts().axis.pixelOf(0.4)), 4));
        QVERIFY(std::abs(w.state().playhead.time().value - 0.4) < 0.01);
    }

    static void dragsChangeTheText()
    {
        ThemeWindow w(logo);
        w.settle();
        ThemeWindow::drag(w.view(), w.at(477, 240), w.at(577, 240));
        QVERIFY2(w.line(3).startsWith("LogoX=SCREEN_CENTER_X+1") && std::abs(w.endX() - 577) <= 2, w.line(3));
        QCOMPARE(w.line(4), "LogoY=240");

        Grips grips = w.grips();
        ThemeWindow::drag(w.view(), grips.outline[2].toPoint(), (grips.outline[2] * 2 - grips.anchor).toPoint());
        QVERIFY(std::abs(w.stateAt({}).zoom[0] - 2) < 0.1);
        grips = w.grips();
        ThemeWindow::drag(w.view(), grips.knob.toPoint(), (grips.anchor + QPointF(80, 0)).toPoint());
        QVERIFY(std::abs(w.stateAt({}).rotation[2] - 90) <= 2);

        QCOMPARE(w.code()->text(), QString(w.text()));
        ThemeWindow::keys("Ctrl+Z; Ctrl+Z; Ctrl+Z");
        QCOMPARE(w.code()->text(), logo);
    }

    static void escapeAbandonsADrag()
    {
        ThemeWindow w(logo);
        w.settle();
        const QPoint from = w.grips().anchor.toPoint();
        ThemeWindow::dragTo(w.view(), from, from + QPoint(30, 30));
        QVERIFY(w.text() != logo);
        ThemeWindow::keys("Escape");
        w.releaseMouse();
        QCOMPARE(w.text(), logo);
        QVERIFY(!w.state().document.isModified());
    }

    static void timelineRetimesAndChangesCurves()
    {
        ThemeWindow w(logo);
        const TimelineLayout parts = w.timeline()->parts();
        const auto at = [&](double time) {
            return QPointF(parts.axis.pixelOf(time), parts.tracks.front().blocks.center().y()).toPoint();
        };
        ThemeWindow::drag(w.timeline(), at(0.5), at(0.3));
        QCOMPARE(w.line(6), "LogoOnCommand=linear,0.3;addx,10");
        w.catchUp();
        QTest::mouseDClick(w.timeline(), Qt::LeftButton, {}, at(0.1));
        auto* menu = w.timeline()->findChild<QMenu*>();
        QVERIFY(menu);
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(3)).center());
        QCOMPARE(w.line(6), "LogoOnCommand=spring,0.3;addx,10");
    }

    static void anEdgePressedWhileThePictureIsBehindStillRetimes()
    {
        ThemeWindow w(logo);
        const TimelineLayout parts = w.timeline()->parts();
        const auto send = [&](QEvent::Type type, double time) {
            const QPointF at(parts.axis.pixelOf(time), parts.tracks.front().blocks.center().y());
            QMouseEvent event(type, at, w.timeline()->mapToGlobal(at), Qt::LeftButton, Qt::LeftButton, {});
            QCoreApplication::sendEvent(w.timeline(), &event);
        };
        // With no turn of the event loop between them.
        w.state().document.reload();
        QVERIFY(w.state().rehearsal.isBusy());
        send(QEvent::MouseButtonPress, 0.5);
        w.catchUp();
        send(QEvent::MouseMove, 0.3);
        send(QEvent::MouseButtonRelease, 0.3);
        QCOMPARE(w.line(6), "LogoOnCommand=linear,0.3;addx,10");
    }

    static void followsAndOverridesInheritedValues()
    {
        ThemeWindow w;
        w.put("_fallback/metrics.ini", "[Base]\nTimer=30\n");
        w.openTheme("mine", logo);
        w.state().focus.choose("Title", "Timer");
        QVERIFY(w.window().findChild<QLabel*>("valueSource")->text().contains("[Base] of the theme “_fallback”"));
        ThemeWindow::keys("F12");
        QCOMPARE(w.state().document.path(), w.path("_fallback/metrics.ini"));
        QCOMPARE(w.code()->cursorPlace().line, 1);
        QVERIFY(w.notice("fallback").contains("part of _fallback"));
        w.window().open(w.path("mine"));
        ThemeWindow::keys("Ctrl+Shift+O");
        ThemeWindow::type("45");
        QCOMPARE(w.text(), QByteArray(logo) + "Timer=45\r\n");
    }

    static void movingAnInheritedElementOverridesIt()
    {
        const QByteArray base = "[Base]\nTimerX=100\nTimerY=200\n";
        ThemeWindow w("[Title]\nFallback='Base'\n" + base);
        w.state().focus.choose("Title", "TimerX");
        w.settle();
        ThemeWindow::click(w.view(), w.grips().anchor.toPoint());
        ThemeWindow::keys("Right; Ctrl+Right");
        QTRY_COMPARE(w.text(), "[Title]\nFallback='Base'\nTimerX=111\n" + base);
    }

    static void editsAndStepsThroughChoices()
    {
        ThemeWindow w("[ScreenSelectMaxType2]\nChoicesType=1\nChoices=Easy,Hard,Oni\n");
        ThemeWindow::keys("Ctrl+Shift+C; Down; Ctrl+Up; Insert");
        QCOMPARE(w.line(3), "Choices=Hard,beginner,Easy,Oni");
        auto* strip = w.editor().findChild<ChoiceStrip*>();
        ThemeWindow::click(strip, strip->cards().at(2).center().toPoint());
        ThemeWindow::keys("Right; Right");
        QCOMPARE(w.state().choices.current()->meaning, "oni · medium");
        w.window().findChild<QWidget*>("choiceLevel")->setFocus();
        ThemeWindow::keys("Ctrl+A");
        ThemeWindow::type("Rave");
        ThemeWindow::keys("Return");
        QVERIFY(w.window().findChild<QLabel*>("choiceAdvice")->text().contains("“Rave” is no difficulty"));
        QTRY_COMPARE(w.state().document.problems().size(), 1U);
        ThemeWindow::keys("Delete");
        QCOMPARE(w.line(3), "Choices=Hard,beginner,Easy");
    }

    static void keepsTheFormOfAPickedColour()
    {
        ThemeWindow w("[A]\nACommand=glow,#FF0000;diffuse,1,1,1,1");
        emit w.code()->colourPicked({34, 41}, QColor(0, 255, 0));
        emit w.code()->colourPicked({18, 25}, QColor(0, 0, 255, 128));
        QCOMPARE(w.line(2), "ACommand=glow,#0000FF80;diffuse,0,1,0,1");
    }

    static void offersUtf8ForACharacterThatTheFileLacks()
    {
        const QByteArray original = "[A]\n// Le caf\xE9 de la soci\xE9t\xE9 est ferm\xE9\n";
        ThemeWindow w(original);
        QApplication::clipboard()->setText("ソ");
        ThemeWindow::keys("Ctrl+End; Ctrl+V");
        QCOMPARE(w.text(), original);
        QCOMPARE(w.code()->text(), QString::fromLatin1(original));
        w.acceptNotice("edit");
        w.code()->setFocus();
        ThemeWindow::keys("Ctrl+End; Ctrl+V");
        QCOMPARE(w.text(), (QString::fromLatin1(original) + "ソ").toUtf8());
        ThemeWindow::keys("Ctrl+Z; Ctrl+Z");
        QCOMPARE(w.text(), original);
    }

    static void goesToAMetricByName()
    {
        ThemeWindow w(logo);
        ThemeWindow::keys("Ctrl+G");
        ThemeWindow::type("title logoy");
        ThemeWindow::keys("Return");
        QCOMPARE(w.code()->cursorPlace().text, "LogoY=240");
        QVERIFY(w.code()->hasFocus());
    }

    static void goesToAnInheritedMetricAndStaysWhenNoneMatches()
    {
        ThemeWindow w("[Base]\nTimer=30\n[Title]\nFallback=\"Base\"\n");
        ThemeWindow::keys("Ctrl+G");
        ThemeWindow::type("title timex");
        ThemeWindow::keys("Return; Backspace; R; Return");
        QCOMPARE(w.state().focus.group() + ' ' + w.state().focus.metric(), "Title Timer");
        QVERIFY(!w.state().document.isModified());
    }

    static void theKeyboardGoesFromTheTextToThePreviewAndTheTimeline()
    {
        const ThemeWindow w(logo);
        for (const char* area : {"footwork::theme::ActorView", "footwork::theme::TweenTimeline"}) {
            ThemeWindow::keys("Ctrl+F6");
            QVERIFY2(QApplication::focusWidget()->inherits(area), area);
        }
    }

    static void goesToTheClosestName()
    {
        ThemeWindow w("[Title]\nLogoHomeOnCommand=x,1\nLogoOnCommand=x,2\nK=1");
        ThemeWindow::keys("Ctrl+G");
        ThemeWindow::type("title logo on");
        ThemeWindow::keys("Return");
        QCOMPARE(w.code()->cursorPlace().text, "LogoOnCommand=x,2");
    }

    static void completesCommasAndChoices()
    {
        ThemeWindow w("[A]\nAOnCommand=x,1");
        ThemeWindow::keys("Ctrl+End");
        for (const char* typed : {";dec", "0.5;horizalign,", ";stopeff"}) {
            ThemeWindow::type(typed);
            ThemeWindow::keys("Return");
        }
        QCOMPARE(w.text(), "[A]\nAOnCommand=x,1;decelerate,0.5;horizalign,left;stopeffect");
    }

    static void wrapsAtSeparators()
    {
        const QByteArray line = "AOnCommand=" + QByteArray("zoomy,0.3;diffusealpha,0.125;").repeated(20) + "// " +
                                QByteArray("several words ").repeated(30);
        ThemeWindow w("[A]\n" + line);
        w.code()->viewport()->repaint();
        const QTextLayout* layout = w.code()->document()->lastBlock().layout();
        QVERIFY(layout->lineCount() > 4);
        for (int row = 1; row < layout->lineCount(); ++row) {
            QVERIFY(QByteArray(" ;,").contains(line[layout->lineAt(row).textStart() - 1]));
        }
    }

    static void tellsEqualNamesApart()
    {
        ThemeWindow w;
        w.openTheme("old/default", logo);
        ThemeEditor& first = w.editor();
        w.openTheme("new/default", logo);
        QCOMPARE(first.document().label(), "old/default/metrics.ini");
        QCOMPARE(w.state().document.label(), "new/default/metrics.ini");
        QCOMPARE(w.window().windowHandle()->title(), "metrics.ini - Footwork");
        w.window().closeEditor(&first);
        QCOMPARE(w.state().document.label(), "default/metrics.ini");
    }

    static void fitsANarrowWindow()
    {
        ThemeWindow w("[A]\n" + QByteArray("Long").repeated(40) + "OnCommand=x,1");
        ThemeWindow::keys("Ctrl+End");
        w.settle();
        QVERIFY(w.window().findChild<QLabel*>("valueName")->text().contains(u'…'));
        QVERIFY(QRectF(w.view()->rect()).adjusted(8, 28, -8, -8).contains(w.view()->screenRect()));
    }

    static void reportsAndFixesProblems()
    {
        ThemeWindow w("[A]\nAOnCommand=x,1; y,2\n");
        QTRY_COMPARE(w.state().document.problems().size(), 1U);
        ThemeWindow::click(w.window().findChild<QWidget*>("status.problems"));
        auto* list = w.window().findChild<QDockWidget*>("problems")->findChild<QTreeWidget*>();
        ThemeWindow::click(list->viewport(), list->visualRect(list->model()->index(0, 1)).center());
        QCOMPARE(w.code()->cursorPlace().line, 1);
        ThemeWindow::click(list->viewport(), list->visualRect(list->model()->index(0, 2)).center());
        QCOMPARE(w.line(2), "AOnCommand=x,1;y,2");
        QTRY_VERIFY(w.state().document.problems().empty());
    }

    static void offersCompletionsHelpAndSwatches()
    {
        ThemeWindow w(logo);
        QVERIFY(completions(w, "LogoOnCommand=x,1;bo").contains("bounceend"));
        QVERIFY(completions(w, "LogoOnCommand=horizalign,").contains("\"left\""));
        QVERIFY(completions(w, "LogoOnCommand=playcommand,\"").contains("Off"));
        QVERIFY(completions(w, "LogoX=SCR").contains("SCREEN_WIDTH"));
        QVERIFY(completions(w, "LogoX=12").isEmpty());
        const CodeAssistant assistant = assistantFor(w.state().document);
        QVERIFY(assistant.help({0, 12, "ACommand=zoomto,1,2"}).startsWith("zoomto,width,height"));
        const auto swatches =
            assistant.swatches({0, 0, "ACommand=glow,1,0,0,1;stretchto,0,0,1,1;diffuse,color('#00FF00')"});
        QCOMPARE(swatches.size(), 2U);
        QCOMPARE(swatches[0].colour, QColor(Qt::red));
        QCOMPARE(swatches[1].colour, QColor(Qt::green));
    }

    static void remembersChoicesOutsideTheTheme()
    {
        ThemeWindow w(logo);
        w.onDialog([](QDialog& dialog) {
            dynamic_cast<QInputDialog&>(dialog).setTextValue("Hello");
            dialog.accept();
        });
        w.command("theme.showText");
        w.command("theme.itg");
        w.window().closeEditor(&w.editor());
        w.window().open(w.path("mine"));
        QCOMPARE(w.state().document.dialect(), Dialect::Itg);
        QCOMPARE(w.scene().actors.front().art->text, "Hello");
        QCOMPARE(QDir(w.path("mine")).entryList(QDir::Files | QDir::Hidden), QStringList("metrics.ini"));
    }

    static void samplesPlayWithoutProblems()
    {
        for (const char* id : {"file.sampleTheme", "file.scratchPad"}) {
            ThemeWindow w;
            w.command(id);
            w.settle();
            QVERIFY(!w.state().selection.take()->steps().empty());
            QVERIFY(std::ranges::all_of(w.scene().problems,
                                        [](const Diagnostic& p) { return p.severity == Severity::Note; }));
            QVERIFY(Reviewer().review(*w.state().document.theme()).empty());
            const QImage& picture = w.view()->picture();
            const QPoint centre = (w.grips().anchor - w.view()->screenRect().topLeft()).toPoint();
            QVERIFY(picture.pixel(centre) != picture.pixel(0, 0));
        }
    }

    static void undoRestoresAndSavesKeepBytes()
    {
        const QByteArray original = "[A]\r\n// caf\xE9 cr\xE8me\nAX=1\r\nAY=2\rAOnCommand=linear,1;x,5\n\x81\x9D";
        ThemeWindow w(original);
        QRandomGenerator random(4);
        const std::array keys{"Left",   "Up", "Down", "End",        "Backspace", "Delete",
                              "Return", "1",  "X",    "Shift+Left", "Ctrl+Z",    "Ctrl+Y"};
        for (int round = 0; round < 300; ++round) {
            ThemeWindow::keys(keys.at(random.bounded(static_cast<quint32>(keys.size()))));
            QCOMPARE(w.code()->text(), w.state().document.decoded().text());
        }
        w.command("file.save");
        QCOMPARE(w.bytesOf("mine/metrics.ini"), w.text());
        w.state().document.history().setIndex(0);
        w.command("file.save");
        QCOMPARE(w.bytesOf("mine/metrics.ini"), original);
    }
};

QTEST_MAIN(ThemeEditorTest)
#include "theme_editor_test.moc"
