#pragma once

#include "core/theme/scene/production.h"
#include "core/theme/scene/scene.h"

// These read files and run scripts, so call them on a worker. What is wrong in a file becomes one of the scene's
// problems, and what cannot be drawn a labelled box: they throw nothing but Cancelled.
namespace footwork::theme {

struct ScreenOptions {
    std::map<std::string, ArtChoice> art; ///< By the element's name.
    /// Adds the screen's background, underlay, decorations and overlay from the theme's BGAnimations.
    bool hasAnimations = true;
    int choice = 0; ///< That the player is on, for the elements that show a file for each.
};

/// All the elements of a group of `production.theme`, inherited ones too.
Scene screenScene(const Production& production, const std::string& group, const ScreenOptions& options = {});

/// What the game makes of a path: a BGAnimation's folder or its .ini, a Lua actor file or a folder with `default.lua`,
/// a picture or a movie. A Lua file that works only as a part of another gives the scene of that other.
Scene fileScene(const Production& production, const QString& path);

/// For editing: the scene of the `default.lua` that loads a Lua file, which gives the file its place, or else its own.
Scene sceneInContext(const Production& production, const QString& path);

} // namespace footwork::theme
