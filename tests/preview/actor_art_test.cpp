#include "core/theme/assets/art_finder.h"
#include "preview/picture_file.h"
#include "preview/renderer.h"
#include "preview/theme/actor_art.h"
#include "tests/core/theme/assets/scratch_themes.h"

#include <QPainter>
#include <QTest>

using namespace footwork;
using namespace footwork::theme;

namespace {

const QColor backdrop(40, 80, 120);

bool isNear(const QColor& a, const QColor& b)
{
    return std::max({std::abs(a.red() - b.red()), std::abs(a.green() - b.green()), std::abs(a.blue() - b.blue())}) <= 5;
}

/// With its upper left corner at the screen's.
Pose poseOf(const ActorArt& art)
{
    Pose pose;
    pose.look.size = art.size();
    pose.look.align = {0, 0};
    return pose;
}

} // namespace

class ActorArtTest : public QObject {
    Q_OBJECT

    /// 40×40, with one colour on the left and another on the right.
    QString picture(const QString& name, const QColor& left, const QColor& right) const
    {
        QImage image(40, 40, QImage::Format_ARGB32);
        image.fill(right);
        QPainter(&image).fillRect(0, 0, 20, 40, left);
        image.save(m_themes.path(name));
        return m_themes.path(name);
    }

    QImage render(const ActorArt& art, const Pose& pose, double opacity = 1)
    {
        DrawList list{backdrop};
        art.draw(list, pose, opacity);
        return m_renderer.render(list, {64, 64}, {64, 64});
    }

    ScratchThemes m_themes;
    Renderer m_renderer;

private slots:
    void eachBlendModeGivesItsColour_data() const
    {
        QTest::addColumn<int>("mode");
        QTest::addColumn<QColor>("result");
        QTest::addColumn<QString>("path");
        const QString path = picture("flat.png", {100, 100, 200}, {100, 100, 200});
        for (const auto& [mode, result] : {std::pair(BlendMode::Normal, QColor(70, 90, 160)),
                                           {BlendMode::Add, {90, 130, 220}},
                                           {BlendMode::NoEffect, backdrop},
                                           {BlendMode::Subtract, {0, 0, 0}},
                                           {BlendMode::Modulate, {16, 31, 94}},
                                           {BlendMode::CopySrc, {100, 100, 200}},
                                           {BlendMode::AlphaMask, backdrop},
                                           {BlendMode::AlphaMultiply, {50, 50, 100}},
                                           {BlendMode::WeightedMultiply, {31, 63, 188}},
                                           {BlendMode::InvertDest, {60, 20, 80}}}) {
            QTest::addRow("%d", static_cast<int>(mode)) << static_cast<int>(mode) << result << path;
        }
    }

    void eachBlendModeGivesItsColour()
    {
        QFETCH(int, mode);
        QFETCH(QColor, result);
        QFETCH(QString, path);
        const SharedArt art = pictureArt(path, Dialect::Sm5);
        Pose pose = poseOf(*art);
        pose.state.diffuse.fill({1, 1, 1, 0.5});
        pose.look.blend = static_cast<BlendMode>(mode);
        const QImage frame = render(*art, pose);
        QVERIFY(isNear(frame.pixelColor(10, 10), result));
        QCOMPARE(qAlpha(frame.pixel(10, 10)), 255);
        QCOMPARE(frame.pixelColor(10, 50), backdrop);
    }

    void cropsAndFades()
    {
        const SharedArt art = pictureArt(picture("halves.png", Qt::red, Qt::green), Dialect::Sm5);
        Pose pose = poseOf(*art);
        pose.state.crop = {0.25, 0, 0, 0};
        pose.state.fade = {0, 0, 0.25, 0.5};
        const QImage frame = render(*art, pose);
        QCOMPARE(frame.pixelColor(5, 5), backdrop);
        QCOMPARE(frame.pixelColor(18, 5), QColor(Qt::red));
        QCOMPARE(frame.pixelColor(22, 5), QColor(Qt::green));
        QVERIFY(isNear(frame.pixelColor(15, 30), {142, 42, 63}));
        QCOMPARE(frame.pixelColor(32, 22), backdrop);
    }

