#pragma once

#include "core/chart/analysis/footing.h"

#include <QColor>
#include <QImage>

#include <map>

class QPainter;

namespace footwork {

/// They differ in lightness as well as hue.
QColor colourOf(feet::Foot foot);
QColor colourOf(feet::Tech tech);

/// Draws the letter of a foot on each note, and beside the row the names of its steps.
class FootMarkArt {
public:
    struct Place {
        int notesLeft;
        int columnWidth;
        int noteSize;
        int y;
        /// Left of the notes. Without enough, the names go in a column that the row leaves empty.
        int margin;
    };

    void paintRow(QPainter& painter, const feet::Footing& footing, std::size_t index, const Place& place);

private:
    /// Copying a picture is several times faster than drawing its text.
    void paintLabel(QPainter& painter, const QRect& rect, const QString& text, const QColor& colour, bool isSquare);

    std::map<std::tuple<QString, int, double, bool>, QImage> m_labels;
};

} // namespace footwork
