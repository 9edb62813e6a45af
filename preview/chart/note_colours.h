#pragma once

#include "core/chart/note.h"
#include "core/chart/snap.h"
#include "preview/colour_mixing.h"

namespace footwork {

/// Of a hold or a roll.
QColor bodyColourOf(NoteType type);

struct NotePalette {
    QString name;
    std::array<QRgb, quantisations.size()> colours;

    QColor colourOf(Row row) const { return colours.at(quantisationOf(row)); }
};

std::span<const NotePalette> notePalettes();

/// The first one for an index out of range.
const NotePalette& notePalette(int index);

} // namespace footwork