    void drawsShadowThenGlow()
    {
        const SharedArt art = pictureArt(picture("half.png", Qt::red, Qt::transparent), Dialect::Sm5);
        Pose pose = poseOf(*art);
        pose.look.shadow = {8, 8};
        pose.state.glow = {0, 0, 1, 0.5};
        const QImage frame = render(*art, pose);
        QVERIFY(isNear(frame.pixelColor(10, 10), {128, 0, 128}));
        QVERIFY(isNear(frame.pixelColor(24, 44), {20, 40, 60}));
        QCOMPARE(frame.pixelColor(35, 10), backdrop);
        pose.look.isVisible = false;
        QCOMPARE(render(*art, pose).pixelColor(10, 10), backdrop);
    }

    void animatesAndCulls()
    {
        const SharedArt art = pictureArt(picture("sheet 2x1.png", Qt::red, Qt::green), Dialect::Sm5);
        Pose pose = poseOf(*art);
        QCOMPARE(art->size(), QSizeF(20, 40));
        pose.look.sprite.animationTime = 0.15;
        pose.look.cull = CullMode::Back;
        QCOMPARE(render(*art, pose).pixelColor(10, 10), QColor(Qt::green));
        QVERIFY(isNear(render(*art, pose, 0.5).pixelColor(10, 10), {20, 168, 60}));
        pose.state.position[0] = 20;
        pose.state.zoom[0] = -1;
        QCOMPARE(render(*art, pose).pixelColor(10, 10), backdrop);
    }

    void drawsText()
    {
        picture("top/Fonts/F 2x1.png", Qt::red, Qt::green);
        const QString font = m_themes.add("top/Fonts/F.ini", "[main]\nLine 0=RG\nAdvanceExtraPixels=0");
        AssetCache cache(pictureSize);
        const SharedArt art = artOf(*ArtFinder(nullptr, Dialect::Sm5, cache).text("GR", font), readPicture);
        Pose pose = poseOf(*art);
        QCOMPARE(render(*art, pose).pixelColor(10, 10), QColor(Qt::green));
        pose.look.text.text = "RRRG";
        pose.look.text.maxWidth = 40;
        QCOMPARE(art->fitted(pose).look.size, QSizeF(80, 40));
        const QImage frame = render(*art, pose);
        QCOMPARE(frame.pixelColor(25, 10), QColor(Qt::red));
        QCOMPARE(frame.pixelColor(35, 10), QColor(Qt::green));
        QCOMPARE(frame.pixelColor(45, 10), backdrop);
    }

    void standInsShowTheirText()
    {
        const Pose pose = poseOf(*placeholderArt("", {60, 40}));
        QVERIFY(render(*placeholderArt("Logo", {60, 40}), pose) != render(*placeholderArt("Icon", {60, 40}), pose));
        QVERIFY(render(*plainTextArt("AB"), pose) != render(*plainTextArt("BA"), pose));
    }

    void refusesWhatIsPastTheLimits()
    {
        QImage wide(largestPictureSide + 1, 1, QImage::Format_Mono);
        wide.fill(0);
        QVERIFY(wide.save(m_themes.path("wide.png")));
        for (const QString& path : {m_themes.path("wide.png"), m_themes.add("text.png", "no"), m_themes.path("")}) {
            QVERIFY_THROWS_EXCEPTION(Failure, pictureArt(path, Dialect::Sm5));
        }
        QVERIFY_THROWS_EXCEPTION(Failure, m_renderer.render({}, {1, 1}, wide.size()));
    }
};

QTEST_MAIN(ActorArtTest)
#include "actor_art_test.moc"
