#pragma once

#include "core/theme/dialect.h"

#include <vector>

namespace footwork::theme {

struct SpriteState {
    int frame = 0;
    double seconds = 0.1;
};

/// A picture and the order of its frames.
struct SpriteFile {
    QString picture;
    std::vector<SpriteState> states; ///< If empty, every frame in turn.

    /// The frame that shows `seconds` after the start of state `first`.
    int frameAt(int first, double seconds, int frameCount) const;
};

/// Reads a `.sprite` file, whose picture must lie in or below its folder. Any other path is taken for the picture
/// itself. Throws a Failure.
SpriteFile readSpriteFile(const QString& path, Dialect dialect);

} // namespace footwork::theme
