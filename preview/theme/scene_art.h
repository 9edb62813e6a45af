#pragma once

#include "core/theme/scene/scene.h"
#include "preview/theme/actor_art.h"
#include "preview/theme/picture_cache.h"

#include <set>

namespace footwork::theme {

struct SceneStyle {
    Rgba tint = white;            ///< Multiplies every actor's colour and opacity.
    double rate = 1;              ///< Multiplies the time.
    std::optional<double> beat;   ///< For the effects that keep time by the music.
    std::set<std::size_t> hidden; ///< Actors, each with its children.
    std::set<std::size_t> faint;  ///< Actors that others show through.
    /// The picture of a movie so far in, or null while there is none. Without it, a movie is a labelled box.
    std::function<QImage(const QString& path, Seconds time)> movieFrame;
};

/// A scene with its pictures. Make it on a worker; after that it reads no files, and is for one thread at a time.
/// Boxes and plain text need a QGuiApplication.
class SceneArt {
public:
    SceneArt(Scene scene, PictureCache& pictures);

    /// Its problems include the pictures that could not be read.
    const Scene& scene() const { return m_scene; }
    /// Adds to the list, in the units of the scene's screen.
    void draw(DrawList& list, Seconds time, const SceneStyle& style = {}) const;
    /// What `draw` draws, less the hidden actors, and with text at its real size. `pose.corners()` are the bounds.
    std::vector<Appearance> at(Seconds time, const SceneStyle& style = {}) const;
    /// The actors that show something at a point of the screen, the front one first.
    std::vector<std::size_t> actorsAt(QPointF point, Seconds time, const SceneStyle& style = {}) const;

private:
    Scene m_scene;
    std::map<const Art*, SharedArt> m_arts;
};

} // namespace footwork::theme
