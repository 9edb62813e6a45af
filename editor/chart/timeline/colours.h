#pragma once

#include "core/chart/note.h"
#include "core/chart/segment.h"
#include "core/chart/snap.h"

#include <QPalette>

namespace footwork {

/// The timeline's colours in the application's scheme.
struct Colours {
    explicit Colours(const QPalette& palette);

    /// The kind's colour as text on the ground.
    QColor inkOf(SegmentKind kind) const;

    QColor ground, field, lane, wave;
    QColor barLine, beatLine, snapLine;
    QColor text, faintText, accent;
    QColor ownTiming; ///< Marks all that belongs to a chart's own timing.
    QColor loop;
};

QColor colourOf(SegmentKind kind);

/// Of a hold or a roll.
QColor bodyColourOf(NoteType type);

QColor withAlpha(QColor colour, int alpha);

struct NotePalette {
    QString name;
    std::array<QRgb, quantisations.size()> colours;

    QColor colourOf(Row row) const { return colours.at(quantisationOf(row)); }
};

std::span<const NotePalette> notePalettes();

/// The first one for an index out of range.
const NotePalette& notePalette(int index);

} // namespace footwork
