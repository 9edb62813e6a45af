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

/// Ten minutes. More of a path would take too long to draw for every picture in a window.
constexpr Frame livePathReach{600 * framesPerSecond};

struct SceneOptions {
    /// In frames, with a fraction between two.
    double time = 0;
    bool showsPath = true;
    bool showsPathAhead = true;
    bool showsHitboxes = false;
    std::span<const Ghost> ghosts;
    /// Draws everything where it starts, as it is edited, and only faintly where it is at `time`.
    bool showsStart = false;
    /// How far before and after `time` paths are drawn.
    Frame pathReach{mostFrames};
};

/// Draws a run on its level, between the sketch's `begin` and `finish`.
void drawScene(Sketch& sketch, const Solids& solids, const Run& run, const SceneOptions& options);

/// Leaves out the points that would move the line by less than a fraction of a screen unit.
void drawPath(Sketch& sketch, std::span<const Ninja> path, const QColor& colour);

/// Where the ninja's centre is drawn at a time in frames.
QPointF positionAt(std::span<const Ninja> path, double time);

} // namespace footwork::demo
