#pragma once

#include "core/theme/scene/scene.h"

#include <set>

// Finding actors in a scene's tree. An actor is an index into `Scene::actors`.
namespace footwork::theme {

/// Whether `actor` is `frame`, or inside it.
bool isWithin(const Scene& scene, std::size_t actor, std::size_t frame);
std::optional<std::size_t> actorOf(const Scene& scene, const Element& element);
/// The actor whose definition begins last, at or before a line of a file.
std::optional<std::size_t> actorAtLine(const Scene& scene, const QString& file, int line);
/// The actor itself if anything places it, and else the nearest frame around it that is placed.
std::size_t placedActor(const Scene& scene, std::size_t actor);
/// The elements that the preview can only guess at, having no picture or no place for them.
/// None if all are, since then they cover nothing that is known.
std::set<std::size_t> guessedActors(const Scene& scene);

/// Those of them that would only pile up in the middle or the corner: boxes that `theme` gives no place, and the
/// commands that numbered elements share.
std::set<std::size_t> unplacedActors(const Scene& scene, const Theme& theme);
/// One for each actor, by which it is known again in the next recording.
std::vector<std::string> keysOf(const Scene& scene);

/// The screen's rectangle around all that an actor and its children show. Empty if that is nothing.
std::optional<QRectF> boundsOf(const Scene& scene, const std::vector<Appearance>& appearances, std::size_t actor);
std::optional<QRectF> boundsOf(const Pose& pose);

} // namespace footwork::theme
