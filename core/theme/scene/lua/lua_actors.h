#pragma once

#include "core/theme/scene/lua/world.h"
#include "core/theme/scene/troupe.h"

namespace footwork::theme {

/// The actors that scripts make. Their tree, commands and messages are kept in Lua, and their state here.
class LuaActors {
public:
    /// Runs the theme's scripts.
    explicit LuaActors(Troupe& troupe);

    World& world() { return m_world; }

    /// Runs an actor file, and makes what it returns.
    void load(const QString& path, const Slot& slot);
    void play(const std::string& command);
    void update();
    /// Whether one has a function to run at every frame.
    bool isRestless() const { return m_isRestless; }

private:
    struct Node {
        Role role;
        std::optional<std::size_t> index; ///< In the scene. An actor of the game's own, such as the screen, has none.
    };

    Node& nodeAt(lua_State* lua);
    void defineCommands();
    void defineSetters();
    int make(lua_State* lua);
    int perform(lua_State* lua, const CommandSpec& spec);
    int show(lua_State* lua);
    int setFrames(lua_State* lua);
    int setMesh(lua_State* lua);
    int claim(lua_State* lua);
    int describe(lua_State* lua);
    void setArt(Node& node, ArtPointer art);
    static void measure(Look& look);

    Troupe& m_troupe;
    World m_world;
    std::deque<Node> m_nodes;
    int m_numbers = 0; ///< The place in Lua's registry of a table from each actor to its node's number.
    std::size_t m_deedCount = 0;
    std::size_t m_artCount = 0;
    std::size_t m_meshPoints = 0;
    int m_frame = 0;
    bool m_isRestless = false;
};

} // namespace footwork::theme
