#include "core/theme/scene/lua/lua_actors.h"

#include "core/text/text.h"
#include "core/theme/commands/arguments.h"
#include "core/theme/scene/lua/values.h"

#include <lua.hpp>

namespace footwork::theme {
namespace {

constexpr std::size_t mostDeeds = 400'000; ///< That are kept, of all actors together.

} // namespace

LuaActors::LuaActors(Troupe& troupe) : m_troupe(troupe), m_world(troupe)
{
    lua_newtable(m_world.sandbox().state());
    m_numbers = luaL_ref(m_world.sandbox().state(), LUA_REGISTRYINDEX);
    m_world.define("make", std::bind_front(&LuaActors::make, this));
    m_world.define("show", std::bind_front(&LuaActors::show, this));
    m_world.define("setFrames", std::bind_front(&LuaActors::setFrames, this));
    m_world.define("setMesh", std::bind_front(&LuaActors::setMesh, this));
    m_world.define("claim", std::bind_front(&LuaActors::claim, this));
    m_world.define("describe", std::bind_front(&LuaActors::describe, this));
    defineCommands();
    defineSetters();
    m_world.start();
}

void LuaActors::defineCommands()
{
    QVariantMap classes;
    for (const CommandSpec& spec : commandTable()) {
        if (spec.isIn(Dialect::Sm5)) {
            classes[QString::fromStdString(spec.name)] = spec.topic == Topic::Texts ? "BitmapText" : "Actor";
            m_world.define("Actor." + spec.name, [this, &spec](lua_State* lua) { return perform(lua, spec); });
        }
    }
    m_world.define("commandClasses", [classes](lua_State* lua) { return pushValues(lua, {classes}); });
}

void LuaActors::defineSetters()
{
    m_world.define("setName", [this](lua_State* lua) {
        if (const Node& node = nodeAt(lua); node.index && !textAt(lua, 2).isEmpty()) {
            m_troupe.entry(*node.index).name = textAt(lua, 2).left(100);
        }
        return 0;
    });
    m_world.define("setRate", [this](lua_State* lua) {
        const double rate = luaL_checknumber(lua, 2);
        nodeAt(lua).role.rate = rate > 0 ? std::min(rate, 1000.0) : 1;
        return 0;
    });
    m_world.define("setTarget", [this](lua_State* lua) {
        Role& proxy = nodeAt(lua).role;
        lua_remove(lua, 1);
        proxy.actor.look.proxyOf = nodeAt(lua).index;
        ++proxy.changes;
        return 0;
    });
    m_world.define("orderByDepth", [this](lua_State* lua) {
        Role& frame = nodeAt(lua).role;
        frame.actor.look.ordersByDepth = lua_toboolean(lua, 2) != 0;
        ++frame.changes;
        return 0;
    });
    m_world.define("addFile", [this](lua_State* lua) {
        if (const std::optional<std::size_t> index = nodeAt(lua).index) {
            const SceneActor& entry = m_troupe.entry(*index);
            m_troupe.addFile(m_world.mounts().resolve(textAt(lua, 2)), {index, entry.file, entry.line});
        }
        return 0;
    });
    m_world.define("setRestless", [this](lua_State* lua) {
        m_isRestless = lua_toboolean(lua, 1) != 0;
        return 0;
    });
    m_world.define("now", [this](lua_State* lua) { return pushValues(lua, {m_frame * frameTime}); });
}

void LuaActors::load(const QString& path, const Slot& slot)
{
    m_world.call("load", {m_world.mounts().toScript(path), slot.parent ? static_cast<int>(*slot.parent) : QVariant(),
                          slot.choice});
}

void LuaActors::play(const std::string& command)
{
    m_world.call("play", {QByteArray::fromStdString(command)});
    m_world.call("finishShapes");
}

void LuaActors::update()
{
    ++m_frame;
    // Those that join meanwhile wait for the next frame.
    const std::size_t count = m_nodes.size();
    for (std::size_t number = 0; number < count; ++number) {
        Node& node = m_nodes[number];
        const auto runCue = [&](const std::string& cue) {
            m_world.call("runCue", {static_cast<int>(number), QByteArray::fromStdString(cue)});
        };
        if (node.index && !node.role.update(frameTime, runCue)) {
            const SceneActor& entry = m_troupe.entry(*node.index);
            m_troupe.report({Severity::Error, "endless",
                             Text::tr("Commands queue one another with no time between, which freezes the game."),
                             entry.file, entry.line});
            node.role.actor.queue.stop();
        }
    }
    if (m_isRestless) {
        m_world.call("update", {frameTime});
    }
}

/// The actor that is the first argument.
LuaActors::Node& LuaActors::nodeAt(lua_State* lua)
{
    luaL_checkany(lua, 1);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, m_numbers);
    lua_pushvalue(lua, 1);
    lua_rawget(lua, -2);
    if (!lua_isnumber(lua, -1)) {
        throw Failure("no-actor", Text::tr("this needs an actor before it, as in self:x(0) with a colon"));
    }
    const auto number = static_cast<std::size_t>(lua_tointeger(lua, -1));
    lua_pop(lua, 2);
    return m_nodes.at(number);
}

