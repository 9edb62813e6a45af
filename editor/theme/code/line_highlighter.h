#pragma once

#include "editor/theme/code/code_types.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Repository>
#include <QTextBlock>
#include <QTextLayout>

namespace footwork {

/// The gap that a line leaves for a swatch, in pixels.
constexpr int swatchRoom = 16;
/// The rest of a longer line stays plain.
constexpr int longestStyledLine = 10'000;

/// Colours lines when they come into view. Every metric starts from a fresh state, so that unfinished Lua cannot
/// spill into the next one, and no line depends on those far above it.
class LineHighlighter : private KSyntaxHighlighting::AbstractHighlighter {
public:
    using SwatchSource = std::function<std::vector<Swatch>(int line)>;

    explicit LineHighlighter(SwatchSource swatches);

    void setLanguage(CodeLanguage language);
    void setPalette(const QPalette& palette);
    void forgetAll() { ++m_generation; }

    /// Brings the visible lines from `first` to `last` up to date. The document reports that as a change.
    void highlight(QTextBlock first, const QTextBlock& last);

private:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) override;
    void highlightBlock(QTextBlock block);
    bool isContinued(const QTextBlock& block) const;

    KSyntaxHighlighting::Repository m_repository;
    SwatchSource m_swatches;
    CodeLanguage m_language = CodeLanguage::Sm5Metrics;
    std::size_t m_generation = 0;
    QList<QTextLayout::FormatRange> m_formats;
};

/// As of the line's last highlighting.
std::vector<Swatch> swatchesOf(const QTextBlock& block);

} // namespace footwork
