#include "tests/bench/theme_screens.h"

#include "core/theme/scene/makers.h"
#include "tests/bench/window_work.h"
#include "tests/editor/theme/theme_window.h"

#include <QDirIterator>

namespace footwork::theme {
namespace {

using namespace bench;

constexpr Baseline frame{1000.0 / 60};
constexpr Baseline switching{57, 2}; ///< StepMania 5.1, reloading a screen.
using TwoScreens = std::array<std::string, 2>;

/// Two screens of actors, a fifth of them text, over a picture that fills the screen. Returns its metrics' path.
QString crowdedTheme(const QString& folder, int actors)
{
    const QString path = folder + "/metrics.ini";
    if (QFileInfo::exists(path)) {
        return path;
    }
    QDir().mkpath(folder + "/Graphics");
    QByteArray text = "[Global]\nIsBaseTheme=1\n";
    for (const QString group : {"ScreenA", "ScreenB"}) {
        text += QString("[%1]\nActor0X=0\nActor0Y=0\nActor0OnCommand=FullScreen\n").arg(group).toUtf8();
        for (int actor = 0; actor < actors; ++actor) {
            QImage picture(actor == 0 ? QSize(854, 480) : QSize(64, 64), QImage::Format_ARGB32);
            picture.fill(QColor::fromHsv(actor * 3 % 360, 200, 220, actor == 0 ? 255 : 200));
            if (actor % 5 != 1) {
                picture.save(QString("%1/Graphics/%2 actor%3.png").arg(folder, group).arg(actor));
            }
            if (actor > 0) {
                text +=
                    QString("Actor%1X=SCREEN_CENTER_X+%2\nActor%1Y=%3\nActor%1OnCommand=%4addx,-40;diffusealpha,0.5;"
                            "sleep,0.1;decelerate,1;addx,40;diffusealpha,1;spring,1;rotationz,20;wag\n"
                            "Actor%1OffCommand=linear,0.25;zoom,0\n")
                        .arg(actor)
                        .arg(actor % 10 * 80 - 360)
                        .arg(actor / 10 % 10 * 45 + 30)
                        .arg(actor % 5 == 1 ? "settext,\"Score\";" : "")
                        .toUtf8();
            }
        }
    }
    writeFile(path, text.toStdString());
    return path;
}

void showScreen(ThemeWindow& w, const std::string& group)
{
    w.state().focus.choose(group, "");
    awaitScene(w);
    w.state().playhead.stop();
}

/// Each piece of work starts on the first screen, having seen both.
std::vector<std::pair<QString, Suite::Work>> screenWork(ThemeWindow& w, const TwoScreens& screens)
{
    const auto back = [&w, screens] { showScreen(w, screens[0]); };
    const auto leave = [&w, screens] { showScreen(w, screens[1]); };
    return {
        {"play a frame",
         [&w](Case& c) {
             c.timeWindow([&] { w.state().playhead.stepFrames(1); });
             c.compare(frame);
         }},
        {"scrub",
         [&w](Case& c) {
             int round = 0;
             const Seconds length = w.scene().length;
             c.timeWindow([&] { w.state().playhead.parkAt(length * (++round * 7 % 20 / 20.0)); });
             c.compare(frame);
         }},
        {"switch back to it",
         [=](Case& c) {
             leave();
             c.timeWindow(back, leave);
             c.compare(switching);
         }},
        {"switch to it afresh",
         [=, &w](Case& c) {
             const auto forget = [&] {
                 leave();
                 w.state().rehearsal.refresh();
             };
             forget();
             c.timeWindow(back, forget);
             c.compare(switching);
         }},
    };
}

void timeScreens(Case& c, ThemeWindow& w, const QString& path, const TwoScreens& screens, const Suite::Work& work)
{
    showTab(w, path);
    showScreen(w, screens[1]);
    sizePreview(w);
    showScreen(w, screens[0]);
    w.state().selection.select(w.scene().actors.size() / 2);
    awaitScene(w);
    w.state().playhead.stop();
    c.note(QString("%1 actors").arg(w.scene().actors.size()));
    work(c);
}

bool showsBox(const Scene& scene)
{
    const auto isBox = [](const Appearance& shown) {
        const Look& look = shown.pose.look;
        return look.art && look.art->kind == Art::Kind::Box && look.isVisible && shown.pose.state.diffuse[0][alpha] > 0;
    };
    return std::ranges::any_of(scene.at({}), isBox) || std::ranges::any_of(scene.at(scene.length), isBox);
}

/// Records each Lua file of the theme's BGAnimations as the editor does. A file that fails before it returns anything
/// counts as one that returns an actor.
void timeLuaFiles(Case& c, const QString& theme, const QStringList& files)
{
    Production production{themeAround(theme)};
    production.screen = screenSize(*production.theme, 16.0 / 9);
    production.assets = std::make_shared<PictureCache>();
    int total = 0;
    int clean = 0;
    int boxed = 0;
    c.atMost(1).per(static_cast<double>(files.size()), "file").time([&] {
        for (const QString& path : files) {
            const Scene scene = fileScene(production, path);
            const auto isOwn = [&](const SceneActor& actor) { return QFileInfo(actor.file) == QFileInfo(path); };
            const bool hasError = std::ranges::count(scene.problems, Severity::Error, &Diagnostic::severity) > 0;
            const bool isNested = std::ranges::count(scene.problems, "shown-within", &Diagnostic::code) > 0;
            if (hasError || (isNested ? std::ranges::any_of(scene.actors, isOwn) : !scene.actors.empty())) {
                ++total;
                clean += hasError ? 0 : 1;
                boxed += showsBox(scene) ? 1 : 0;
            }
        }
    });
    c.note(QString("%1 of %2 actor files have no script error, and %3 show a labelled box")
               .arg(clean)
               .arg(total)
               .arg(boxed));
}

void addRealScreens(ThemeWindow& w, const QString& path)
{
    const QString theme = QFileInfo(path).path();
    QStringList files;
    for (QDirIterator found(theme + "/BGAnimations", {"*.lua"}, QDir::Files, QDirIterator::Subdirectories);
         found.hasNext();) {
        files += found.next();
    }
    if (files.isEmpty() || theme.endsWith("/_fallback")) {
        return;
    }
    const QString prefix = "Theme " + path.section('/', -3, -2);
    const TwoScreens screens{"ScreenTitleMenu", "ScreenSelectStyle"};
    for (const auto& [name, work] : screenWork(w, screens)) {
        Suite::add(prefix + ", title: " + name,
                   [=, &w, timed = work](Case& c) { timeScreens(c, w, path, screens, timed); });
    }
    Suite::add(prefix + ": record its Lua actors", [=](Case& c) { timeLuaFiles(c, theme, files); });
}

} // namespace

void awaitScene(ThemeWindow& w)
{
    waitUntil([&] { return !w.state().rehearsal.isBusy(); });
}

void sizePreview(ThemeWindow& w)
{
    constexpr QSize wanted(854, 480);
    repaint();
    for (int round = 0; round < 12 && w.view()->picture().size() != wanted; ++round) {
        w.window().resize(w.window().size() + wanted - w.view()->picture().size());
        QTest::qWait(30);
    }
}

void addScreenWork(ThemeWindow& w, const QStringList& themes)
{
    const TwoScreens screens{"ScreenA", "ScreenB"};
    auto all = screenWork(w, screens);
    all.emplace_back("export a video", [&w](Case& c) {
        const QString film = w.path("film.mp4");
        c.atMost(1).timeWindow([&] {
            QFile::remove(film);
            w.chooseFile(film);
            w.command("theme.export");
            waitUntil([&] { return w.notice("export").contains("xported"); });
        });
    });
    for (const auto& [name, work] : all) {
        Suite::add("Screen, by actors: " + name, {10, 100}, [=, &w, timed = work](Case& c) {
            timeScreens(c, w, crowdedTheme(w.path(QString("crowds/%1/crowded").arg(c.size())), c.size()), screens,
                        timed);
        });
    }
    for (const QString& path : themes) {
        addRealScreens(w, path);
    }
}

} // namespace footwork::theme
