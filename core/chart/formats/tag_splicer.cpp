#include "core/chart/formats/tag_splicer.h"

namespace footwork {

void TagSplicer::replace(std::string_view part, std::string replacement)
{
    if (part != replacement) {
        m_splices.push_back({spanOf(part, m_text), std::move(replacement)});
    }
}

void TagSplicer::setValue(const MsdTag& tag, std::string_view part, std::string escaped)
{
    if (part == escaped) {
        return;
    }
    if (const std::size_t end = spanOf(part, m_text).end; !tag.hasSemicolon && end == spanOf(tag.text, m_text).end) {
        // A missing semicolon stays missing as long as the game still finds the value's end.
        const std::string_view next = m_text.substr(std::min(m_text.find_first_not_of(" \t", end), m_text.size()));
        if (next.starts_with('#') || trimEnd(escaped) != escaped || escaped.ends_with('/')) {
            escaped += ';';
        }
    }
    replace(part, tag.fields.empty() ? ':' + escaped : std::move(escaped));
}

void TagSplicer::replaceLines(std::string_view part, std::string replacement)
{
    const Span span = spanOf(part, m_text);
    m_lines.push_back({span, std::move(replacement.append(endsLine(span.end) ? "" : lineEndingAt(part)))});
}

bool TagSplicer::endsLine(std::size_t offset) const
{
    const std::string_view after = m_text.substr(offset);
    return after.empty() || after.starts_with('\n') || after.starts_with("\r\n");
}

void TagSplicer::addLine(std::string_view place, const std::string& line)
{
    const std::string lineEnding(lineEndingAt(place));
    m_lines.push_back(
        {spanOf(place, m_text), place.data() == textStart().data() ? line + lineEnding : lineEnding + line});
}

void TagSplicer::addTag(std::string_view place, std::string_view name, std::string_view escaped)
{
    addLine(place, std::string("#").append(name).append(":").append(escaped).append(";"));
}

void TagSplicer::remove(const MsdTag& tag)
{
    Span span = spanOf(tag.text, m_text);
    const std::string_view before = m_text.substr(0, span.begin);
    if (before.ends_with('\n') && endsLine(span.end)) {
        span.begin -= before.ends_with("\r\n") ? 2 : 1;
    }
    m_splices.push_back({span, {}});
}

std::string_view TagSplicer::songTagPlace(const Layout& layout) const
{
    const auto after = std::ranges::partition_point(layout.songTags, [&](const SimfileTag& tag) {
        return layout.charts.empty() || tag.text.data() < layout.charts.front().text.data();
    });
    return after == layout.songTags.begin() ? textStart() : afterWithComment(std::prev(after)->text, m_text);
}

std::string_view TagSplicer::chartTagPlace(const ChartLayout& chart) const
{
    return afterWithComment(chart.tags.back().text, m_text);
}

std::string_view TagSplicer::wholeChart(const ChartLayout& chart) const
{
    std::string_view before = m_text.substr(0, spanOf(chart.text, m_text).begin);
    for (bool isBanner = true; isBanner;) {
        const std::string_view last = trimEnd(before);
        const std::size_t lineStart = last.rfind('\n') + 1;
        isBanner = last.substr(lineStart).starts_with("//---");
        if (isBanner) {
            before = last.substr(0, lineStart);
        } else {
            before = before.substr(0, before.find_first_of("\r\n", last.size()));
        }
    }
    return joined(m_text.substr(before.size(), 0), afterWithComment(chart.text, m_text));
}

std::string_view TagSplicer::lineEndingAt(std::string_view place) const
{
    return lineEndingNear(m_text, spanOf(place, m_text).begin);
}

std::string TagSplicer::resultFor(std::string_view part) const
{
    std::vector<Splice> splices = m_splices;
    splices.insert(splices.end(), m_lines.begin(), m_lines.end());
    for (const std::size_t start = spanOf(part, m_text).begin; Splice& splice : splices) {
        splice.span = {splice.span.begin - start, splice.span.end - start};
    }
    return applySplices(part, std::move(splices));
}

void TagSplicer::merge(const TagSplicer& other)
{
    m_splices.insert(m_splices.end(), other.m_splices.begin(), other.m_splices.end());
    m_lines.insert(m_lines.end(), other.m_lines.begin(), other.m_lines.end());
}

std::string_view TagSplicer::textStart() const
{
    return withoutByteOrderMark(m_text).substr(0, 0);
}

} // namespace footwork
