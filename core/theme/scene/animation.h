#pragma once

#include "core/theme/scene/troupe.h"

// BGAnimations. Each function throws a Failure if nothing of one can be loaded.
namespace footwork::theme {

/// A folder: the layers of its BGAnimation.ini, or else one for each of its pictures.
void addAnimation(Troupe& troupe, const QString& folder, const Slot& slot);

/// The layers of a BGAnimation.ini.
void addLayers(Troupe& troupe, const QString& path, const Slot& slot);

/// A picture of a folder with no .ini, which words in its name place and move.
void addNamedLayer(Troupe& troupe, const QString& path, const Slot& slot);

/// The song's background or banner.
ArtPointer songArt(Troupe& troupe, bool isBanner);

/// A grid that covers the screen however far it has scrolled.
Swarm tilesOf(QSizeF screen, QPointF start, QSizeF spacing, QPointF velocity);

constexpr int mostInSwarm = 2000;

} // namespace footwork::theme
