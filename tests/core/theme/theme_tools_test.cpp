#include "core/theme/checks/folder_checks.h"
#include "core/theme/commands/translation.h"
#include "core/theme/edits/position_merging.h"
#include "core/theme/review.h"
#include "tests/core/theme/themes.h"
#include "tests/support/scratch_folder.h"

#include <QTest>

using namespace footwork;
using namespace footwork::theme;

namespace {

Dialect dialectOf(const QString& id)
{
    return dialectWithId(id).value_or(Dialect::Sm5);
}

/// Each as `code:line`, without the notes.
QString describe(const std::vector<Diagnostic>& problems)
{
    QStringList parts;
    for (const Diagnostic& problem : problems) {
        if (problem.severity != Severity::Note) {
            parts += problem.code + ':' + QString::number(problem.line);
        }
    }
    return parts.join(' ');
}

Theme themeIn(const ScratchFolder& themes, const QString& name)
{
    return Theme(loadMetrics(themes.filePath(name + "/metrics.ini"), Dialect::Sm5));
}

} // namespace

class ThemeToolsTest : public QObject {
    Q_OBJECT

private slots:
    static void faultsAreFoundAndFixed_data()
    {
        QTest::addColumn<QString>("dialect");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("problems");
        QTest::addColumn<QString>("fixed");
        const auto row = [](const char* name, const char* dialect, const char* text, const char* problems,
                            const char* fixed = "") { QTest::newRow(name) << dialect << text << problems << fixed; };
        row("sound", "sm39", "[A]\nX=1 // harmless\nX=1 // harmless\n#old=1\nURL=http://a\n", "");
        row("space after ;", "sm39", "[A]\nOnCommand=x,1; y,2\n", "unknown-command:2", "[A]\nOnCommand=x,1;y,2\n");
        row("header", "sm39", "[A]\n[B] \nX=1\n", "not-a-header:2", "[A]\n[B]\nX=1\n");
        row("duplicate", "itg", "[A]\nX=1\n[B]\nX=2\n[A]\nX=3\n", "duplicate-key:2");
        row("padded key", "itg", "[A]\nX =1\n", "padded-key:2", "[A]\nX=1\n");
        row("comment in commands", "sm39", "[A]\nOnCommand=x,1 // a; b\n", "comment-in-value:2",
            "[A]\n// a; b\nOnCommand=x,1\n");
        row("comment in Lua", "sm5", "[A]\nOnCommand=x,1 -- a\n", "comment-in-value:2", "[A]\n-- a\nOnCommand=x,1\n");
        row("comment in text", "sm39", "[A]\nText=Hi // a\n", "comment-in-value:2", "[A]\n// a\nText=Hi\n");
        row("comment over a join", "sm5", "[A]\nN=1 -- a\\\n+2\n", "comment-in-value:2");
        row("continued comment", "sm5", "[A]\n# a\\\nN=1\n", "swallowed-line:3", "[A]\n# a\nN=1\n");
        row("unquoted fallback", "sm5", "[A]\n[B]\nFallback=A\n", "unquoted-fallback:3", "[A]\n[B]\nFallback=\"A\"\n");
        row("circle", "itg", "[A]\nFallback=B\n[B]\nFallback=A\n[C]\nFallback=A\n",
            "circular-fallback:2 circular-fallback:4");
        row("arguments", "sm5", "[A]\nOnCommand=diffuse,1,0,0\nN=1+\n", "wrong-argument:2 lua-error:3");
    }
    static void faultsAreFoundAndFixed()
    {
        QFETCH(const QString, dialect);
        QFETCH(const QString, text);
        const std::vector<Diagnostic> problems =
            digestOf(Reviewer().review(themeOf(text.toStdString(), dialectOf(dialect))));
        QTEST(describe(problems), "problems");
        const std::optional<Fix> fix = problems.empty() ? std::nullopt : problems.front().fix;
        QTEST(fix ? QString::fromStdString(applySplices(text.toStdString(), fix->splices)) : QString(), "fixed");
    }

    static void notesHideNoFault()
    {
        std::string text = "[A]\n";
        for (int line = 0; line < 1500; ++line) {
            text += QString("N%1=1 // harmless\n").arg(line).toStdString();
        }
        const std::vector<Finding> findings = Reviewer().review(themeOf(text + "OnCommand=zooom,1\n", Dialect::Sm39));
        QCOMPARE(describe(digestOf(findings)), "unknown-command:1502");
        QCOMPARE(findings.size(), 2);
    }

