#include "core/theme/scene/makers.h"
#include "tests/core/theme/assets/scratch_themes.h"

#include <QTest>

using namespace footwork;
using namespace footwork::theme;

class LuaActorsTest : public QObject {
    Q_OBJECT

    /// A song's background, with no theme.
    Scene background(const std::string& lua, Production production = {}) const
    {
        production.game.song.folder = m_files.path("song");
        return fileScene(production, m_files.add("song/bg/default.lua", lua));
    }

    static QString errorsOf(const Scene& scene)
    {
        QStringList errors;
        for (const Diagnostic& problem : scene.problems) {
            if (problem.severity == Severity::Error) {
                errors +=
                    QString("%1:%2 %3").arg(QFileInfo(problem.file).fileName()).arg(problem.line).arg(problem.message);
            }
        }
        return errors.join('\n');
    }

    static Pose poseOf(const Scene& scene, const QString& name, double time = 0)
    {
        for (const auto& [actor, pose] : scene.at(Seconds(time))) {
            if (scene.actors[actor].name == name) {
                return pose;
            }
        }
        throw Failure("no-actor", name + errorsOf(scene));
    }

    static QPoint placeOf(const Scene& scene, const QString& name, double time = 0)
    {
        const Vector3 place = poseOf(scene, name, time).place(0.5, 0.5);
        return QPointF(place[0], place[1]).toPoint();
    }

    /// What an expression gives, or its error.
    QString valueOf(const std::string& expression, const Production& production = {}) const
    {
        const Scene scene =
            background("return Def.BitmapText{Name='T', Text=tostring(" + expression + ")}", production);
        return scene.actors.empty() ? errorsOf(scene)
                                    : QString::fromStdString(poseOf(scene, "T").look.text.text.value_or(""));
    }

