#include "preview/chart/note_art.h"

#include "preview/colour_mixing.h"

#include <QPainter>
#include <QPainterPath>

// Everything is drawn in a square from -32 to 32, pointing up.
namespace footwork {
namespace {

using Shape = NoteLook::Shape;
using Points = QList<QPointF>;

constexpr QRgb ink = 0x0d0f13;

QPen roundPen(const QBrush& brush, double width)
{
    return {brush, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

/// A polygon with its corners rounded off.
QPainterPath softPolygon(const Points& corners, double radius)
{
    QPainterPath path;
    for (qsizetype i = 0; i < corners.size(); ++i) {
        const auto towards = [&](qsizetype step) {
            QLineF edge(corners[i], corners[(i + step) % corners.size()]);
            edge.setLength(std::min(radius, edge.length() / 2));
            return edge.p2();
        };
        if (i == 0) {
            path.moveTo(towards(corners.size() - 1));
        }
        path.lineTo(towards(corners.size() - 1));
        path.quadTo(corners[i], towards(1));
    }
    path.closeSubpath();
    return path;
}

QPainterPath outlineOf(Shape shape)
{
    switch (shape) {
    case Shape::Arrow:
        return softPolygon(
            Points{{0, -30}, {30, 0}, {20, 10}, {10, 0}, {10, 28}, {-10, 28}, {-10, 0}, {-20, 10}, {-30, 0}}, 4.5);
    case Shape::Corner:
        return softPolygon(
            QPolygonF(
                {{0, -38}, {36, -2}, {25, 9}, {13, -3}, {13, 18}, {0, 31}, {-13, 18}, {-13, -3}, {-25, 9}, {-36, -2}}),
            4);
    case Shape::Centre:
        return softPolygon(
            Points{{-13, -26}, {13, -26}, {26, -13}, {26, 13}, {13, 26}, {-13, 26}, {-26, 13}, {-26, -13}}, 4);
    default:
        return softPolygon(Points{{-28, -11}, {28, -11}, {28, 11}, {-28, 11}}, 7);
    }
}

/// The bright line inside.
QPainterPath inlayOf(Shape shape)
{
    QPainterPath path;
    if (shape == Shape::Arrow) {
        path.addPolygon(Points{{-19, -0.5}, {0, -19.5}, {19, -0.5}});
        path.addPolygon(Points{{0, -6}, {0, 19}});
    } else if (shape == Shape::Corner) {
        path.addPolygon(Points{{-24, -2.5}, {0, -26.5}, {24, -2.5}});
        path.addPolygon(Points{{-6, 0}, {0, -6}, {6, 0}});
        path.addPolygon(Points{{-6, 13}, {0, 7}, {6, 13}});
    } else if (shape == Shape::Centre) {
        path.addEllipse(QPointF(), 11, 11);
    } else {
        path.addPolygon(Points{{-18, 0}, {18, 0}});
    }
    return path;
}

void drawStep(QPainter& painter, const NoteLook& look, const QColor& colour)
{
    const QPainterPath outline = outlineOf(look.shape);
    const QColor rim = look.player > 0 ? playerColour(look.player) : mixed(colour, Qt::white, 0.75F);
    painter.rotate(look.angle);
    if (look.isReceptor) {
        painter.fillPath(outline, withAlpha(colour, 36));
        painter.strokePath(outline, roundPen(withAlpha(colour, 170), 2.2));
        return;
    }
    painter.strokePath(outline, roundPen(QColor(ink), 6));
    if (look.type == NoteType::Lift || look.type == NoteType::Fake) {
        QPen pen = roundPen(colour, look.type == NoteType::Lift ? 4 : 3);
        if (look.type == NoteType::Fake) {
            pen.setDashPattern({1.2, 2});
        }
        painter.fillPath(outline, look.type == NoteType::Lift ? QColor(0xf2f4f8) : mixed(ink, colour, 0.25F));
        painter.strokePath(outline, pen);
        if (look.type == NoteType::Lift) {
            painter.strokePath(inlayOf(look.shape), roundPen(mixed(colour, ink, 0.2F), 3));
        }
        return;
    }
    QLinearGradient shade(0, -28, 0, 28);
    shade.setColorAt(0, mixed(colour, Qt::white, 0.12F));
    shade.setColorAt(1, mixed(colour, ink, 0.3F));
    painter.fillPath(outline, shade);
    painter.strokePath(outline, roundPen(rim, look.player > 0 ? 3.5 : 2));
    painter.strokePath(inlayOf(look.shape),
                       roundPen(withAlpha(colour.lightnessF() > 0.8 ? QColor(ink) : QColor(Qt::white), 150), 3));
}

void drawMine(QPainter& painter)
{
    constexpr int spikes = 8;
    for (const QPen& pen : {roundPen(QColor(ink), 9), roundPen(QColor(0xb9c0cc), 5)}) {
        painter.setPen(pen);
        for (int spike = 0; spike < spikes; ++spike) {
            painter.drawLine(QLineF::fromPolar(24, 360.0 * spike / spikes));
        }
    }
    painter.setPen(roundPen(QColor(0xb9c0cc), 2.5));
    painter.setBrush(QColor(0x2a2e38));
    painter.drawEllipse(QPointF(), 17, 17);
    QRadialGradient glow(0, 0, 10);
    glow.setStops({{0, QColor(0xffe1d6)}, {0.45, QColor(0xff4a3d)}, {1, QColor(0xb3170f)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    painter.drawEllipse(QPointF(), 9, 9);
}

void drawBadge(QPainter& painter, QPointF centre, const QString& text, const QColor& colour)
{
    painter.setPen(roundPen(QColor(ink), 2));
    painter.setBrush(colour);
    painter.drawEllipse(centre, 9.5, 9.5);
    QFont font = painter.font();
    font.setPixelSize(14);
    font.setBold(true);
    painter.setFont(font);
    painter.drawText(QRectF(centre - QPointF(10, 10), QSizeF(20, 20)), Qt::AlignCenter, text);
}

QImage render(const NoteLook& look, int size, double pixelRatio)
{
    QImage picture(QSize(size, size) * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(size / 2.0, size / 2.0);
    painter.scale(size / 66.0, size / 66.0);
    painter.save();
    if (look.type == NoteType::Mine) {
        drawMine(painter);
    } else if (look.type == NoteType::Keysound) {
        drawBadge(painter, {}, "K", 0xb9c0cc);
    } else {
        drawStep(painter, look, look.isJudged ? QColor(look.colour) : mixed(look.colour, 0x8a8f99, 0.55F));
    }
    painter.restore();
    if (look.player > 0) {
        drawBadge(painter, {21, 21}, QString::number(look.player), playerColour(look.player));
    }
    if (!look.isJudged) {
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.fillRect(-40, -40, 80, 80, QColor(0, 0, 0, 120));
    }
    return picture;
}

} // namespace

NoteLook NoteLook::forColumn(const StepsType& type, std::size_t column)
{
    if (type.arrows.empty()) {
        return {};
    }
    constexpr std::string_view clockwise = "89632147";
    const std::size_t turn = clockwise.find(type.arrows.at(column));
    if (turn == std::string_view::npos) {
        return {Shape::Centre};
    }
    return {type.isPump() ? Shape::Corner : Shape::Arrow, static_cast<int>(turn) * 45};
}

NoteLook NoteLook::of(const Note& note, const StepsType& type, std::size_t column, const QColor& colour)
{
    NoteLook look = forColumn(type, column);
    look.type = hasTail(note.type) ? NoteType::Tap : note.type;
    look.colour = colour.rgb();
    look.player = type.isRoutine() ? note.player + 1 : 0;
    return look;
}

NoteLook NoteLook::ofReceptor(const StepsType& type, std::size_t column, const QColor& colour)
{
    NoteLook look = forColumn(type, column);
    look.colour = colour.rgb();
    look.isReceptor = true;
    return look;
}

QColor playerColour(int player)
{
    return player == 1 ? 0x7fd8ff : 0xffb257;
}

const QImage& NoteArt::picture(const NoteLook& look, int size, double pixelRatio)
{
    if (constexpr std::size_t mostPictures = 1000; m_pictures.size() > mostPictures) {
        m_pictures.clear();
    }
    QImage& picture = m_pictures[{look, size, pixelRatio}];
    if (picture.isNull()) {
        picture = render(look, size, pixelRatio);
    }
    return picture;
}

} // namespace footwork
