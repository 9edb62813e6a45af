#pragma once

#include "core/chart/note.h"

#include <QColor>
#include <QPointF>

class QPainter;

namespace footwork {

QColor bodyColourOf(NoteType type, bool isJudged);

/// A hold is a smooth bar and a roll a ribbed one, so that colour is not all that tells them apart.
/// It is cut to the heights in `view`.
void paintHoldBody(QPainter& painter, NoteType type, bool isJudged, int noteSize, QPointF head, double tail,
                   Range<double> view);

} // namespace footwork
