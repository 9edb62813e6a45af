#pragma once

#include "core/chart/cues.h"
#include "preview/chart/note_colours.h"

#include <QPalette>

namespace footwork {

/// The timeline's colours in the application's scheme.
struct Colours {
    explicit Colours(const QPalette& palette);

    /// The kind's colour as text on the ground.
    QColor inkOf(SegmentKind kind) const;
    QColor inkOf(const QColor& colour) const;

    QColor ground, field, lane, wave;
    QColor barLine, beatLine, snapLine;
    QColor text, faintText, accent;
    QColor ownTiming; ///< Marks all that belongs to a chart's own timing.
    QColor loop;
};

QColor colourOf(SegmentKind kind);
QColor colourOf(CueKind kind);

} // namespace footwork
