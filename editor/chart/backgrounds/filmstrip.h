#pragma once

#include "editor/chart/backgrounds/background_media.h"
#include "editor/chart/timeline/scene.h"

namespace footwork {

/// Fills the background and foreground lanes with what each shows, frame under frame.
void paintFilmstrips(QPainter& painter, const Scene& scene, const SongBackgrounds& backgrounds, BackgroundMedia& media);

} // namespace footwork
