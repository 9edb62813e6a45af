#include "core/text/media_names.h"
#include "core/theme/lua/globals.h"
#include "core/theme/scene/lua/values.h"
#include "core/theme/scene/lua/world.h"
#include "core/theme/scene/troupe.h"

#include <QDir>

#include <lua.hpp>

namespace footwork::theme {
namespace {

/// A value of the game's `FileType`, without the prefix.
QString typeOf(const QString& path)
{
    const QFileInfo file(path);
    if (file.isDir()) {
        return "Directory";
    }
    if (isPictureName(path) || isMovieName(path)) {
        return isMovieName(path) ? "Movie" : "Bitmap";
    }
    static const QHash<QString, QString> types{{"lua", "Lua"},   {"sprite", "Sprite"}, {"txt", "Model"},
                                               {"xml", "Xml"},   {"ini", "Ini"},       {"ogg", "Sound"},
                                               {"oga", "Sound"}, {"mp3", "Sound"},     {"wav", "Sound"}};
    return types.value(file.suffix().toLower(), "Other");
}

void definePaths(World& world)
{
    const Mounts& mounts = world.mounts();
    world.define("read", [&](lua_State* lua) {
        const QString path = mounts.toReal(textAt(lua, 1));
        return QFileInfo(path).isFile() ? pushValues(lua, {QByteArray::fromStdString(world.troupe().read(path))}) : 0;
    });
    world.define("resolve", [&](lua_State* lua) {
        const QString path = mounts.resolve(textAt(lua, 1));
        return path.isEmpty() ? 0 : pushValues(lua, {mounts.toScript(path)});
    });
    world.define("typeOf", [&](lua_State* lua) {
        const QString path = mounts.toReal(textAt(lua, 1));
        return path.isEmpty() ? 0 : pushValues(lua, {typeOf(path)});
    });
    world.define("list", [&](lua_State* lua) {
        const QString folder = mounts.toReal(textAt(lua, 1));
        const QDir::Filters kinds = (lua_toboolean(lua, 2) ? QDir::Dirs : QDir::AllEntries) | QDir::NoDotAndDotDot;
        return pushValues(lua, {folder.isEmpty() ? QStringList() : QDir(folder).entryList({textAt(lua, 3)}, kinds)});
    });
    world.define("themes", [&](lua_State* lua) {
        QStringList folders = world.troupe().finder().files().folders();
        std::ranges::transform(folders, folders.begin(), std::bind_front(&Mounts::toScript, &mounts));
        return pushValues(lua, {folders});
    });
    world.define("themePath", [&](lua_State* lua) {
        constexpr std::array<const char*, 6> letters{"G", "F", "B", "S", "O", nullptr};
        const auto kind = static_cast<AssetKind>(luaL_checkoption(lua, 1, nullptr, letters.data()));
        ArtFinder& finder = world.troupe().finder();
        for (const QString& group : finder.chainOf(textAt(lua, 2))) {
            // The first search is of this group alone, and the second follows a redirect through any.
            if (const FoundFile own = finder.files().find(kind, group, textAt(lua, 3));
                !own.path.isEmpty() || !own.problem.isEmpty()) {
                return pushValues(lua, {orNil(mounts.toScript(finder.find(kind, group, textAt(lua, 3)).path)), group});
            }
        }
        return 0;
    });
}

void defineMetrics(World& world)
{
    const Production& production = world.troupe().production();
    // Gives a function that gives the value.
    world.define("metric", [&](lua_State* lua) {
        const std::string group = luaL_checkstring(lua, 1);
        const std::string name = luaL_checkstring(lua, 2);
        const auto found = production.theme ? production.theme->find(group, name) : std::nullopt;
        if (!found) {
            return 0;
        }
        const Metric& metric = *found->metric;
        const std::string value = metric.isCommand() ? std::string(metric.value)
                                                     : '%' + std::string(numberExpression(metric.value, Dialect::Sm5));
        return world.compile(lua, '=' + group + "::" + name,
                             {std::make_shared<const Script>(value, Dialect::Sm5), found->file->path(), found->line(),
                              luaL_optstring(lua, 3, ""), false});
    });
    world.define("metricNames", [&](lua_State* lua) {
        const std::string_view start = luaL_checkstring(lua, 2);
        QVariantList names;
        for (const std::string_view name :
             production.theme ? production.theme->namesIn(luaL_checkstring(lua, 1)) : std::set<std::string_view>()) {
            if (name.starts_with(start)) {
                names += QByteArrayView(name).toByteArray();
            }
        }
        return pushValues(lua, {QVariant(names)});
    });
}

/// The English texts, the top theme's first.
std::vector<std::shared_ptr<const MetricsFile>> languagesOf(Troupe& troupe)
{
    std::vector<std::shared_ptr<const MetricsFile>> languages;
    const ThemeFiles& files = troupe.finder().files();
    for (const QString& theme : files.folders()) {
        if (const QString path = files.entryAt(theme, {"Languages", "en.ini"}); !path.isEmpty()) {
            languages.push_back(std::make_shared<const MetricsFile>(troupe.read(path), Dialect::Sm5));
        }
    }
    return languages;
}

void defineStrings(World& world)
{
    world.define(
        "string", [&world, languages = std::vector<std::shared_ptr<const MetricsFile>>()](lua_State* lua) mutable {
            if (languages.empty()) {
                languages = languagesOf(world.troupe());
            }
            for (const QString& group : world.troupe().finder().chainOf(textAt(lua, 1))) {
                for (const auto& language : languages) {
                    if (const Metric* text = language->find(group.toStdString(), luaL_checkstring(lua, 2))) {
                        return pushValues(lua, {QByteArrayView(text->value).toByteArray().replace("\\n", "\n")});
                    }
                }
            }
            return 0;
        });
}

} // namespace

void defineFileNatives(World& world)
{
    definePaths(world);
    defineMetrics(world);
    defineStrings(world);
}

} // namespace footwork::theme
