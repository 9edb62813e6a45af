#include "core/theme/take.h"

#include <QRandomGenerator>
#include <QTest>

using namespace footwork;
using namespace footwork::theme;
using enum Dialect;

namespace {

Stage stageWith(Dialect dialect, std::map<std::string, std::string> commands)
{
    Stage stage{dialect};
    stage.command = [known = std::move(commands)](const std::string& name) {
        return known.contains(name) ? std::optional(known.at(name)) : std::nullopt;
    };
    return stage;
}

std::unique_ptr<Performer> after(Dialect dialect, const QByteArray& commands, double seconds)
{
    auto performer = std::make_unique<Performer>(stageWith(dialect, {{"Go", "addx,10"}}));
    performer->run("On", commands.toStdString());
    performer->advance(seconds);
    return performer;
}

bool isNear(double a, double b)
{
    return std::abs(a - b) < 0.01;
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    static void movesAsTheEngineDoes_data()
    {
        QTest::addColumn<Dialect>("dialect");
        QTest::addColumn<double>("seconds");
        QTest::addColumn<double>("x");
        QTest::addColumn<bool>("complains");
        // Each row's name is its command string.
        QTest::newRow("linear,1;x,100") << Sm39 << 0.25 << 25.0 << false;
        QTest::newRow("accelerate,1;x,100") << Itg << 0.5 << 25.0 << false;
        QTest::newRow("decelerate,1;x,100") << Sm5 << 0.5 << 75.0 << false;
        QTest::newRow("spring,1;x,100") << Sm5 << 0.4 << 145.45 << false;
        QTest::newRow("smooth,1;x,100") << Sm5 << 0.25 << 15.63 << false;
        QTest::newRow("bouncebegin,1;x,100") << Sm39 << 0.5 << 4.22 << false;
        QTest::newRow("sleep,1;x,100") << Sm39 << 0.9 << 0.0 << false;
        QTest::newRow("linear,0;x,5") << Sm5 << 0.0 << 0.0 << false;
        QTest::newRow("linear,2;x,100;hurrytweening,0.5") << Itg << 0.5 << 50.0 << false;
        QTest::newRow("hibernate,1;linear,1;x,100") << Sm5 << 1.5 << 50.0 << false;
        QTest::newRow("X,10+5;XOffset,1") << Sm39 << 0.0 << 11.0 << false;
        QTest::newRow("X,+10+5") << Itg << 0.0 << 15.0 << false;
        QTest::newRow("x,1; x,2;addx,4") << Sm39 << 0.0 << 5.0 << true;
        QTest::newRow("x,1;X,2;addx,4") << Sm5 << 0.0 << 1.0 << true;
        QTest::newRow("x,1;linear,-1;addx,4") << Sm5 << 0.0 << 5.0 << true;
        QTest::newRow("x,1;y,(") << Sm5 << 0.0 << 0.0 << true;
        QTest::newRow("x,7%4") << Itg << 0.0 << 0.0 << true;
        QTest::newRow("%cmd(x,math.max(1,2);addx,_screen.cx;)") << Sm5 << 0.0 << 322.0 << false;
        QTest::newRow("%function(self) self:x(1):addx(2) end -- x") << Sm5 << 0.0 << 3.0 << false;
        QTest::newRow("@'x,'..SCREEN_WIDTH") << Itg << 0.0 << 640.0 << false;
        QTest::newRow("playcommand,Go;sleep,1;queuecommand,Go") << Itg << 1.5 << 20.0 << false;
        QTest::newRow("sleep,0.5;queuecommand,addx,1") << Sm39 << 1.0 << 1.0 << false;
        QTest::newRow("bob;effectmagnitude,10,0,0") << Sm5 << 0.5 << 10.0 << false;
        QTest::newRow("effectmagnitude,10,0,0;bob") << Sm5 << 0.5 << 0.0 << false;
    }

    static void movesAsTheEngineDoes()
    {
        QFETCH(Dialect, dialect);
        QFETCH(double, seconds);
        QFETCH(double, x);
        QFETCH(bool, complains);
        const auto performer = after(dialect, QTest::currentDataTag(), seconds);
        const double drawn = performer->actor().pose().state.position[0];
        QVERIFY2(isNear(drawn, x), qPrintable(QString::number(drawn)));
        QCOMPARE(!performer->complaints().empty(), complains);
    }

    static void fadesEffectsOnlyAfter39()
    {
        QCOMPARE(after(Sm39, "diffusealpha,0.5;diffuseshift", 0)->actor().pose().state.diffuse[0], (Rgba{0, 0, 0, 1}));
        QCOMPARE(after(Itg, "diffusealpha,0.5;diffuseshift", 0)->actor().pose().state.diffuse[0], (Rgba{0, 0, 0, 0.5}));
    }

    static void zoomsAndRotatesInTheDialectsOrder()
    {
        QVERIFY(isNear(after(Itg, "zoomx,2;rotationz,90", 0)->actor().pose().place(1, 0.5)[1], 32));
        QVERIFY(isNear(after(Sm5, "zoomx,2;rotationz,90", 0)->actor().pose().place(1, 0.5)[1], 64));
    }

    static void goesOnPastUnknownNamesInAPreview()
    {
        Stage stage;
        stage.skipsUnknownNames = true;
        Performer performer(stage);
        performer.run("On", "diffuse,Mine();lockinput,1;x,5");
        performer.run("Set", "%function(self, given) self:zoom(given.Zoom * 2) end");
        QCOMPARE(performer.actor().queue.current().position[0], 5);
        QCOMPARE(performer.complaints().size(), 3U);
        QCOMPARE(std::ranges::count(performer.complaints(), Severity::Error, &Complaint::severity), 0);
        QCOMPARE(performer.complaints()[0].span, (Span{0, 14}));
    }

    static void guessesPlacesOnlyInAPreview()
    {
        Stage stage;
        QCOMPARE(Performer(stage).number("X", "5+Mine()"), std::nullopt);
        stage.skipsUnknownNames = true;
        QCOMPARE(Performer(stage).number("X", "5+Mine()"), 5);
        QCOMPARE(Performer(stage).number("X", "Prefs.Get('A') and 1 or 2"), 2);
        QCOMPARE(Performer(stage).number("X", "Mine*2"), std::nullopt);
    }

    static void playsOffFromWhereOnEnds()
    {
        const Stage stage = stageWith(Sm5, {{"On", "sleep,0.5;linear,1;addx,100"}, {"Off", "linear,0.25;addx,8"}});
        const Take off({stage, {"20", "30"}, {"Off"}});
        QCOMPARE(off.actorAt({}).queue.current().position, (Vector3{120, 30, 0}));
        QVERIFY(isNear(off.length().value, 0.25));
        const Take both({stage, {"20", "30"}, {"On", "Off"}});
        QCOMPARE(both.steps().size(), 3U);
        QVERIFY(isNear(both.steps()[1].time.begin.value, 0.5));
        QCOMPARE(both.actorAt(both.length()).queue.current().position[0], 128);
    }

    static void scrubsToWhatPlayingReaches()
    {
        const Stage stage = stageWith(Sm5, {{"On", "spin;x,0;queuecommand,'Loop'"},
                                            {"Loop", "spring,0.37;addx,9;sleep,0.11;queuecommand,'Loop'"}});
        const Take take({stage, {"0", "0"}, {"On"}});
        Performer performer(stage);
        performer.play("On");
        for (int frame = 0; frame < 280; ++frame) {
            QVERIFY(isNear(take.actorAt(Seconds(frame * frameTime)).queue.current().position[0],
                           performer.actor().queue.current().position[0]));
            performer.update(frameTime);
        }
    }

    static void survivesRandomCommands()
    {
        QRandomGenerator random(2);
        const QByteArrayList values{"0",   "1",    "-1", "0.3", "1e30", "0/0", "1/0",
                                    "#12", "'On'", "On", "{}",  "(",    "",    "left"};
        const std::vector<CommandSpec>& table = commandTable();
        for (int round = 0; round < 600; ++round) {
            std::string text = random.bounded(5) == 0 ? "%cmd(" : "";
            for (int count = 0; count < 4; ++count) {
                const CommandSpec& spec =
                    table.at(random.bounded(static_cast<quint32>(count == 0 ? 25 : table.size())));
                text += spec.name;
                for (std::size_t i = 0; i < spec.parameters.size(); ++i) {
                    text += ',' + values[random.bounded(values.size())].toStdString();
                }
                text += ';';
            }
            text += text.starts_with('%') ? ")" : "";
            const Take take({stageWith(allDialects.at(random.bounded(3U)), {{"On", text}}), {}, {"On"}});
            QVERIFY2(take.length() > Seconds() && take.length() < Seconds(70), text.c_str());
            QVERIFY(take.causesAt(take.length()).ended >= 0);
        }
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"
