#pragma once

#include "editor/demo/building/build_actions.h"

namespace footwork::demo {

/// Beside the level while it is edited: the tools, the palette and the inspector. It is built when first shown.
class Toolbox : public QWidget {
    Q_OBJECT

public:
    Toolbox(DemoState& state, BuildActions actions, QWidget& level);

private:
    void build();
    QWidget* snapList();

    DemoState& m_state;
    BuildActions m_actions;
    QWidget& m_level;
};

/// Stands in for the piano roll while the level is edited, which leaves the level more room.
QWidget* makeScrubber(DemoState& state);

} // namespace footwork::demo
