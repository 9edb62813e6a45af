#pragma once

#include "editor/demo/building/workbench.h"

#include <QWidget>

namespace footwork::demo {

/// A button for every tile, and one for every kind of object.
class Palette : public QWidget {
    Q_OBJECT

public:
    explicit Palette(Workbench& bench);
};

/// Takes up the tile shape or the object that is `steps` further on in the palette.
void stepThroughPalette(Workbench& bench, int steps);

} // namespace footwork::demo
