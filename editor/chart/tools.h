#pragma once

#include "core/chart/edits/note_stroke.h"

#include <QObject>

namespace footwork {

/// What the keys and the mouse place.
class Tools : public QObject {
    Q_OBJECT

public:
    Pen pen() const { return m_pen; }
    void setPen(Pen pen)
    {
        m_pen = pen;
        emit changed();
    }

    /// Whether a click in the note field places a note, or selects.
    bool mousePlacesNotes() const { return m_mousePlacesNotes; }
    void setMousePlacesNotes(bool places)
    {
        m_mousePlacesNotes = places;
        emit changed();
    }

signals:
    void changed();

private:
    Pen m_pen;
    bool m_mousePlacesNotes = false;
};

} // namespace footwork
