#include "core/theme/assets/art_finder.h"
#include "core/theme/assets/text_layout.h"
#include "preview/theme/sprite_art.h"

#include <QFontMetricsF>
#include <QPainter>

namespace footwork::theme {
namespace {

/// Painted at twice its size where there is room, to stay sharp when zoomed.
SharedArt paintedArt(QSizeF size, const std::function<void(QPainter&, const QRectF&)>& paint)
{
    constexpr double longestSide = 2048;
    constexpr double mostPixels = 1 << 18;
    FrameSheet sheet;
    sheet.size = size.expandedTo({1, 1});
    const double scale = std::min({2.0, longestSide / std::max(sheet.size.width(), sheet.size.height()),
                                   std::sqrt(mostPixels / (sheet.size.width() * sheet.size.height()))});
    QImage picture((sheet.size * scale).toSize().expandedTo({1, 1}), QImage::Format_ARGB32);
    // Clear white, since filtering blends in the colour of clear pixels too.
    picture.fill(QColor(255, 255, 255, 0));
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    paint(painter, {{}, sheet.size});
    painter.end();
    return std::make_shared<SpriteArt>(picture, sheet);
}

QFont fontOfSize(int pixels)
{
    QFont font;
    font.setPixelSize(pixels);
    font.setBold(true);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

SharedArt paintedText(const QString& text)
{
    const QFont font = fontOfSize(22);
    const QString shown = text.left(longestText);
    return paintedArt(QFontMetricsF(font).size(0, shown) + QSizeF(4, 0), [&](QPainter& painter, const QRectF& box) {
        painter.setFont(font);
        painter.setPen(Qt::white);
        painter.drawText(box, Qt::AlignCenter, shown);
    });
}

class PlainText : public ActorArt {
public:
    explicit PlainText(const QString& text) : m_art{Art::Kind::Text, {}, text} {}

    QSizeF size() const override { return painted({}).size(); }
    Pose fitted(const Pose& pose) const override { return fittedTo(pose, painted(pose.look.text).size()); }
    void draw(DrawList& list, const Pose& pose, double opacity) const override
    {
        painted(pose.look.text).draw(list, fitted(pose), opacity);
    }

private:
    const ActorArt& painted(const TextLook& look) const
    {
        const QString words = look.isUppercase ? wordsOf(m_art, look).toUpper() : wordsOf(m_art, look);
        if (!m_painted || words != m_words) {
            m_painted = paintedText(words);
            m_words = words;
        }
        return *m_painted;
    }

    Art m_art;
    mutable QString m_words;
    mutable SharedArt m_painted;
};

} // namespace

SharedArt placeholderArt(const QString& label, QSizeF size)
{
    return paintedArt(size, [text = label.left(100)](QPainter& painter, const QRectF& box) {
        const QColor ink(0x3a3f4a);
        painter.fillRect(box, Qt::white);
        painter.fillRect(box.adjusted(2, 2, -2, -2), QColor(0xdfe3ea));
        const double corner = std::min({14.0, box.width() / 3, box.height() / 3});
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawPolygon(QPolygonF{{2, 2}, {corner, 2}, {2, corner}});

        const QRectF room = box.adjusted(6, 2, -6, -2);
        int pixels = 16;
        while (pixels > 9 && QFontMetricsF(fontOfSize(pixels)).horizontalAdvance(text) > room.width()) {
            --pixels;
        }
        QTextOption centred(Qt::AlignCenter);
        centred.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        painter.setFont(fontOfSize(pixels));
        painter.setPen(ink);
        painter.drawText(room, text, centred);
    });
}

SharedArt plainTextArt(const QString& text)
{
    return std::make_shared<PlainText>(text);
}

} // namespace footwork::theme
