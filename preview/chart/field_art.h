#pragma once

#include "core/chart/play/note_field.h"
#include "preview/chart/note_art.h"
#include "preview/chart/note_colours.h"
#include "preview/draw_list.h"

namespace footwork {

/// An arrow's height and a column's width, in the game's units.
constexpr double arrowSize = 64;

struct FieldLook {
    const StepsType& type;
    const NotePalette& palette;
    QSizeF screen;
    double pixelsPerUnit;
    bool isReversed;
};

/// Draws the receptors and the notes as the game lays them out. Unjudged notes look like any other, as they do there.
void drawField(DrawList& list, const NoteField& field, const NoteGrid& notes, const FieldLook& look, NoteArt& art);

} // namespace footwork
