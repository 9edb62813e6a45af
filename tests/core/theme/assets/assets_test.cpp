#include "core/text/diagnostic.h"
#include "core/theme/assets/sprite_file.h"
#include "core/theme/assets/text_layout.h"
#include "tests/core/theme/assets/scratch_themes.h"

#include <QTest>

using namespace footwork;
using namespace footwork::theme;

namespace {

/// Every sheet has cells of 16×20.
BitmapFont fontNamed(const ScratchThemes& themes, const QString& name)
{
    const ThemeFiles files = themes.files();
    return loadBitmapFont(files.findNamed(AssetKind::Font, name).path, files, [](const QString& path) {
        const FrameSheet grid(path, {1, 1}, Dialect::Sm5);
        return QSize(16 * grid.columns, 20 * grid.rows);
    });
}

} // namespace

class AssetsTest : public QObject {
    Q_OBJECT

private slots:
    static void findsByTheStartOfAName()
    {
        const ScratchThemes themes;
        const QString logo = themes.add("base/graphics/SCREEN logo 2x1.PNG");
        themes.add("base/graphics/Screen logo.psd");
        const QString icon = themes.add("top/Graphics/Screen icon1.png");
        themes.add("top/Graphics/Screen icon10.png");
        const ThemeFiles files = themes.files();
        QCOMPARE(files.find(AssetKind::Graphic, "Screen", "Logo").path, logo);
        QVERIFY(files.find(AssetKind::Graphic, "Screen", "Logo").problem.isEmpty());
        QCOMPARE(files.find(AssetKind::Graphic, "Screen", "icon1").path, icon);
        QVERIFY(files.find(AssetKind::Graphic, "Screen", "icon1").problem.contains("icon10"));
        QCOMPARE(files.find(AssetKind::Graphic, "Screen", "icon1.png").path, icon);
        QVERIFY(files.find(AssetKind::Graphic, "Screen", "icon1.p").path.isEmpty());
    }

    static void aGuessTakesNoOtherElementsFile()
    {
        const ScratchThemes themes;
        themes.add("top/Graphics/A score frame p1.png");
        const QString icons = themes.add("top/Graphics/A icons 1x5 (dither).png");
        const ThemeFiles files = themes.files();
        QCOMPARE(files.find(AssetKind::Graphic, "A", "score", {}, NameMatch::Whole).path, "");
        QCOMPARE(files.find(AssetKind::Graphic, "A", "score frame", {}, NameMatch::Whole).path, "");
        QCOMPARE(files.find(AssetKind::Graphic, "A", "icon", {}, NameMatch::Whole).path, icons);
    }

    static void theSearchOrderIsTheDialects()
    {
        const ScratchThemes themes;
        const QString inTop = themes.add("top/Graphics/Parent logo.png");
        const QString inGroup = themes.add("base/Graphics/Child logo.png");
        const GroupChain chain = [](const QString& group) { return QStringList{group, "Parent"}; };
        QCOMPARE(themes.files(Dialect::Sm5).find(AssetKind::Graphic, "Child", "logo", chain).path, inGroup);
        QCOMPARE(themes.files(Dialect::Itg).find(AssetKind::Graphic, "Child", "logo", chain).path, inTop);
    }

    static void redirectsStartFromTheTop()
    {
        const ScratchThemes themes;
        themes.add("base/Graphics/A b.redir", "Art/_shared frame\r\nignored");
        themes.add("base/Graphics/Art/_shared frame.png");
        const QString frame = themes.add("top/Graphics/art/_shared frame.png");
        QCOMPARE(themes.files().find(AssetKind::Graphic, "A", "b").path, frame);
    }

    static void badRedirectsFindNothing()
    {
        const ScratchThemes themes;
        const QString outside = themes.add("outside.png");
        themes.add("top/Graphics/A loop.redir", "A loop");
        themes.add("top/Graphics/A up.redir", "../../outside");
        themes.add("top/Graphics/A root.redir", outside.toStdString());
        themes.add("top/Graphics/A empty.redir");
        themes.add("top/Graphics/A linked.redir", "_link");
        QVERIFY(QFile::link(outside, themes.path("top/Graphics/_link.png")));
        for (const char* element : {"loop", "up", "root", "empty", "linked"}) {
            const FoundFile found = themes.files().find(AssetKind::Graphic, "A", element);
            QVERIFY2(found.path.isEmpty() && found.problem.contains(element), element);
        }
    }

    static void oldFontsMayBeNumbers()
    {
        const ScratchThemes themes;
        const QString sheet = themes.add("top/Numbers/Combo numbers 5x3.png");
        QCOMPARE(themes.files(Dialect::Sm39).find(AssetKind::Font, "Combo", "numbers").path, sheet);
        QVERIFY(themes.files(Dialect::Sm5).find(AssetKind::Font, "Combo", "numbers").path.isEmpty());
    }

    static void guessesAFilesNameFromItsElement()
    {
        QCOMPARE(guessElementName("GradeFrameP1"), "grade frame p1");
        QCOMPARE(guessElementName("BPMDisplay"), "bpm display");
    }