    static void themesAndTheirFilesAreChecked()
    {
        const ScratchFolder themes;
        themes.put("a/metrics.ini", "[Global]\nFallbackTheme=b\n[B]\nFallback=\"Gone\"\n");
        themes.put("b/metrics.ini", "[Global]\nFallbackTheme=A\n");
        themes.put("b/Graphics/Common logo.png", "");
        themes.put("a/Graphics/Screen good.redir", "Common logo\r\n");
        themes.put("a/Graphics/Screen lost.redir", "Common nothing");
        themes.put("a/Sounds/Screen loop.redir", "Screen loop");
        themes.put("a/BGAnimations/x/BGAnimation.ini", "[Layer1]\nFile=a b.png\nCommand=zooom,2\n");
        themes.put("a/BGAnimations/x/default.lua", "return Def.Quad{\n InitCommand=cmd(x,1;y,2),\n OnCommand=,\n}");
        themes.put("a/BGAnimations/x/fine.lua", "return Def.Quad{ InitCommand=cmd(x,1) }");
        themes.put("a/BGAnimations/x/near.redir", "fine");
        QCOMPARE(describe(digestOf(Reviewer().review(themeIn(themes, "a")))), "circular-fallback:2 missing-group:4");
        QCOMPARE(describe(folderProblems(themeIn(themes, "a"), {})),
                 "unknown-command:3 lua-error:3 dangling-redirect:1 dangling-redirect:1");
    }

    static void aFolderCheckFindsWhatAnOpenAnimationShows()
    {
        const ScratchFolder themes;
        themes.put("a/metrics.ini", "[A]\nB=1\n");
        themes.put("a/BGAnimations/x/BGAnimation.ini",
                   "[Layer1]\nFile=a.png\nFile=b.png\nCommand=zoom,1\nCommand=zoom,2\n[Layer2] \nType=0\n");
        QCOMPARE(describe(folderProblems(themeIn(themes, "a"), {})), "not-a-header:6 duplicate-key:4");
    }

    static void positionsMoveIntoCommands_data()
    {
        QTest::addColumn<QString>("dialect");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("merged");
        QTest::newRow("plain") << "sm39" << "[A]\nObjectX=100\nObjectY=220\nN=1\n"
                               << "[A]\nObjectOnCommand=x,100;y,220\nN=1\n";
        QTest::newRow("with a command") << "sm39" << "[A]\r\nLogoOnCommand=addx,5\r\nLogoX=1 // a\r\nLogoY=2+3"
                                        << "[A]\r\nLogoOnCommand=x,1;y,2;addx,5\r\n// a\r\n";
        QTest::newRow("blank") << "sm39" << "[A]\nLX=\nLY=\n" << "[A]\nLX=\nLY=\n";
        QTest::newRow("inherited command")
            << "sm5" << "[A]\nLOnCommand=zoom,2\n[B]\nFallback=\"A\"\nLX=+SCREEN_LEFT\nLY=2\n"
            << "[A]\nLOnCommand=zoom,2\n[B]\nFallback=\"A\"\nLOnCommand=x,SCREEN_LEFT;y,2;zoom,2\n";
        for (const char* kept :
             {"[A]\nLX=1\nLY=2\n[B]\nFallback=A\nLX=5\n", "[A]\nLX=1\nLY=2\n[B]\nFallback=A\nLOnCommand=zoom,2\n",
              "[A]\nLX=1\nLY=2\nLOnCommand=%function(self) end\n", "[A]\nRowSpacingX=1\nRowSpacingY=2\n",
              "[A]\nShadowLengthX=1\nShadowLengthY=2\n", "[A]\nCursorOffsetP1X=1\nCursorOffsetP1Y=2\n",
              "[A]\nFOVCenterX=1\nFOVCenterY=2\n", "[A]\nLX=1\nLY=2\nLOnCommand=addx,1;queuecommand,On\n"}) {
            QTest::newRow(QByteArray(kept).simplified().constData()) << "itg" << kept << kept;
        }
    }
    static void positionsMoveIntoCommands()
    {
        QFETCH(const QString, dialect);
        QFETCH(const QString, text);
        const PositionMerging merging = mergePositions(themeOf(text.toStdString(), dialectOf(dialect)));
        QTEST(QString::fromStdString(applySplices(text.toStdString(), merging.splices)), "merged");
        QCOMPARE(merging.skipped.size(), 1 - merging.elements);
    }

