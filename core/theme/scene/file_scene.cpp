#include "core/text/text.h"
#include "core/theme/scene/makers.h"
#include "core/theme/scene/troupe.h"

#include <QDir>

namespace footwork::theme {
namespace {

Scene sceneOf(const Production& production, const QString& path)
{
    const QFileInfo file(path);
    Troupe troupe(production, file.isDir() ? path : file.path());
    troupe.addFile(path, {{}, path});
    return troupe.record();
}

std::ptrdiff_t errorCount(const Scene& scene)
{
    return std::ranges::count(scene.problems, Severity::Error, &Diagnostic::severity);
}

bool takesArguments(Troupe& reader, const QString& path)
{
    try {
        return reader.finder().files().isInside(path) && Script::ofFile(reader.read(path)).takesArguments;
    } catch (const Failure&) {
        return false; // Its own scene says why.
    }
}

/// The `default.lua` of each folder around a file, the outermost first.
QStringList loadersOf(const ThemeFiles& files, const QString& path)
{
    QStringList loaders;
    for (QDir folder = QFileInfo(path).dir(); files.isInside(folder.path());) {
        const QString loader = files.entryAt(folder.path(), {"default.lua"});
        if (!loader.isEmpty() && loader != path) {
            loaders.prepend(loader);
        }
        if (!folder.cdUp()) {
            break;
        }
    }
    return loaders;
}

/// The scene of a file that loads this one.
std::optional<Scene> sceneAround(const Production& production, const ThemeFiles& files, const QString& path)
{
    const auto isPath = [file = QFileInfo(path)](const QString& other) {
        return other.endsWith(".lua", Qt::CaseInsensitive) && QFileInfo(other) == file;
    };
    for (const QString& loader : loadersOf(files, path)) {
        if (Scene whole = sceneOf(production, loader); std::ranges::any_of(whole.files, isPath)) {
            whole.problems.push_back({Severity::Note, "shown-within",
                                      Text::tr("The preview shows this file as a part of “%1”, which loads it.")
                                          .arg(QFileInfo(loader).dir().dirName()),
                                      path});
            return whole;
        }
    }
    return std::nullopt;
}

} // namespace

Scene fileScene(const Production& production, const QString& path)
{
    const QFileInfo file(path);
    const QString whole = file.absoluteFilePath();
    if (file.suffix().compare("lua", Qt::CaseInsensitive) != 0) {
        return sceneOf(production, whole);
    }
    Troupe reader(production, file.absolutePath());
    const ThemeFiles& files = reader.finder().files();
    if (takesArguments(reader, whole)) {
        std::optional<Scene> scene = sceneAround(production, files, whole);
        if (!scene) {
            scene = sceneOf(production, whole);
            scene->problems.push_back({Severity::Note, "guessed-arguments",
                                       Text::tr("This file takes arguments. No default.lua around it loads it in this "
                                                "game state, so it was given a player."),
                                       whole});
        }
        return std::move(*scene);
    }
    // It may also need its siblings, or names that they define.
    Scene alone = sceneOf(production, whole);
    const bool mayMend = std::ranges::count(alone.problems, "lua-syntax", &Diagnostic::code) < errorCount(alone);
    std::optional<Scene> around = mayMend ? sceneAround(production, files, whole) : std::nullopt;
    return around && errorCount(*around) < errorCount(alone) ? std::move(*around) : std::move(alone);
}

Scene sceneInContext(const Production& production, const QString& path)
{
    Troupe reader(production, QFileInfo(path).absolutePath());
    std::optional<Scene> around = path.endsWith(".lua", Qt::CaseInsensitive) && !takesArguments(reader, path)
                                      ? sceneAround(production, reader.finder().files(), path)
                                      : std::nullopt;
    return around ? std::move(*around) : fileScene(production, path);
}

} // namespace footwork::theme
