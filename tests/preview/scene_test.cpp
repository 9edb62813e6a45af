#include "core/theme/scene/makers.h"
#include "preview/renderer.h"
#include "preview/theme/scene_art.h"
#include "tests/core/theme/assets/scratch_themes.h"

#include <QTest>

using namespace footwork;
using namespace footwork::theme;

class SceneTest : public QObject {
    Q_OBJECT

    QString picture(const QString& name, QColor colour, QSize size = {20, 20}) const
    {
        QImage image(size, QImage::Format_ARGB32);
        image.fill(colour);
        return image.save(m_files.path(name)) ? m_files.path(name) : QString();
    }

    Production production(Dialect dialect) const
    {
        Production made{.dialect = dialect};
        made.assets = m_cache;
        return made;
    }

    Scene animation(const QString& folder, const std::string& ini, Dialect dialect = Dialect::Sm39) const
    {
        picture(folder + "/red.png", Qt::red);
        picture(folder + "/green.png", Qt::green);
        Production made = production(dialect);
        made.duration = Seconds(200);
        return fileScene(made, QFileInfo(m_files.add(folder + "/BGAnimation.ini", ini)).path());
    }

    QColor colourAt(const SceneArt& art, QPoint point, double time = 0, const SceneStyle& style = {})
    {
        DrawList list;
        art.draw(list, Seconds(time), style);
        return m_renderer.render(list, {640, 480}, {640, 480}).pixelColor(point);
    }

    ScratchThemes m_files;
    std::shared_ptr<PictureCache> m_cache = std::make_shared<PictureCache>();
    Renderer m_renderer;

private slots:
    void aLayersMissingFileIsReportedOnceAtItsLine() const
    {
        const Scene scene = animation("missing", "[Layer1]\nType=0\nFile=gone.png\n");
        QCOMPARE(scene.problems.size(), 1U);
        QCOMPARE(scene.problems[0].code + QString::number(scene.problems[0].line), "no-file3");
    }

    void aScreenEntersAndLeavesTogether()
    {
        picture("default/Graphics/S logo.png", Qt::red);
        m_files.add("default/metrics.ini", "[S]\nLogoX=100\nLogoY=50\nLogoOnCommand=linear,1;addx,100\n"
                                           "LogoOffCommand=linear,1;y,0\nSlowOnCommand=x,9;y,9;linear,2;x,300\n"
                                           "SlowOffCommand=lineer,1\n");
        Production made = production(Dialect::Sm39);
        made.theme = themeAround(m_files.path("default/Graphics/S logo.png"));
        made.commands = {"On", "Off"};
        const SceneArt art(screenScene(made, "S"), *m_cache);
        const Scene& scene = art.scene();
        QCOMPARE(scene.actors.size(), 2U);
        QVERIFY(std::abs(scene.marks.at(1).time.value - 2.5) < 0.02);
        QCOMPARE(scene.actors[0].take->steps().size(), 2U);
        QCOMPARE(scene.actors[1].art->kind, Art::Kind::Box);
        QCOMPARE(scene.problems.size(), 1U);
        QCOMPARE(scene.problems[0].line, 7);
        QCOMPARE(colourAt(art, {150, 50}, 0.5), QColor(Qt::red));
        QCOMPARE(colourAt(art, {150, 50}, 0.25, {.rate = 2}), QColor(Qt::red));
        QCOMPARE(colourAt(art, {150, 50}, 0.5, {.hidden = {0}}), QColor(Qt::black));
        QCOMPARE(colourAt(art, {150, 50}, 0.5, {.tint = {0, 1, 1, 1}}), QColor(Qt::black));
        QCOMPARE(art.actorsAt({150, 55}, Seconds(0.5)), std::vector<std::size_t>{0});
    }

    void layersDrawInTheOrderOfTheirNumbers()
    {
        const SceneArt art(animation("order", "[Layer10]\nFile=GREEN\n[Layer2]\nFile=red.png\nType=1 // stretch\n"),
                           *m_cache);
        QCOMPARE(colourAt(art, {320, 240}), QColor(Qt::green));
        QCOMPARE(colourAt(art, {2, 2}), QColor(Qt::red));
    }

    void aMaskHidesWhatTestsIt()
    {
        const SceneArt art(animation("mask", "[Layer1]\nFile=green\nCommand=zwrite,1;blend,noeffect\n"
                                             "[Layer2]\nFile=red\nStretch=1\nCommand=ztest,1\n"),
                           *m_cache);
        QCOMPARE(colourAt(art, {320, 240}), QColor(Qt::black));
        QCOMPARE(colourAt(art, {2, 2}), QColor(Qt::red));
    }