    static void commandsAreRewritten_data()
    {
        QTest::addColumn<QString>("way");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("rewritten");
        QTest::addColumn<QString>("loss");
        QTest::newRow("old to new")
            << "sm39 sm5" << "XOffset,10px;hidden,0;horizalign,left;additiveblend,1;diffuse,#ff0000"
            << R"(addx,10;visible,true;horizalign,"HorizAlign_Left";blend,"BlendMode_Add";diffuse,#FF0000)" << "";
        QTest::newRow("new to old")
            << "sm5 itg" << R"(xy,SCREEN_CENTER_X,2; halign,1;diffuse,color("1,0,0.5");queuecommand,"A";visible,false)"
            << "x,SCREEN_CENTER_X;y,2;horizalign,right;diffuse,1,0,0.5,1;queuecommand,A;hidden,1" << "";
        QTest::newRow("function") << "sm5 sm39" << "%function(self) self:linear(1):zoom(1/2) end" << "linear,1;zoom,0.5"
                                  << "";
        QTest::newRow("screen") << "sm5 sm39" << "CenterX" << "x,320" << "fixed at 320";
        QTest::newRow("_screen") << "sm5 itg" << "x,_screen.cx+1;zoomto,_screen.w,_screen.h"
                                 << "x,SCREEN_CENTER_X+1;zoomto,SCREEN_WIDTH,SCREEN_HEIGHT" << "";
        QTest::newRow("chance") << "sm5 itg" << "x,math.random()*_screen.w" << "x,math.random()*SCREEN_WIDTH" << "";
        QTest::newRow("no chance") << "itg sm39" << "x,math.random(9);y,1" << "y,1" << "cannot be written";
        QTest::newRow("no such command") << "sm5 sm39" << "skewy,1;x,1" << "x,1" << "“skewy” is left out";
        QTest::newRow("nearest curve") << "sm5 itg" << "smooth,1;x,100" << "linear,1;x,100" << "looks different";
        QTest::newRow("named word") << "sm5 sm39" << "blend,Blend.Add" << "blend,add" << "";
        QTest::newRow("unknown colour") << "sm5 itg" << "diffuse,Tint(1);x,1" << "x,1" << "“Tint(1)” cannot";
        QTest::newRow("other curve") << "sm39 sm5" << "bounceend,1;x,640" << "bounceend,1;x,640"
                                     << "“bounceend” does not";
        QTest::newRow("joined strings") << "itg sm5" << R"(@"hidden,0;diffuse,"..Tint("a;".."b")..";x,1")" << ""
                                        << "Lua program";
        QTest::newRow("joined colour") << "itg sm5" << R"(@"hidden,0;diffuse,"..Tint(PLAYER_1) .. ';x,'..Far())"
                                       << "visible,true;diffuse,Tint(PLAYER_1);x,Far()" << "must give a colour";
        QTest::newRow("joined text") << "itg sm5" << R"(@"settext,"..Name())" << "" << "Lua program";
        QTest::newRow("joined digits") << "itg sm5" << R"(@"x,"..Far().."0")" << "" << "Lua program";
        QTest::newRow("program") << "itg sm39" << "%function(self) if A then self:x(1) end end" << "" << "Lua program";
    }
    static void commandsAreRewritten()
    {
        QFETCH(const QString, way);
        QFETCH(const QString, text);
        QFETCH(const QString, loss);
        const Translation result =
            translateCommands(text.toStdString(), dialectOf(way.section(' ', 0, 0)), dialectOf(way.section(' ', 1)));
        QTEST(QString::fromStdString(result.text), "rewritten");
        QVERIFY2(loss.isEmpty() ? result.losses.isEmpty() : result.losses.join(' ').contains(loss),
                 qPrintable(result.losses.join(' ')));
    }
};

QTEST_APPLESS_MAIN(ThemeToolsTest)
#include "theme_tools_test.moc"
