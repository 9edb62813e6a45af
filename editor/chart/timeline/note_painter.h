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
    /// The receptors and notes of a chart that is not being edited.
    void paintOther(QPainter& painter, const Scene& scene, const Chart& chart, const GameTiming& timing);

    /// Leaves out the notes for which the rule holds. An empty one shows all.
    void setHidden(std::function<bool(const Note&, std::size_t column)> rule) { m_isHidden = std::move(rule); }

private:
    /// What decides how a chart's notes look.
    struct Subject {
        const StepsType* type;
        const GameTiming& timing;
        const Excerpt& selected;
    };

    static Subject editedIn(const Scene& scene);
    void drawReceptors(QPainter& painter, const Scene& scene, const StepsType* type);
    void drawNotes(QPainter& painter, const Scene& scene, const Subject& subject, const NoteGrid& notes);
    void drawCursor(QPainter& painter, const Scene& scene);
    void drawNote(QPainter& painter, const Scene& scene, const Subject& subject, const Note& note, std::size_t column,
                  double y);
    void drawPicture(QPainter& painter, const NoteLook& look, int size, QPointF centre);

    NoteArt m_art;
    std::function<bool(const Note&, std::size_t)> m_isHidden;
};

} // namespace footwork
