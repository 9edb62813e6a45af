// What the actors of scripts show.

#include "core/text/text.h"
#include "core/theme/scene/lua/lua_actors.h"
#include "core/theme/scene/lua/values.h"

#include <lua.hpp>

namespace footwork::theme {
namespace {

constexpr std::size_t mostArts = 20'000;
constexpr std::size_t mostMeshPoints = 300'000; ///< At one time.
constexpr int mostFrames = 1000;

template <std::size_t Count>
QVariant listOf(const std::array<double, Count>& numbers)
{
    return QVariantList(numbers.begin(), numbers.end());
}

/// From a list of `{{x, y, z}, colour, {u, v}}`, of which any part may be missing.
std::vector<MeshPoint> meshAt(lua_State* lua, int index)
{
    luaL_checktype(lua, index, LUA_TTABLE);
    const auto readPart = [lua](int part, std::span<double> numbers) {
        lua_rawgeti(lua, -1, part);
        for (int i = 0; lua_istable(lua, -1) && std::cmp_less(i, numbers.size()); ++i) {
            lua_rawgeti(lua, -1, i + 1);
            numbers[i] = lua_isnumber(lua, -1) ? lua_tonumber(lua, -1) : numbers[i];
            lua_pop(lua, 1);
        }
        lua_pop(lua, 1);
    };
    std::vector<MeshPoint> points(std::min(lua_objlen(lua, index), mostMeshPoints + 3) / 3 * 3);
    for (int number = 0; MeshPoint& point : points) {
        lua_rawgeti(lua, index, ++number);
        if (std::array<double, 2> texel{}; lua_istable(lua, -1)) {
            readPart(1, point.place);
            readPart(2, point.colour);
            readPart(3, texel);
            point.texel = {texel[0], texel[1]};
        }
        lua_pop(lua, 1);
    }
    return points;
}

int stateCount(const Art* art)
{
    if (!art) {
        return 1;
    }
    return art->sprite.states.empty() ? art->sheet.frameCount() : static_cast<int>(art->sprite.states.size());
}

} // namespace

/// Text has the size of its words, which scripts ask for.
void LuaActors::measure(Look& look)
{
    if (look.art && look.art->kind == Art::Kind::Text) {
        look.fitText(sizeOfText(*look.art, look.text));
    }
}

void LuaActors::setArt(Node& node, ArtPointer art)
{
    Look& look = node.role.actor.look;
    if (art && art.use_count() == 1 && art->kind != Art::Kind::Mesh && ++m_artCount > mostArts) {
        throw Failure("too-large", Text::tr("a scene may make at most %1 pictures and texts").arg(mostArts));
    }
    look.size = art ? art->size : look.size;
    look.art = std::move(art);
    measure(look);
    ++node.role.changes;
    if (node.index && !m_troupe.entry(*node.index).art) {
        m_troupe.entry(*node.index).art = look.art;
    }
}

/// Takes the actor, then "quad", "picture" and a path, "text" and a font's path, or "box", a label and the reason.
int LuaActors::show(lua_State* lua)
{
    Node& node = nodeAt(lua);
    const std::string_view kind = luaL_optstring(lua, 2, "");
    ArtPointer art;
    if (kind == "quad") {
        art = ArtFinder::quad();
    } else if (kind == "box") {
        art = ArtFinder::box(textAt(lua, 3), textAt(lua, 4));
    } else if (kind == "text") {
        art = m_troupe.finder().text({}, m_world.mounts().toReal(textAt(lua, 3)));
    } else if (kind == "picture") {
        const QString name = textAt(lua, 3);
        art = m_troupe.finder().graphic({m_world.mounts().resolve(name)}, name.section('/', -1));
        node.role.actor.look.sprite.firstFrame = 0;
        node.role.actor.look.sprite.animationTime = 0;
    }
    setArt(node, std::move(art));
    return 0;
}

/// Takes the actor, and a list of frame, seconds, frame, seconds…
int LuaActors::setFrames(lua_State* lua)
{
    Node& node = nodeAt(lua);
    const Look& look = node.role.actor.look;
    luaL_checktype(lua, 2, LUA_TTABLE);
    if (!look.art) {
        return 0;
    }
    auto art = std::make_shared<Art>(*look.art);
    art->size = look.size;
    art->sprite.states.clear();
    for (int i = 1; i < std::min(static_cast<int>(lua_objlen(lua, 2)), 2 * mostFrames); i += 2) {
        lua_rawgeti(lua, 2, i);
        lua_rawgeti(lua, 2, i + 1);
        const double seconds = lua_tonumber(lua, -1);
        art->sprite.states.push_back({luaL_checkint(lua, -2), seconds > 0 ? std::min(seconds, 1e9) : 0});
        lua_pop(lua, 2);
    }
    setArt(node, std::move(art));
    return 0;
}

/// Takes the actor, the corners of its triangles, and a picture's path or nil.
int LuaActors::setMesh(lua_State* lua)
{
    Node& node = nodeAt(lua);
    const QString picture = lua_isstring(lua, 3) ? m_world.mounts().resolve(textAt(lua, 3)) : QString();
    auto art = std::make_shared<const Art>(
        Art{.kind = Art::Kind::Mesh, .path = picture, .size = {1, 1}, .mesh = meshAt(lua, 2)});
    const Art* replaced = node.role.actor.look.art.get();
    const std::size_t points = m_meshPoints + art->mesh.size() - (replaced ? replaced->mesh.size() : 0);
    if (points > mostMeshPoints) {
        throw Failure("too-large", Text::tr("a scene's shapes may have at most %1 corners").arg(mostMeshPoints));
    }
    m_meshPoints = points;
    setArt(node, std::move(art));
    return 0;
}

/// What the getters that are no commands need.
int LuaActors::describe(lua_State* lua)
{
    const Actor& actor = nodeAt(lua).role.actor;
    const Look& look = actor.look;
    const Art* art = look.art.get();
    const std::string_view what = luaL_checkstring(lua, 2);
    if (what == "visible") {
        return pushValues(lua, {look.isVisible});
    }
    if (what == "colours") {
        const TweenState& state = actor.queue.destination();
        return pushValues(lua, {listOf(state.diffuse[0]), listOf(state.glow), listOf(look.text.strokeColour)});
    }
    if (what == "align") {
        return pushValues(lua, {look.align.x(), look.align.y()});
    }
    if (what == "effect") {
        const auto [x, y, z] = actor.effect.magnitude;
        return pushValues(lua, {actor.effect.clock, x, y, z});
    }
    if (what == "frames") {
        const SpriteLook& sprite = look.sprite;
        return pushValues(
            lua,
            {stateCount(art), art ? art->sprite.frameAt(sprite.firstFrame, sprite.animationTime, stateCount(art)) : 0});
    }
    if (what == "picture") {
        const QSizeF size = art && !art->sheet.size.isEmpty() ? art->sheet.size : look.size;
        return pushValues(lua, {size.width(), size.height()});
    }
    return pushValues(lua, {QByteArray::fromStdString(look.text.text.value_or(""))});
}

} // namespace footwork::theme
