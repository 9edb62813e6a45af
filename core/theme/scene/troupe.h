#pragma once

#include "core/theme/assets/art_finder.h"
#include "core/theme/recorder.h"
#include "core/theme/scene/production.h"
#include "core/theme/scene/scene.h"

#include <QVariant>

#include <deque>

namespace footwork::theme {

class LuaActors;

/// Where an actor goes in a scene, and where that is written.
struct Slot {
    std::optional<std::size_t> parent;
    QString file;
    int line = 0;
    /// Whether a BGAnimation's sprites start at the screen's centre, as they do unless it serves as a graphic.
    bool centres = true;
    /// If it is the icon of a screen's choice: its `name`, `index`, game `commands` and whether it `hasFocus`.
    QVariantMap choice;
};

/// A scene while it is put together and played.
class Troupe : public Cast {
public:
    static constexpr std::size_t mostActors = 5000;
    static constexpr int deepest = 40;

    /// Files may be loaded from `home` too.
    Troupe(const Production& production, const QString& home);
    ~Troupe() override;

    const Production& production() const { return m_production; }
    ArtFinder& finder() { return m_finder; }
    SceneActor& entry(std::size_t index) { return m_scene.actors[index]; }
    std::size_t size() const { return m_scene.actors.size(); }

    /// For an element of the theme or of a BGAnimation, with the theme's scripts.
    Stage stageFor(const Theme& metrics, const Element& element);
    /// Whether a Lua condition is true, or cannot be worked out.
    bool holds(std::string_view condition);
    /// Whether an actor of a Lua file has taken the element's metrics for its own.
    bool isTaken(const Element& element) const;

    /// Each of these gives the actor's index, and throws a Failure past the limits. The role must outlast the troupe.
    std::size_t add(SceneActor actor, Role& role);
    /// An actor with no commands.
    std::size_t addStill(SceneActor actor);
    /// An actor that runs the commands of its element in `metrics`. With `repeat`, On runs again at that interval.
    Performer& addPerformer(SceneActor actor, Stage stage, std::shared_ptr<const Theme> metrics, Seconds repeat = {});
    /// Whatever the game makes of the file or folder. A failure becomes a box and a problem.
    void addFile(const QString& path, const Slot& slot);

    /// The unsaved bytes, or else the file's. Throws a Failure.
    std::string read(const QString& path);
    void watch(const QString& path);
    /// Drops repeats.
    void report(const Diagnostic& problem);
    Scene record();

    std::span<Role* const> roles() override { return m_roles; }
    void open() override;
    void play(const std::string& command) override;
    void update() override;
    bool isRestless() const override;
    bool hasStopped() const override;

private:
    struct Player {
        std::unique_ptr<Performer> performer;
        std::shared_ptr<const Theme> metrics;
        std::size_t index;
        std::size_t repeatFrames;
    };

    void throwIfCancelled() const;
    LuaActors& lua();
    void passOnPace();
    void load(const QString& path, const Slot& slot);
    /// Those that there are now, since a script may add one while another plays.
    std::vector<const Player*> players() const;
    void playOn(const Player& player, const std::string& command);
    void reportComplaints(const Player& player);
    void reportArt(const SceneActor& actor);

    const Production& m_production;
    ArtFinder m_finder;
    Scene m_scene;
    std::vector<Role*> m_roles;
    std::deque<Role> m_stills;
    std::unique_ptr<LuaActors> m_lua;
    std::deque<Player> m_players;
    QStringList m_loading; ///< The innermost last.
    std::size_t m_frame = 0;
};

} // namespace footwork::theme