    void shapesAndProxiesAreDrawn()
    {
        const QString path = m_files.add("shape/default.lua", R"(local shape
            return Def.ActorFrame{
                Def.ActorMultiVertex{InitCommand=function(self)
                    shape = self:visible(false):SetDrawState{Mode="DrawMode_Fan"}
                    for i, place in ipairs{{0, 0, 0}, {40, 0, 0}, {0, 40, 0}} do self:SetVertex(i, {place, {1, 0, 0, 1}}) end
                end},
                Def.ActorProxy{OnCommand=function(self) self:SetTarget(shape):x(100) end},
                Def.ActorProxy{OnCommand=function(self) self:SetTarget(self) end},
            })");
        const SceneArt art(fileScene(production(Dialect::Sm5), path), *m_cache);
        QCOMPARE(art.scene().problems.size(), 0U);
        QCOMPARE(colourAt(art, {110, 10}), QColor(Qt::red));
        QCOMPARE(colourAt(art, {130, 30}), QColor(Qt::black));
        QCOMPARE(colourAt(art, {10, 10}), QColor(Qt::black));
    }

    void onlySoManyBoxesArePainted()
    {
        const QString path = m_files.add(
            "many/default.lua", "local t = Def.ActorFrame{} for i = 1, 900 do t[i] = Def.Model{} end return t");
        DrawList list;
        SceneArt(fileScene(production(Dialect::Sm5), path), *m_cache).draw(list, {});
        QCOMPARE(list.batches.size(), 301U);
    }

    void loopsLastAsLongAsTheSong()
    {
        const Scene scene = animation("loop",
                                      "[Layer1]\nFile=red\nOnCommand=x,0;queuecommand,Go\n"
                                      "GoCommand=linear,1;addx,10;queuecommand,Go\n"
                                      "[Layer2]\nFile=red\nCommand=y,0;linear,1;y,100\nCommandRepeatSeconds=2\n",
                                      Dialect::Itg);
        for (const double time : {150.5, 2.5, 198.5}) {
            QVERIFY(std::abs(scene.at(Seconds(time))[0].pose.state.position[0] - time * 10) < 0.5);
            QVERIFY(std::abs(scene.at(Seconds(time))[1].pose.state.position[1] - 50) < 0.5);
        }
        QVERIFY(std::abs(scene.at(Seconds(1000.5))[1].pose.state.position[1] - 50) < 0.5);
    }

    void tilesAlwaysCoverAndParticlesStayNear()
    {
        const SceneArt tiles(animation("tiles", "[Layer1]\nFile=red\nType=tiles\nTileVelocityX=-33\n"), *m_cache);
        const Scene particles = animation("dots", "[Layer1]\nFile=red\nType=2\nNumParticles=7\nParticlesBounce=1\n");
        for (const double time : {0.0, 1.7, 500.3}) {
            QCOMPARE(colourAt(tiles, {0, 0}, time), QColor(Qt::red));
            QCOMPARE(colourAt(tiles, {639, 479}, time), QColor(Qt::red));
            QCOMPARE(particles.at(Seconds(time)).size(), 7U);
            for (const Appearance& dot : particles.at(Seconds(time))) {
                QVERIFY(std::abs(dot.pose.state.position[0] - 320) <= 310);
            }
        }
    }

    void aFolderWithNoIniGoesByNames()
    {
        picture("plain/1 StretchStill.png", Qt::red);
        picture("plain/2 add.png", Qt::green);
        picture("plain/_unused.png", Qt::blue);
        const SceneArt art(fileScene(production(Dialect::Sm39), m_files.path("plain")), *m_cache);
        QCOMPARE(colourAt(art, {320, 240}), QColor(Qt::yellow));
        QCOMPARE(colourAt(art, {2, 2}), QColor(Qt::red));
    }

    void loadsNothingFromOutsideOrInCircles()
    {
        QVERIFY(QFile::link(picture("secret.png", Qt::blue), m_files.path("out/link.png")));
        const Scene scene = animation("out", "[Layer1]\nFile=../secret.png\n[Layer2]\nFile=link\n[Layer3]\nImport=.\n");
        QCOMPARE(scene.actors.at(0).art->kind, Art::Kind::Box);
        QCOMPARE(scene.actors.at(1).art->kind, Art::Kind::Box);
        QCOMPARE(std::ranges::count(scene.problems, Severity::Error, &Diagnostic::severity), 3);
    }

    void theCacheIsBoundedAndNoticesChanges()
    {
        PictureCache cache(4000);
        QCOMPARE(cache.picture(picture("c.png", Qt::red)).width(), 20);
        QCOMPARE(cache.picture(picture("c.png", Qt::red, {25, 20})).width(), 25);
        for (const char* name : {"d.png", "e.png", "f.png"}) {
            cache.picture(picture(name, Qt::red));
        }
        QCOMPARE(cache.bytes(), 3200);
    }
};

QTEST_MAIN(SceneTest)
#include "scene_test.moc"
