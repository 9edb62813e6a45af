#include "editor/theme/metrics_view.h"

#include "core/theme/actors/colour_text.h"
#include "editor/theme/assistant.h"

#include <QScopedValueRollback>

namespace footwork::theme {

MetricsView::MetricsView(ThemeState& state) : m_state(state)
{
    setObjectName("metrics");
    setAccessibleName(tr("Metrics"));
    setAssistant(assistantFor(state.document));
    if (state.document.kind() == ThemeDocument::Kind::Lua) {
        setLineWrapMode(NoWrap); // Its indents say more than the ends of its lines.
    }
    followDocument(ThemeDocument::Cause::Reload);
    select({});

    connect(this, &CodeEditor::edited, this, &MetricsView::passOn);
    connect(this, &CodeEditor::colourPicked, this, &MetricsView::recolour);
    connect(this, &CodeEditor::cursorMoved, this, [this](qsizetype position) {
        if (m_leadsFocus) {
            m_state.focus.follow(m_state.document.decoded().offsetOf(position));
        }
    });
    connect(&state.document, &ThemeDocument::changed, this, &MetricsView::followDocument);
    connect(&state.document, &Document::problemsChanged, this, &MetricsView::showProblems);
    connect(&state.focus, &Focus::textWanted, this, [this](Span span, bool takesKeyboard) {
        const QScopedValueRollback quiet(m_leadsFocus, false);
        select(rangeOf(span));
        if (takesKeyboard) {
            setFocus();
        }
    });
    connect(&state.focus, &Focus::lineWanted, this, &MetricsView::moveQuietlyTo);
}

void MetricsView::showLine(int line)
{
    m_state.focus.follow(m_state.document.decoded().offsetOf(moveQuietlyTo(line)));
    setFocus();
}

qsizetype MetricsView::moveQuietlyTo(int line)
{
    const QScopedValueRollback quiet(m_leadsFocus, false);
    const qsizetype end = exactText().lineRange(std::max(line, 1) - 1).end;
    select({end, end});
    return end;
}

void MetricsView::passOn(const TextEdit& edit)
{
    try {
        m_state.document.type(edit.range(), edit.inserted);
        // Delete changes a line without moving the cursor.
        m_state.focus.follow(m_state.document.lastChangeEnd());
    } catch (const Failure& failure) {
        setText(m_state.document.decoded().text());
        emit typingRefused(failure.diagnostic().message);
    }
}

void MetricsView::followDocument(ThemeDocument::Cause cause)
{
    const ThemeDocument& document = m_state.document;
    if (cause == ThemeDocument::Cause::Reload) {
        constexpr std::array languages{CodeLanguage::Sm39Metrics, CodeLanguage::ItgMetrics, CodeLanguage::Sm5Metrics};
        setLanguage(document.kind() == ThemeDocument::Kind::Lua
                        ? CodeLanguage::Lua
                        : languages.at(static_cast<std::size_t>(document.dialect())));
    }
    if (text() != document.decoded().text()) {
        const QScopedValueRollback quiet(m_leadsFocus, false);
        setText(document.decoded().text());
    }
    if (cause == ThemeDocument::Cause::History || cause == ThemeDocument::Cause::Drag) {
        const QScopedValueRollback quiet(m_leadsFocus, cause == ThemeDocument::Cause::History);
        select(rangeOf({document.lastChangeEnd(), document.lastChangeEnd()}));
    }
}

void MetricsView::showProblems()
{
    std::vector<CodeProblem> marks;
    for (const Finding& finding : m_state.document.findings()) {
        marks.push_back({rangeOf(finding.span), finding.diagnostic.severity, finding.diagnostic.message});
    }
    setProblems(std::move(marks));
}

void MetricsView::recolour(TextRange range, const QColor& colour)
{
    ThemeDocument& document = m_state.document;
    const Span span{document.decoded().offsetOf(range.begin), document.decoded().offsetOf(range.end)};
    const Rgba picked{colour.redF(), colour.greenF(), colour.blueF(), colour.alphaF()};
    document.change(tr("Change a colour"), {span, writeColour(picked, slice(document.file().text(), span))});
}

TextRange MetricsView::rangeOf(Span span) const
{
    const DecodedText& decoded = m_state.document.decoded();
    return {decoded.positionOf(span.begin), decoded.positionOf(span.end)};
}

} // namespace footwork::theme