/// Takes the actor's table, and unless it is the game's own: its class, its parent's index, and its file and line.
/// Gives its number and its index.
int LuaActors::make(lua_State* lua)
{
    if (m_nodes.size() >= 2 * Troupe::mostActors) {
        throw Failure("too-many-actors", Text::tr("a scene may have at most %1 actors").arg(Troupe::mostActors));
    }
    const int number = static_cast<int>(m_nodes.size());
    Node& node = m_nodes.emplace_back(Node{Role({Dialect::Sm5, {1, 1}}), {}});
    if (!lua_isnoneornil(lua, 2)) {
        SceneActor entry{textAt(lua, 2), textAt(lua, 2)};
        if (const auto parent = static_cast<std::size_t>(lua_tointeger(lua, 3));
            lua_isnumber(lua, 3) && parent < m_troupe.size()) {
            entry.parent = parent;
        }
        entry.file = m_world.mounts().toReal(textAt(lua, 4));
        entry.line = luaL_optint(lua, 5, 0);
        // Most files give one frame, which has no name of its own.
        if (entry.kind == "ActorFrame" && !entry.file.isEmpty() &&
            (!entry.parent || m_troupe.entry(*entry.parent).file != entry.file)) {
            const QFileInfo file(entry.file);
            entry.name = file.baseName() == "default" ? file.path().section('/', -1) : file.completeBaseName();
        }
        node.index = m_troupe.add(std::move(entry), node.role);
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, m_numbers);
    lua_pushvalue(lua, 1);
    lua_pushinteger(lua, number);
    lua_rawset(lua, -3);
    return pushValues(lua, {number, node.index ? static_cast<int>(*node.index) : QVariant()});
}

int LuaActors::perform(lua_State* lua, const CommandSpec& spec)
{
    Role& role = nodeAt(lua).role;
    const auto complain = [&](const QString& why) {
        m_world.report(m_world.problem(lua, Severity::Error, "wrong-argument", why));
    };
    Call call{role.actor, m_troupe.production().screen, readLuaArguments(lua, spec, Dialect::Sm5), complain};
    if (spec.topic == Topic::Reading) {
        spec.apply(call);
        lua_pushnumber(lua, call.result.value_or(0));
        return 1;
    }
    role.keepsDeeds = ++m_deedCount <= mostDeeds;
    const std::optional<TextLook> before =
        spec.topic == Topic::Texts ? std::optional(role.actor.look.text) : std::nullopt;
    role.perform(m_world.origin(lua), spec, call);
    if (before && before != role.actor.look.text) {
        measure(role.actor.look);
    }
    lua_settop(lua, 1);
    return 1;
}

/// Takes the actor, the group and name of the element whose metrics it uses, and its x and y if they are to be set.
int LuaActors::claim(lua_State* lua)
{
    Node& node = nodeAt(lua);
    const Theme* theme = m_troupe.production().theme.get();
    if (lua_isnumber(lua, 4) && lua_isnumber(lua, 5)) {
        Vector3& position = node.role.actor.queue.destination().position;
        position = {lua_tonumber(lua, 4), lua_tonumber(lua, 5), position[2]};
        ++node.role.changes;
    }
    const std::string_view name = luaL_checkstring(lua, 3);
    for (Element& element :
         theme&& node.index ? elementsOf(*theme, luaL_checkstring(lua, 2)) : std::vector<Element>()) {
        if (element.name == name && node.index) {
            m_troupe.entry(*node.index).element = std::move(element);
        }
    }
    return 0;
}

} // namespace footwork::theme
