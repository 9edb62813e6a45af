#pragma once

#include "core/chart/backgrounds/lookup.h"
#include "core/progress.h"

namespace footwork {

struct CatalogueEntry {
    QString name; ///< As a change must write it.
    FoundBackground found;
};

constexpr std::size_t largestCatalogue = 3000;

/// Whether a file or folder is of a kind that a change can show. A song's folder is not.
bool canBeBackground(const QFileInfo& file);

/// What the layer could show, in the order of the game's search.
std::vector<CatalogueEntry> catalogueOf(const BackgroundFinder& finder, SegmentKind layer, const Progress& progress);

} // namespace footwork