    static void readsFrameSizesFromHintsInAName()
    {
        const auto frameOf = [](const char* name, Dialect dialect = Dialect::Sm5) {
            return FrameSheet(name, {128, 64}, dialect).frameSize();
        };
        QCOMPARE(frameOf("a 4x2.png"), QSizeF(32, 32));
        QCOMPARE(frameOf("in 2x2 /a4x2 0x0.png"), QSizeF(128, 64));
        QCOMPARE(frameOf("a (res 96x32 dither).png"), QSizeF(96, 32));
        QCOMPARE(frameOf("a (res 96x32) 2x1.png"), QSizeF(48, 32));
        QCOMPARE(frameOf("a 2x1 (doubleres).png"), QSizeF(32, 32));
        QCOMPARE(frameOf("a (doubleres).png", Dialect::Itg), QSizeF(128, 64));
        QCOMPARE(FrameSheet("a 4x2.png", {8, 8}, Dialect::Sm5).frameRect(5), QRectF(0.25, 0.5, 0.25, 0.5));
    }

    static void aSpriteFileOrdersFramesAndStaysInItsFolder()
    {
        QCOMPARE(SpriteFile().frameAt(1, 0.85, 8), 1);
        const ScratchThemes themes;
        const QString picture = themes.add("top/_arrow 2x2.png");
        const SpriteFile sprite = readSpriteFile(
            themes.add("top/a.sprite", "[Sprite]\nTexture=_Arrow\nFrame0000=3\nDelay0000=1\nFrame0001=2\nDelay0001=.5"),
            Dialect::Sm39);
        QCOMPARE(sprite.picture, picture);
        QCOMPARE(sprite.frameAt(0, 1.2, 4), 2);
        QCOMPARE(sprite.frameAt(0, 1.6, 4), 3);
        themes.add("outside.png");
        QVERIFY_THROWS_EXCEPTION(
            Failure, readSpriteFile(themes.add("top/b.sprite", "[Sprite]\nTexture=../outside.png"), Dialect::Sm39));
    }

    static void measuresGlyphs()
    {
        const ScratchThemes themes;
        themes.add("top/Fonts/F [main] 2x2.png");
        themes.add("top/Fonts/F.ini", "[common]\nCapitalsOnly=1\nBaseline=15\nTop=5\nAddToAllWidths=2\nLineSpacing=9\n"
                                      "[main]\nLine  0= A\nmap U+00E9=2\nmap Start=3\n1=6\nLineSpacing=24");
        const BitmapFont font = fontNamed(themes, "F");
        QCOMPARE(font.height, 10);
        QCOMPARE(font.lineSpacing, 24);
        const Glyph a = font.glyphs.value("a");
        QCOMPARE(a.advance, 9);
        QCOMPARE(a.box, QRectF(-2, -15, 11, 20));
        QCOMPARE(a.source, QRectF(18.0 / 32, 0, 11.0 / 32, 0.5));
        QVERIFY(font.glyphFor(" ") && font.glyphFor("é") && !font.glyphFor("z"));

        const TextLayout layout = layOutText(font, "AA&START;\nA", {}, 1);
        QCOMPARE(layout.size, QSizeF(37, 34));
        QCOMPARE(layout.glyphs.back().box.topLeft(), QPointF(26, 19));
        QCOMPARE(layOutText(font, "A A A", {.wrapWidth = 40}, 0).size, QSizeF(37, 34));
    }

    static void aFontFallsBackOnItsImportsAndTheDefault()
    {
        const ScratchThemes themes;
        const QString fallback = themes.add("base/Fonts/Common default 2x1.png");
        themes.add("base/Fonts/Common default.ini", "[main]\nmap default=0\nmap 1=1");
        const QString imported = themes.add("base/Fonts/_digits 5x3.png");
        themes.add("base/Fonts/_digits.ini", "[main]\nimport=F,missing");
        const QString own = themes.add("top/Fonts/F [alt] 2x1.png");
        themes.add("top/Fonts/F bold 16x16.png");
        themes.add("top/Fonts/F.ini", "[main]\nimport=_digits\n[alt]\nrange unicode #32-39=0");
        const BitmapFont font = fontNamed(themes, "F");
        QCOMPARE(font.glyphFor("q")->sheet, fallback);
        QCOMPARE(font.glyphFor("1")->sheet, imported);
        QCOMPARE(font.glyphFor("3")->sheet, own);
        QCOMPARE(font.glyphFor("4")->sheet, imported);

        themes.add("top/Fonts/Latin 16x16.png");
        themes.add("top/Fonts/Latin.ini");
        QCOMPARE(fontNamed(themes, "Latin").glyphs.value("€").source.top(), 0.5);
        themes.add("top/Fonts/Bare.ini");
        QVERIFY_THROWS_EXCEPTION(Failure, fontNamed(themes, "Bare"));
    }
};

QTEST_GUILESS_MAIN(AssetsTest)
#include "assets_test.moc"
