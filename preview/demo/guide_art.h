#pragma once

#include "core/demo/edits/guides.h"
#include "preview/demo/sketch.h"

// What is drawn for the level maker, and is no part of the game's picture.
namespace footwork::demo {

void drawGrid(Sketch& sketch);
void drawTile(Sketch& sketch, Cell cell, int tile, const QColor& colour);
/// A dashed line from the object's switch to its door, if it has one.
void drawLink(Sketch& sketch, const Placement& object, float opacity);
void drawRoute(Sketch& sketch, std::span<const Leg> route, float opacity);
void drawSight(Sketch& sketch, Vec eye, std::span<const Vec> outline, float opacity);
/// The way that the ninja went before an edit, from the frame on which it now differs, and a ring at that place.
void drawDifference(Sketch& sketch, const Run& before, const Run& after, Frame frame);
/// Objects that are in no level yet, as they would start.
void drawLooseObjects(Sketch& sketch, const std::vector<Placement>& objects);

} // namespace footwork::demo
