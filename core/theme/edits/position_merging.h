#pragma once

#include "core/theme/elements.h"

namespace footwork::theme {

struct PositionMerging {
    /// In file order. Each replaces or removes whole lines.
    std::vector<Splice> splices;
    int elements = 0;
    /// A sentence for each element that is left as it is, saying why.
    QStringList skipped;
};

/// Turns `LogoX=100` and `LogoY=220` into `LogoOnCommand=x,100;y,220`, for one element or for all of the theme's own
/// file. An element is left alone where that would change the picture, in its group or in one that inherits from it.
PositionMerging mergePositions(const Theme& theme, const std::optional<Element>& only = {});

/// The lines that go and come, each after a - or a + and its number, under the name of its group.
std::string describeSplices(const MetricsFile& file, const std::vector<Splice>& splices);

} // namespace footwork::theme
