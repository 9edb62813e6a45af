#pragma once

#include "editor/chart/timeline/scene.h"
#include "preview/chart/note_art.h"

class QPainter;

namespace footwork {

/// The side of a note's square. Notes shrink as the view zooms out, and at 0 are drawn as thin marks.
int noteSizeIn(const Scene& scene);

class NotePainter {
public:
    /// The cursor's line, the receptors and the notes.
    void paint(QPainter& painter, const Scene& scene);
    /// Shows what a click would place.
    void paintGhost(QPainter& painter, const Scene& scene, const Note& note, std::size_t column);

private:
    void drawCursor(QPainter& painter, const Scene& scene);
    void drawNote(QPainter& painter, const Scene& scene, const Note& note, std::size_t column, double y);
    void drawPicture(QPainter& painter, const NoteLook& look, int size, QPointF centre);

    NoteArt m_art;
};

} // namespace footwork
