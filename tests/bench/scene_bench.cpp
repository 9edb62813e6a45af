#include "core/text/files.h"
#include "core/theme/assets/art_finder.h"
#include "core/theme/scene/makers.h"
#include "preview/renderer.h"
#include "preview/theme/scene_art.h"
#include "tests/bench/measure.h"

#include <QDirIterator>
#include <QGuiApplication>
#include <QTemporaryDir>

using namespace footwork;
using namespace footwork::theme;

namespace {

constexpr QSize pixels(854, 480);
constexpr Baseline frame{1000.0 / 60, 1};
constexpr Baseline reloading{57, 2}; ///< StepMania 5.1, reloading a screen.

struct Studio {
    std::shared_ptr<PictureCache> pictures = std::make_shared<PictureCache>();
    Renderer renderer;

    Production production(const QString& theme) const
    {
        Production made{themeAround(theme)};
        made.screen = screenSize(*made.theme, 16.0 / 9);
        made.assets = pictures;
        return made;
    }

    void show(const SceneArt& art, Seconds time)
    {
        DrawList list;
        art.draw(list, time);
        renderer.render(list, art.scene().screen, pixels);
    }
};

/// A backdrop, 80 sprites of 20 pictures and 19 texts, which all tween and have effects.
QString makeTheme(const QTemporaryDir& folder)
{
    const QDir theme(folder.filePath("_fallback"));
    const auto paint = [&](const QString& name, QSize size, int hue) {
        QImage picture(size, QImage::Format_ARGB32);
        picture.fill(QColor::fromHsv(hue % 360, 200, 200, 200));
        theme.mkpath(QFileInfo(name).path());
        picture.save(theme.filePath(name));
    };
    paint("Graphics/Screen backdrop.png", pixels, 0);
    paint("Fonts/Common normal 16x16.png", {256, 256}, 60);
    writeFile(theme.filePath("Fonts/Common normal.ini"), "[main]\n");
    QString text = "[Global]\nIsBaseTheme=1\n[Screen]\nBackdropOnCommand=Center\n";
    for (int part = 0; part < 99; ++part) {
        if (part < 20) {
            paint(QString("Graphics/_part%1 picture.png").arg(part), {64, 64}, 17 * part);
        }
        if (part < 80) {
            writeFile(theme.filePath(QString("Graphics/Screen part%1.redir").arg(part)),
                      QString("_part%1 picture").arg(part % 20).toStdString());
        }
        text += QString("Part%1X=%2\nPart%1Y=%3\nPart%1OffCommand=linear,0.5;zoom,0\nPart%1OnCommand=%4addx,-300;"
                        "diffusealpha,0;sleep,%1/99;decelerate,1;addx,300;diffusealpha,1\n")
                    .arg(part)
                    .arg(70 + part % 11 * 70)
                    .arg(40 + part / 11 * 50)
                    .arg(part < 80 ? "wag;" : "settext,'Some words';diffuseshift;");
    }
    writeFile(theme.filePath("metrics.ini"), text.toStdString());
    return theme.path();
}

void timeScreen(Studio& studio, const QString& theme, const std::string& group)
{
    Production production = studio.production(theme);
    production.commands = {"On", "Off"};
    const auto load = [&] { return SceneArt(screenScene(production, group), *studio.pictures); };
    const SceneArt art = load();
    std::printf("\n%s, [%s]: %zu actors\n", qPrintable(theme), group.c_str(), art.scene().actors.size());
    const double length = art.scene().length.value;
    int round = 0;
    studio.show(art, {});
    const auto play = [&] { studio.show(art, Seconds(std::fmod(++round / 60.0, length))); };
    const auto scrub = [&] { studio.show(art, Seconds(length * (++round * 37 % 100) / 100)); };
    report("Play a frame at 854x480", medianMilliseconds(181, play), "ms", frame);
    report("Scrub to another time", medianMilliseconds(101, scrub), "ms", frame);
    report("Switch to the screen, its pictures loaded", medianMilliseconds(9, load), "ms", reloading);
}

void countFonts(Studio& studio, const QString& theme)
{
    const Production production = studio.production(theme);
    const ArtFinder finder(production.theme.get(), production.engine(), *studio.pictures);
    int total = 0;
    int loaded = 0;
    int sheetless = 0;
    for (QDirIterator files(theme + "/Fonts", {"*.ini"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();
         ++total) {
        try {
            loaded += studio.pictures->font(files.next(), finder.files())->glyphs.isEmpty() ? 0 : 1;
        } catch (const Failure& failure) {
            sheetless += failure.diagnostic().code == "no-picture" ? 1 : 0;
        }
    }
    std::printf("%d of %d fonts load, and %d have no picture of their glyphs.\n", loaded, total, sheetless);
}

void printCommonest(const char* title, const QMap<QString, int>& counts)
{
    constexpr qsizetype mostShown = 8;
    QStringList causes = counts.keys();
    std::ranges::stable_sort(causes, std::greater(), [&](const QString& cause) { return counts[cause]; });
    std::printf("%s\n", causes.isEmpty() ? "" : title);
    for (const QString& cause : causes.first(std::min(causes.size(), mostShown))) {
        std::printf("%6d  %s\n", counts[cause], qPrintable(cause));
    }
}

/// Opens each Lua file of the theme's BGAnimations as the editor does, plays On, and draws the start and the end.
/// A file that fails before it returns anything counts as one that returns an actor.
void survey(Studio& studio, const QString& theme)
{
    const Production production = studio.production(theme);
    int total = 0;
    int others = 0;
    int clean = 0;
    int boxed = 0;
    int nested = 0;
    QMap<QString, int> errors;
    QMap<QString, int> boxes;
    std::printf("\n%s\n", qPrintable(theme));
    for (QDirIterator files(theme + "/BGAnimations", {"*.lua"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        const SceneArt art(fileScene(production, path), *studio.pictures);
        const Scene& scene = art.scene();
        const auto isOwn = [&](const SceneActor& actor) { return QFileInfo(actor.file) == QFileInfo(path); };
        const auto error = std::ranges::find(scene.problems, Severity::Error, &Diagnostic::severity);
        const bool isNested = std::ranges::count(scene.problems, "shown-within", &Diagnostic::code) > 0;
        if (error == scene.problems.end() &&
            (isNested ? std::ranges::none_of(scene.actors, isOwn) : scene.actors.empty())) {
            ++others;
            continue;
        }
        QSet<QString> labels;
        for (const Seconds time : {Seconds(), scene.length}) {
            studio.show(art, time);
            for (const auto& [actor, pose] : art.at(time)) {
                const Art* shown = pose.look.art.get();
                if (shown && shown->kind == Art::Kind::Box && pose.look.isVisible && pose.state.diffuse[0][alpha] > 0) {
                    labels += shown->text;
                }
            }
        }
        std::ranges::for_each(labels, [&](const QString& label) { ++boxes[label]; });
        ++total;
        boxed += labels.isEmpty() ? 0 : 1;
        nested += isNested ? 1 : 0;
        if (error == scene.problems.end()) {
            ++clean;
        } else {
            ++errors[error->message];
            std::printf("  %s\n      %s\n", qPrintable(QDir(theme).relativeFilePath(path)),
                        qPrintable(error->toString()));
        }
    }
    std::printf("%d of %d actor files (%.1f%%) have no script error. %d show a labelled box, and %d are shown within "
                "the file that loads them. %d more files gave no actor.\n",
                clean, total, 100.0 * clean / std::max(total, 1), boxed, nested, others);
    printCommonest("Errors, by the files that have them:", errors);
    printCommonest("Boxes, likewise:", boxes);
}

} // namespace

/// With a folder as its argument, it also times a screen of each theme in it, and tries all of their Lua actor files.
int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    const QTemporaryDir folder;
    Studio studio;
    timeScreen(studio, makeTheme(folder), "Screen");
    for (const QString& root : QGuiApplication::arguments().mid(1)) {
        for (QDirIterator found(root, {"metrics.ini"}, QDir::Files, QDirIterator::Subdirectories); found.hasNext();) {
            const QString theme = QFileInfo(found.next()).absolutePath();
            timeScreen(studio, theme, "ScreenTitleMenu");
            countFonts(studio, theme);
            if (QDirIterator(theme + "/BGAnimations", {"*.lua"}, QDir::Files, QDirIterator::Subdirectories).hasNext()) {
                survey(studio, theme);
            }
        }
    }
}
