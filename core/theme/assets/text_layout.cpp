#include "core/theme/assets/text_layout.h"

#include <QRegularExpression>

#include <numeric>

namespace footwork::theme {
namespace {

using Line = std::vector<const Glyph*>;

Line glyphsOf(const BitmapFont& font, const QString& text)
{
    static const QRegularExpression piece(R"(&([\w-]+);|[^\r])");
    Line line;
    for (const QRegularExpressionMatch& match : piece.globalMatch(text)) {
        const QString alias = match.captured(1).toLower();
        for (const QString& name : font.glyphs.contains(alias) ? QStringList(alias) : charactersOf(match.captured())) {
            if (const Glyph* glyph = font.glyphFor(name)) {
                line.push_back(glyph);
            }
        }
    }
    return line;
}

double widthOf(const Line& line)
{
    return std::accumulate(line.begin(), line.end(), 0.0,
                           [](double sum, const Glyph* glyph) { return sum + glyph->advance; });
}

std::vector<Line> linesOf(const BitmapFont& font, const QString& text, double wrapWidth)
{
    std::vector<Line> lines;
    for (const QString& paragraph : text.split(u'\n')) {
        const QStringList words = wrapWidth > 0 ? paragraph.split(u' ') : QStringList(paragraph);
        lines.push_back(glyphsOf(font, words.front()));
        for (const QString& word : words.mid(1)) {
            if (const Line more = glyphsOf(font, u' ' + word); widthOf(lines.back()) + widthOf(more) <= wrapWidth) {
                lines.back().insert(lines.back().end(), more.begin(), more.end());
            } else {
                lines.push_back(glyphsOf(font, word));
            }
        }
    }
    return lines;
}

} // namespace

TextLayout layOutText(const BitmapFont& font, const QString& text, const TextLook& look, double align)
{
    const QString shown = text.left(longestText);
    const std::vector<Line> lines = linesOf(font, look.isUppercase ? shown.toUpper() : shown, look.wrapWidth);
    const double lineStep = font.lineSpacing + look.extraLineSpacing;
    TextLayout layout;
    layout.size = {std::ranges::max(lines | std::views::transform(widthOf)),
                   font.height + static_cast<double>(lines.size() - 1) * lineStep};
    QPointF pen(0, font.height);
    for (const Line& line : lines) {
        pen.setX(std::round((layout.size.width() - widthOf(line)) * align));
        for (const Glyph* glyph : line) {
            layout.glyphs.push_back({glyph, glyph->box.translated(pen)});
            pen.rx() += glyph->advance;
        }
        pen.ry() += lineStep;
    }
    return layout;
}

} // namespace footwork::theme