    ScratchThemes m_files;

private slots:
    void framesPlaceAndColourTheirChildren()
    {
        m_files.add("song/bg/Dot 2x1.png");
        m_files.add("song/part.lua", "local x = ...\nreturn LoadActor('bg/dot') .. {Name='Dot', InitCommand=cmd(x,x)}");
        const Scene scene = background(R"(return Def.ActorFrame{
            OnCommand=cmd(xy,100,50;zoom,2;diffusealpha,0.5;linear,1;addy,100);
            false and Def.Quad{} or nil, LoadActor("../part", 7),
        })");
        QCOMPARE(errorsOf(scene), "");
        QCOMPARE(placeOf(scene, "Dot", 0.5), QPoint(114, 100));
        QCOMPARE(poseOf(scene, "Dot").state.diffuse[0][alpha], 0.5);
        QCOMPARE(poseOf(scene, "Dot").look.size, QSizeF(128, 256));
        QCOMPARE(scene.actors[0].take->steps().size(), 1U);
    }

    void commandsAndMessagesReachOtherActors()
    {
        const Scene scene = background(R"(return Def.ActorFrame{
            OnCommand=function(self)
                self:GetChild("A"):playcommand("Put", {x=5})
                self:sleep(1):queuecommand("Tell"):sleep(1):queuemessage("Late")
            end,
            TellCommand=function() MESSAGEMAN:Broadcast("Go", {y=30}) end,
            Def.Quad{Name="A", PutCommand=function(self, p) self:x(p.x) end, LateMessageCommand=cmd(x,9),
                     GoMessageCommand=function(self, p) self:y(p.y) end},
        })");
        QCOMPARE(errorsOf(scene), "");
        QCOMPARE(placeOf(scene, "A", 2.1), QPoint(9, 30));
        QCOMPARE(placeOf(scene, "A", 1.1), QPoint(5, 30));
        QCOMPARE(placeOf(scene, "A", 0.9), QPoint(5, 0));
    }

    void updatesFollowTheSongAndFramesSetThePace()
    {
        Production production;
        production.duration = Seconds(100);
        const Scene scene = background(R"(return Def.ActorFrame{
            Def.ActorFrame{Name="Beat", OnCommand=cmd(SetUpdateFunction,function(s) local b; b = GAMESTATE:GetSongBeat(); s:x(b) end)},
            Def.ActorFrame{OnCommand=cmd(hibernate,1;SetUpdateRate,2), Def.Quad{Name="Q", OnCommand=cmd(linear,2;x,20)}},
        })",
                                       production);
        QCOMPARE(errorsOf(scene), "");
        QCOMPARE(placeOf(scene, "Beat", 90).x(), 180);
        QVERIFY(!poseOf(scene, "Q", 0.4).look.isVisible);
        QCOMPARE(placeOf(scene, "Q", 1).x(), 10);
    }

    void aDeedLeadsBackToItsNumber()
    {
        const std::string text = "\xEF\xBB\xBFlocal s = [[\r\n]]\r\nreturn Def.Quad{InitCommand=function(self)\r\n"
                                 "self:zoom(self:GetZoom()):x(_screen.cx + 40) end, OnCommand=cmd(y,12)}";
        const Scene scene = background(text);
        QCOMPARE(scene.actors.at(0).line, 3);
        QStringList numbers;
        for (const Deed& deed : scene.actors[0].take->causesAt({}).deeds) {
            QCOMPARE(QString::fromStdString(deed.origin.name), m_files.path("song/bg/default.lua"));
            numbers += QString::fromUtf8(deed.origin.script->part(deed.origin.statement->arguments.at(0)));
        }
        QCOMPARE(numbers, QStringList({"self:GetZoom()", "_screen.cx + 40", "12"}));
    }

    static void reportsMistakesWhereTheyAre_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* body, const char* message) {
            QTest::newRow(body) << QByteArray(body) << message;
        };
        row("self:difuse(1,1,1,1)", "Did you mean “diffuse”?");
        row("self:settext('a quad has none')", "settext");
        row("self:x(nothing)", "must be a number");
        row("self.x(1)", "colon");
        row("self:GetParent():GetChild('Nobody'):x(1)", "nil");
        row("GAMESTATE:GetCurentSong()", "GetCurentSong");
        row("local = 1", "near '='");
        row("Def.Spryte{}", "Spryte");
        row("LoadActor('absent')", "absent");
        row("error({})", "raised an error");
        row("while true do pcall(function() while true do end end) end",
            "ran too long, and was stopped (the limit is 20000000 instructions or 1.5 s)");
        row("self:playcommand('On'):playcommand('On')", "Lua");
        row("string.find(('a'):rep(99), ('a*'):rep(20) .. 'b')", "too long");
        row("io.open('x')", "io");
        row("os.execute('x')", "os");
        row("require('x')", "require");
    }

    void reportsMistakesWhereTheyAre()
    {
        QFETCH(QByteArray, body);
        QFETCH(QString, message);
        const QString errors =
            errorsOf(background("return Def.ActorFrame{Def.Quad{InitCommand=cmd(x,1;y,2),\nOnCommand="
                                "function(self)\n" +
                                body.toStdString() + "\nend}}"));
        QVERIFY2(errors.startsWith("default.lua:3 ") && errors.contains(message), qPrintable(errors));
    }

    void runningOutOfMemoryNamesTheFunctionAndTheLimit()
    {
        const std::string greed = "local s = 'x' while true do s = s .. s end ";
        const QString message = "Lua: the script needs more memory than the limit of 96 MB.";
        QCOMPARE(errorsOf(background("return Def.Quad{\nOnCommand=function(self)\n" + greed + "end}")),
                 "default.lua:2 " + message);
        QCOMPARE(errorsOf(background(greed + "return Def.Quad{}")), "default.lua:0 " + message);
    }

    void anyLineEndingCounts()
    {
        for (const char* end : {"\n", "\r\n", "\r"}) {
            QVERIFY(errorsOf(background(QString("-- one%1local s = [[%1]]%1fail()").arg(end).toStdString()))
                        .startsWith("default.lua:4 "));
        }
    }

    void staysWithinItsLimits()
    {
        for (const char* lua : {"local s = 'x' while true do s = s .. s end", "return LoadActor('default')",
                                "local t = Def.ActorFrame{} t[1] = t return t", "\x1BLuaQ", "\xFF\xFEr",
                                "local t = Def.ActorFrame{} for i = 1, 6000 do t[i] = Def.Quad{} end return t",
                                "return Def.Quad{OnCommand=cmd(queuecommand,'On')}"}) {
            QVERIFY2(errorsOf(background(lua)).startsWith("default.lua:"), lua);
        }
    }

    void readsOnlyTheSongAndWritesNothing()
    {
        m_files.add("song/own.txt", "own");
        const QString secret = m_files.add("secret.txt", "secret");
        QVERIFY(QFile::link(secret, m_files.path("song/link.txt")));
        QVERIFY(QFile::link(QFileInfo(secret).path(), m_files.path("song/up")));
        const std::string read = "lua.ReadFile(GAMESTATE:GetCurrentSong():GetSongDir() .. ";
        QCOMPARE(valueOf(read + "'OWN.txt')"), "own");
        for (const char* name : {"../secret.txt", R"(bg\\..\\..\\secret.txt)", "link.txt", "up/secret.txt"}) {
            QCOMPARE(valueOf(read + QString("'%1') or 'refused'").arg(name).toStdString()), "refused");
        }
        QCOMPARE(valueOf("lua.ReadFile('" + secret.toStdString() + "') or 'refused'"), "refused");
        QCOMPARE(valueOf("#FILEMAN:GetDirListing(GAMESTATE:GetCurrentSong():GetSongDir() .. 'up/')"), "0");
        background(
            "local f = RageFileUtil.CreateRageFile() f:Open(GAMESTATE:GetCurrentSong():GetSongDir() .. 'own.txt', 2)"
            " f:Write('changed') f:Close()");
        QCOMPARE(readFile(m_files.path("song/own.txt")), "own");
    }

    void tellsTheGameState()
    {
        Production production;
        production.game.players[1].hasJoined = true;
        production.game.players[1].meter = 13;
        production.game.players[1].difficulty = "Hard";
        production.game.song.title = "A \"quoted\" title]]";
        production.game.preferences = {{"EventMode", "false"}};
        QCOMPARE(valueOf("#GAMESTATE:GetHumanPlayers()", production), "2");
        QCOMPARE(valueOf("GAMESTATE:GetCurrentSteps(PLAYER_2):GetMeter()", production), "13");
        QCOMPARE(valueOf("GAMESTATE:GetCurrentSong():GetDisplayMainTitle()", production), production.game.song.title);
        QCOMPARE(valueOf("GAMESTATE:IsEventMode()", production), "false");
        QCOMPARE(valueOf("commify(1234567.5) .. SecondsToMSS(61)"), "1,234,567.51:01");
        QCOMPARE(valueOf("math.random(1e6)"), valueOf("math.random(1e6)"));
    }

    void whatCannotBeDrawnIsABoxAndANote()
    {
        const Scene scene = background("return Def.ActorFrame{Def.GrooveRadar{OnCommand=cmd(SetEmpty,PLAYER_1)}}");
        QCOMPARE(errorsOf(scene), "");
        QCOMPARE(scene.actors.at(1).art->kind, Art::Kind::Box);
        QCOMPARE(std::ranges::count(scene.problems, "placeholder", &Diagnostic::code), 1);
    }

    void aPartIsShownWithinWhatLoadsIt()
    {
        const QString part =
            m_files.add("song/bg/part.lua", "local a = ...\nreturn Def.Quad{Name='Q', OnCommand=cmd(x,a[1])}");
        background("return Def.ActorFrame{InitCommand=cmd(y,4), LoadActor('part', {3})}");
        QCOMPARE(placeOf(fileScene({}, part), "Q"), QPoint(3, 4));
    }

    void themeScriptsServeFilesAndMetrics()
    {
        m_files.add("_fallback/metrics.ini", "[Global]\nIsBaseTheme=1\n[Base]\nClass='Screen'\nLogoX=Gap()\nLogoY=2\n");
        m_files.add("_fallback/Scripts/a.lua", "function Gap() return 1 end function Actor:hop() self:addy(5) end");
        m_files.add("top/Scripts/b.lua", "function Gap() return 30 end");
        m_files.add("top/Languages/en.ini", "[Base]\nHello=Good day\n");
        m_files.add("top/BGAnimations/Base overlay.lua", R"(return Def.BitmapText{Name="Title",
            Text=THEME:GetString(Var "LoadingScreen", "Hello"),
            InitCommand=function(self) ActorUtil.LoadAllCommandsAndSetXY(self, "S") end})");
        Production production{themeAround(
            m_files.add("top/metrics.ini",
                        "[S]\nFallback='Base'\nLogoOnCommand=hop\nTitleX=Gap()\nTitleY=1\nTitleOnCommand=hop\n"))};
        const Scene scene = screenScene(production, "S");
        QCOMPARE(errorsOf(scene), "");
        QCOMPARE(placeOf(scene, "Logo"), QPoint(30, 7));
        QCOMPARE(placeOf(scene, "Title"), QPoint(30, 6));
        QCOMPARE(poseOf(scene, "Title").look.text.text, "Good day");
        QCOMPARE(std::ranges::count(scene.actors, "Title", &SceneActor::name), 1);
    }

    void aChoicesIconKnowsItsChoice()
    {
        m_files.add("menu/Graphics/S Icon.lua", R"(local choice = Var "GameCommand"
            return Def.BitmapText{Name=choice:GetName(), Text=choice:GetIndex() .. choice:GetText(),
                GainFocusCommand=cmd(y,5), LoseFocusCommand=cmd(y,-5)})");
        for (const std::string list : {"A,B", "lua,Unknown()"}) {
            const Production production{
                themeAround(m_files.add("menu/metrics.ini", "[S]\nChoiceNames='" + list +
                                                                "'\nChoiceA='text,One'\nChoiceB='name,Bee;text,Two'\n"
                                                                "IconChoiceAX=1\nIconChoiceAY=10\nIconChoiceBX="
                                                                "2\nIconChoiceBY=20\nIconChoiceCX=3\nIconChoiceCY=3\n"
                                                                "IconChoiceOnCommand=\nIconGainFocusCommand=\n"),
                            Dialect::Sm5)};
            const Scene scene = screenScene(production, "S", {.choice = 1});
            QCOMPARE(errorsOf(scene), "");
            QCOMPARE(placeOf(scene, "A"), QPoint(1, 5));
            QCOMPARE(placeOf(scene, "Bee"), QPoint(2, 25));
            QCOMPARE(poseOf(scene, "Bee").look.text.text, "1Two");
            QCOMPARE(poseOf(scene, "IconChoiceC").look.isVisible, list != "A,B");
        }
    }

    void aLayerHeedsItsCondition()
    {
        const QString ini =
            m_files.add("old/BGAnimation.ini", "[Layer1]\nType=Quad\nCond=GAMESTATE:IsHumanPlayer(PLAYER_2)\n"
                                               "[Layer2]\nType=Quad\nCondition=IsUnknownHere()\n");
        const Scene scene = fileScene({.dialect = Dialect::Sm39}, ini);
        QCOMPARE(scene.actors.size(), 1U);
        QCOMPARE(scene.actors[0].name, "Layer2");
    }

    void stopsWhenCancelled()
    {
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, background("return Def.Quad{}", {.progress = &progress}));
    }
};

QTEST_GUILESS_MAIN(LuaActorsTest)
#include "lua_actors_test.moc"
