#include "editor/shell/preview_view.h"

#include "editor/shell/appearance.h"

#include <QPainter>

namespace footwork {

PreviewView::PreviewView(std::shared_ptr<Renderer> renderer, QWidget* parent)
    : QWidget(parent), m_renderer(std::move(renderer))
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&m_retry, &QTimer::timeout, this, &PreviewView::redraw);
}

void PreviewView::setScreenSize(QSizeF size)
{
    if (!size.isEmpty() && std::isfinite(size.width() + size.height()) && size != m_screenSize) {
        m_screenSize = size;
        redraw();
    }
}

void PreviewView::redraw()
{
    m_isStale = true;
    update();
}

QRectF PreviewView::screenRect() const
{
    const QRectF pixels = screenPixels();
    return {pixels.topLeft() / devicePixelRatioF(), pixels.size() / devicePixelRatioF()};
}

QTransform PreviewView::screenToWidget() const
{
    const QRectF area = screenRect();
    return QTransform::fromTranslate(area.left(), area.top())
        .scale(area.width() / m_screenSize.width(), area.height() / m_screenSize.height());
}

void PreviewView::paintEvent(QPaintEvent* /*event*/)
{
    if (std::exchange(m_isStale, false) || m_picture.size() != screenPixels().size()) {
        takePicture();
    }
    QPainter painter(this);
    painter.fillRect(rect(), palette().window());
    if (m_picture.isNull()) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect().adjusted(spacing::large, 0, -spacing::large, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("There is no preview, but you can still edit.") + "\n\n" + m_failure);
        return;
    }
    painter.drawImage(screenRect(), m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    paintOverlay(painter);
}

void PreviewView::takePicture()
{
    QString cause;
    m_picture = {};
    try {
        m_picture = m_renderer->render(scene(), m_screenSize, screenPixels().size());
        m_picture.setDevicePixelRatio(devicePixelRatioF());
    } catch (const Failure& failure) {
        cause = failure.diagnostic().message;
        m_retry.start();
    }
    if (std::exchange(m_failure, cause) != cause) {
        emit failureChanged(cause);
    }
}

// Whole device pixels, so that the picture is never resampled.
QRect PreviewView::screenPixels() const
{
    const QSize room = contentsRect().size() * devicePixelRatioF();
    const QSize largest = room.boundedTo({largestPictureSide, largestPictureSide});
    const QSize pixels = m_screenSize.scaled(largest, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
    return {contentsRect().topLeft() * devicePixelRatioF() +
                QPoint((room.width() - pixels.width()) / 2, (room.height() - pixels.height()) / 2),
            pixels};
}

} // namespace footwork
