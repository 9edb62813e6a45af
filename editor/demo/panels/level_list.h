#pragma once

#include "editor/demo/demo_document.h"

#include <QWidget>

namespace footwork::demo {

/// The file's levels with their thumbnails, under a search field.
class LevelList : public QWidget {
    Q_OBJECT

public:
    explicit LevelList(DemoDocument& document);

signals:
    /// The user has chosen, and the keyboard can go back to the level.
    void finished();
};

} // namespace footwork::demo
