#include "editor/theme/code/line_highlighter.h"

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>
#include <QPalette>
#include <QTextDocument>

#include <array>

namespace footwork {
namespace {

struct LineStyle : QTextBlockUserData {
    std::size_t key = 0; ///< A hash of all that the style was made from.
    KSyntaxHighlighting::State endState;
    std::vector<Swatch> swatches;
};

const LineStyle* styleOf(const QTextBlock& block)
{
    return static_cast<const LineStyle*>(block.userData());
}

} // namespace

LineHighlighter::LineHighlighter(SwatchSource swatches) : m_swatches(std::move(swatches))
{
    setLanguage(m_language);
}

void LineHighlighter::setLanguage(CodeLanguage language)
{
    constexpr std::array names{"StepMania 3.9 Metrics", "OpenITG Metrics", "StepMania 5 Metrics", "Actor Commands",
                               "Lua"};
    m_language = language;
    setDefinition(m_repository.definitionForName(names.at(static_cast<std::size_t>(language))));
    forgetAll();
}

void LineHighlighter::setPalette(const QPalette& palette)
{
    setTheme(m_repository.theme(palette.base().color().lightness() < 128 ? "GitHub Dark" : "GitHub Light"));
    forgetAll();
}

void LineHighlighter::highlight(QTextBlock first, const QTextBlock& last)
{
    constexpr int farthestLookBack = 500;
    for (int count = 0; count < farthestLookBack && isContinued(first.previous()); ++count) {
        first = first.previous();
    }
    for (QTextBlock block = first; block.isValid() && !(last < block); block = block.next()) {
        if (block.isVisible()) {
            highlightBlock(block);
        }
    }
}

void LineHighlighter::highlightBlock(QTextBlock block)
{
    const LineStyle* above = isContinued(block.previous()) ? styleOf(block.previous()) : nullptr;
    QString text = block.text();
    const std::size_t key = qHashMulti(m_generation, text, above ? above->key : 0);
    if (styleOf(block) && styleOf(block)->key == key) {
        return;
    }
    if (m_language == CodeLanguage::Sm5Metrics && isContinued(block)) {
        text.chop(1);
    }
    auto style = std::make_unique<LineStyle>();
    style->key = key;
    m_formats.clear();
    style->endState =
        highlightLine(text.left(longestStyledLine), above ? above->endState : KSyntaxHighlighting::State());
    if (text.size() <= longestStyledLine) {
        style->swatches = m_swatches(block.blockNumber());
    }
    for (const Swatch& swatch : style->swatches) {
        QTextCharFormat gap;
        gap.setFontLetterSpacingType(QFont::AbsoluteSpacing);
        gap.setFontLetterSpacing(swatchRoom);
        m_formats.push_back({std::max(swatch.columns.begin - 1, 0), 1, gap});
    }
    block.setUserData(style.release());
    block.layout()->setFormats(m_formats);
    block.layout()->setCacheEnabled(true); // Otherwise each repaint shapes its glyphs again.
    const_cast<QTextDocument*>(block.document())->markContentsDirty(block.position(), block.length() - 1);
}

void LineHighlighter::applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format)
{
    if (format.isDefaultTextStyle(theme())) {
        return;
    }
    QTextCharFormat look;
    if (format.hasTextColor(theme())) {
        look.setForeground(format.textColor(theme()));
    }
    if (format.isBold(theme())) {
        look.setFontWeight(QFont::Bold);
    }
    m_formats.push_back({offset, length, look});
}

bool LineHighlighter::isContinued(const QTextBlock& block) const
{
    return block.isValid() && (m_language == CodeLanguage::Commands || m_language == CodeLanguage::Lua ||
                               (m_language == CodeLanguage::Sm5Metrics &&
                                block.document()->characterAt(block.position() + block.length() - 2) == u'\\'));
}

std::vector<Swatch> swatchesOf(const QTextBlock& block)
{
    return styleOf(block) ? styleOf(block)->swatches : std::vector<Swatch>();
}

} // namespace footwork
