#pragma once

#include "core/chart/note.h"
#include "core/chart/steps_type.h"

#include <QColor>
#include <QImage>

#include <map>

namespace footwork {

/// All that decides how a note's head looks.
struct NoteLook {
    enum class Shape { Block, Arrow, Corner, Centre };

    static NoteLook forColumn(const StepsType& type, std::size_t column);
    static NoteLook of(const Note& note, const StepsType& type, std::size_t column, const QColor& colour);
    static NoteLook ofReceptor(const StepsType& type, std::size_t column, const QColor& colour);

    Shape shape = Shape::Block;
    int angle = 0; ///< Clockwise from up, in degrees.
    NoteType type = NoteType::Tap;
    QRgb colour = 0;
    int player = 0; ///< From 1 in a routine chart, and otherwise 0.
    bool isJudged = true;
    bool isReceptor = false;

    friend auto operator<=>(const NoteLook&, const NoteLook&) = default;
};

QColor playerColour(int player);

/// Draws each look once for the size in use: copying a picture is several times faster than filling its paths.
class NoteArt {
public:
    const QImage& picture(const NoteLook& look, int size, double pixelRatio);

private:
    std::map<std::tuple<NoteLook, int, double>, QImage> m_pictures;
};

} // namespace footwork
