#include "preview/chart/hold_art.h"

#include "preview/chart/note_colours.h"

#include <QPainter>

namespace footwork {

QColor bodyColourOf(NoteType type, bool isJudged)
{
    return withAlpha(bodyColourOf(type), isJudged ? 215 : 70);
}

void paintHoldBody(QPainter& painter, NoteType type, bool isJudged, int noteSize, QPointF head, double tail,
                   Range<double> view)
{
    const auto band = [&](int left, int width, double y1, double y2) {
        const auto [top, bottom] =
            std::minmax({qRound(std::clamp(y1, view.begin, view.end)), qRound(std::clamp(y2, view.begin, view.end))});
        return QRect(left, top, width, std::max(bottom - top, 1));
    };
    const int width = noteSize / 2 / 2 * 2;
    const int left = static_cast<int>(head.x()) - width / 2;
    const QColor colour = bodyColourOf(type, isJudged);
    const QColor edge = withAlpha(mixed(colour, Qt::white, 0.6F), colour.alpha());
    const QRect body = band(left, width, head.y(), tail);
    painter.fillRect(body, colour);
    if (type == NoteType::Roll) {
        constexpr int pitch = 10;
        const int phase = (static_cast<int>(std::lround(head.y())) - body.top()) % pitch;
        for (int y = body.top() + (phase + pitch) % pitch; y + 4 <= body.bottom(); y += pitch) {
            painter.fillRect(left, y, width, 4, QColor(0, 0, 0, colour.alpha() / 3));
        }
    }
    painter.fillRect(left, body.top(), 2, body.height(), edge);
    painter.fillRect(left + width - 2, body.top(), 2, body.height(), edge);
    painter.fillRect(band(left - 3, width + 6, tail - 2, tail + 3), edge);
}

} // namespace footwork
