#pragma once

#include "core/theme/assets/art.h"
#include "core/theme/elements.h"
#include "core/theme/scene/swarm.h"
#include "core/theme/take.h"

namespace footwork::theme {

struct SceneActor {
    QString name; ///< For the user; never empty, and not always unique.
    QString kind; ///< Such as "Sprite", "BitmapText", "ActorFrame" or "Particles".
    std::optional<std::size_t> parent;
    std::vector<std::size_t> children;
    QString file; ///< Where it is defined.
    int line = 0; ///< From 1; 0 if no line does.
    /// Set if its commands are metrics, which `ElementEdit` can change. A BGAnimation's layer is the nameless element
    /// of its group in `file`.
    std::optional<Element> element;
    std::shared_ptr<const Art> art;     ///< As it starts; null for a frame. A script may change it: see `Look::art`.
    std::shared_ptr<const Swarm> swarm; ///< Set for particles and tiles.
    std::shared_ptr<const Take> take;   ///< Its steps, deeds and complaints. Never null.
};

/// An actor at one moment. Particles and tiles give many for one actor.
struct Appearance {
    std::size_t actor;
    /// On the screen: the frames around it are in its place, colour and visibility. `pose.around` leads back to them.
    Pose pose;
};

/// A tree of actors, recorded. It never changes, so threads can share it, and showing it runs no Lua.
struct Scene {
    Dialect dialect = Dialect::Sm5;
    QSizeF screen{640, 480};
    std::vector<SceneActor> actors; ///< A parent comes before its children.
    /// Of the timeline. Later times can be shown too: effects go on, and so do loops.
    Seconds length{1};
    std::vector<Take::Mark> marks;
    /// Errors are faults in the files. Notes say what the preview could not do.
    std::vector<Diagnostic> problems;
    QStringList files; ///< That it was made from, to watch for changes.

    /// Back to front, with frames and invisible actors. Effects that keep time by the music follow `beat`, if given.
    std::vector<Appearance> at(Seconds time, std::optional<double> beat = {}) const;
};

} // namespace footwork::theme
