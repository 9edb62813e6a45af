#include "editor/shell/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace footwork {
namespace {

/// Draws an SVG with its `currentColor` taken from the palette, so that one set of icons serves both schemes.
class TintedIconEngine : public QIconEngine {
public:
    TintedIconEngine(QString name, const QColor& colour) : m_name(std::move(name)), m_colour(colour) {}

    QIconEngine* clone() const override { return new TintedIconEngine(m_name, m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const QString colour = colourFor(mode, state).name();
        const QString key = QString("icon:%1:%2:%3x%4").arg(m_name, colour).arg(size.width()).arg(size.height());
        QPixmap picture;
        if (QFile file(":/icons/" + m_name + ".svg");
            !QPixmapCache::find(key, &picture) && file.open(QIODevice::ReadOnly)) {
            picture = QPixmap(size);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            QSvgRenderer(file.readAll().replace("currentColor", colour.toLatin1())).render(&painter);
            painter.end();
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QColor colourFor(QIcon::Mode mode, QIcon::State state) const
    {
        const QPalette palette = QGuiApplication::palette();
        if (mode == QIcon::Disabled) {
            return palette.color(QPalette::Disabled, QPalette::WindowText);
        }
        return m_colour.isValid() ? m_colour
                                  : palette.color(state == QIcon::On ? QPalette::Link : QPalette::WindowText);
    }

    QString m_name;
    QColor m_colour;
};

} // namespace

QIcon icon(const QString& name, const QColor& colour)
{
    return QIcon(new TintedIconEngine(name, colour));
}

QIcon severityIcon(Severity severity)
{
    constexpr std::array names{"error", "warning", "note"};
    return icon(names.at(static_cast<std::size_t>(severity)), severityColour(severity));
}

QColor severityColour(Severity severity)
{
    constexpr std::array<QRgb, 3> colours{0xf0564f, 0xd9962a, 0x4c9dff};
    return colours.at(static_cast<std::size_t>(severity));
}

} // namespace footwork
