#pragma once

#include "core/demo/edits/parts.h"

// Edits of a level as a value, for `writeLevel`. None reorders objects. Those given a selection keep it on what it was.
namespace footwork::demo {

enum class Turn { Clockwise, Anticlockwise, Mirror, Flip };

void fill(Tiles& tiles, const QRect& cells, int tile);
/// The number of the tile that this one becomes.
int turnedTile(int tile, Turn turn);

/// With its body at the point, or for a door on the nearest side of a cell. A switch comes two cells away.
Placement placedAt(Placement object, Vec point, int grid);
/// Points it the nearest way that it can face. Does nothing to an object that has no direction.
void aim(Placement& object, Vec toward);
/// Without moving it. A mirror also swaps a drone's clockwise path for the anticlockwise one.
void turnFacing(Placement& object, Turn how);
/// At the end of the list. A ninja moves the one that is played instead.
void addObject(Level& level, Placement object);

/// Whether it can only move by whole cells without coming apart.
bool keepsToCells(const Level& level, const LevelSelection& selection);
/// A switch takes its door with it. The last ninja stays.
void erase(Level& level, LevelSelection& selection);
/// As far as stays on the map. A selection with tiles moves by whole cells, and leaves empty ones behind.
void move(Level& level, LevelSelection& selection, Vec by);
/// About its middle. Throws a Failure when the result would not fit in the level.
void turn(Level& level, LevelSelection& selection, Turn how);

/// A piece of a level, for pasting.
struct LevelClip {
    Level level;
    LevelSelection selection;
};

/// With both ends of every door and exit in it, and without ninjas.
LevelClip clipOf(const Level& level, const LevelSelection& selection);
/// Moved by whole steps of the grid, so that its middle is near the point.
LevelClip centredOn(LevelClip clip, Vec point, int grid);
/// Returns what was pasted.
LevelSelection paste(Level& level, const LevelClip& clip);

} // namespace footwork::demo
