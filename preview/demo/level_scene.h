#pragma once

#include "core/demo/run.h"
#include "preview/demo/geometry.h"
#include "preview/demo/sketch.h"

namespace footwork::demo {

/// Another run on the same level, to compare with.
struct Ghost {
    std::vector<Ninja> path;
    Outcome outcome = Outcome::Unfinished;
    QColor colour;
};

struct SceneOptions {
    /// In frames, with a fraction between two.
    double time = 0;
    bool showsPath = true;
    bool showsPathAhead = true;
    bool showsHitboxes = false;
    std::span<const Ghost> ghosts;
};

/// Draws a run on its level, between the sketch's `begin` and `finish`.
void drawScene(Sketch& sketch, const Terrain& terrain, const Run& run, const SceneOptions& options);

/// Where the ninja's centre is drawn at a time in frames.
QPointF positionAt(std::span<const Ninja> path, double time);

} // namespace footwork::demo
