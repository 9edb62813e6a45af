#include "editor/theme/stage/caption.h"
#include "tests/editor/theme/theme_window.h"
#include "tests/support/pictures.h"

#include <QDialog>
#include <QPlainTextEdit>

using namespace footwork;
using namespace footwork::theme;

class ToolActionsTest : public QObject {
    Q_OBJECT

private slots:
    static void mergingIsApprovedAndUndone()
    {
        const QByteArray text = "[A]\nLogoX=100\nLogoY=220\nOtherX=1\nOtherY=2\n";
        ThemeWindow w(text);
        w.state().focus.choose("A", "LogoX");
        QString diff;
        w.onDialog([&](QDialog& dialog) {
            diff = dialog.findChild<QPlainTextEdit*>("diff")->toPlainText();
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        w.command("theme.mergeElement");
        QTRY_COMPARE(w.text(), "[A]\nLogoOnCommand=x,100;y,220\nOtherX=1\nOtherY=2\n");
        QCOMPARE(diff, "[A]\n- 2: LogoX=100\n+ 2: LogoOnCommand=x,100;y,220\n- 3: LogoY=220\n");
        w.state().document.history().undo();
        QCOMPARE(w.text(), text);
    }

    static void commandIsRewrittenInPlace()
    {
        ThemeWindow w("[A]\nLogoOnCommand=hidden,1;xoffset,5\n");
        w.state().focus.choose("A", "LogoOnCommand");
        w.onDialog([](QDialog& dialog) { dialog.accept(); });
        w.command("theme.rewrite");
        QCOMPARE(w.line(2), "LogoOnCommand=visible,false;addx,5");
    }

    static void danglingRedirectIsListed()
    {
        ThemeWindow w;
        w.put("default/Graphics/A logo.redir", "A gone");
        w.openTheme("default", "[A]\nLogoOnCommand=x,1\n");
        QTRY_COMPARE(std::ranges::count(w.state().document.problems(), "dangling-redirect", &Diagnostic::code), 1);
    }

    static void redirectOpensAndShowsItsTarget()
    {
        ThemeWindow w;
        writePicture(w.path("default/Graphics/B logo.png"), Qt::red, {8, 8});
        w.openTheme("default", "[A]\n");
        w.open("default/Graphics/A logo.redir", "B log0");
        const auto dangling = [&] {
            return std::ranges::count(w.state().document.problems(), "dangling-redirect", &Diagnostic::code);
        };
        QTRY_COMPARE(dangling(), 1);
        w.state().document.type({5, 6}, "o");
        QTRY_COMPARE(dangling(), 0);
        QCOMPARE(w.scene().actors.at(0).name, "B logo.png");
        QCOMPARE(w.scene().at({}).at(0).pose.state.position[0], 320);
    }

    static void whatIsNoActorIsNotShown()
    {
        ThemeWindow w;
        writePicture(w.path("mine/Graphics/A icon1.png"), Qt::red, {8, 8});
        w.openTheme("mine", "[A]\nIcon1OnCommand=x,1;y,1\nIcon2X=\nIcon2Y=\nIconGainFocusCommand=zoom,2\n"
                            "ShadowLengthX=5\nShadowLengthY=5\nSetX=\nSetY=\nSetOnCommand=x,9;y,9\n");
        w.state().focus.choose("A", "");
        QCOMPARE(w.scene().actors.size(), 4U);
        QCOMPARE(w.state().selection.style().hidden, (std::set<std::size_t>{1, 2}));
    }

    static void baseGroupNamesItsScreen()
    {
        ThemeWindow w("[Base]\nLogoOnCommand=x,1\n[Full]\nFallback=Base\nA=1\nB=1\n");
        w.state().focus.choose("Base", "");
        QTRY_VERIFY(w.editor().findChild<Caption*>()->text().contains("Full builds on"));
    }

    static void secondExportLeavesTheFirstRunning()
    {
        ThemeWindow w("[A]\nLogoOnCommand=x,100;y,100;linear,50;x,500\n");
        w.chooseFile(w.path("out.webm"));
        w.command("theme.export");
        w.command("theme.export");
        QVERIFY(w.notice("export-busy").contains("out.webm"));
    }

    static void boxOnAnotherIsLeftOut()
    {
        ThemeWindow w;
        writePicture(w.path("mine/Graphics/A logo.png"), Qt::red, {8, 8});
        w.openTheme("mine", "[A]\nLogoOnCommand=x,1;y,1\nOneOnCommand=x,100;y,9\nTwoOnCommand=x,120;y,9\n"
                            "FarOnCommand=x,400;y,9\n");
        w.state().focus.choose("A", "");
        QCOMPARE(w.state().selection.style().hidden, std::set<std::size_t>{2});
    }

    static void frameAtThePlayheadIsExported()
    {
        ThemeWindow w("[A]\nLogoOnCommand=x,100;y,100;linear,1;x,500\n");
        QVERIFY(w.scene().length > Seconds(0.5));
        w.state().playhead.parkAt(Seconds(0.5));
        w.chooseFile(w.path("still.png"));
        w.command("theme.exportPicture");
        const QImage still(w.path("still.png"));
        QCOMPARE(still.size(), QSize(640, 480));
        QVERIFY(qGray(still.pixel(300, 80)) > 20 && qGray(still.pixel(100, 80)) == 0);
    }

    static void tweenIsExported()
    {
        ThemeWindow w("[A]\nLogoOnCommand=x,100;y,100;linear,0.1;x,500\n");
        const int frames = qRound(w.scene().length.value * 60) + 1;
        w.chooseFile(w.path("out.png"));
        ThemeWindow::keys("Ctrl+Shift+X");
        QTRY_VERIFY_WITH_TIMEOUT(w.notice("export").startsWith("Exported"), 20'000);
        const QImage first(w.path("out-00000.png"));
        const QImage last(w.path(QString::asprintf("out-%05d.png", frames - 1)));
        QCOMPARE(last.size(), QSize(640, 480));
        QVERIFY(qGray(first.pixel(100, 80)) > 20 && qGray(first.pixel(500, 80)) == 0);
        QVERIFY(qGray(last.pixel(500, 80)) > 20 && qGray(last.pixel(100, 80)) == 0);
        QCOMPARE(QDir(w.path("")).entryList({".footwork*"}, QDir::Dirs | QDir::Hidden), QStringList());
    }
};

QTEST_MAIN(ToolActionsTest)
#include "tool_actions_test.moc"
