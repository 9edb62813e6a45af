#include "core/chart/analysis/groovestats.h"

// Nettle's SHA-1 uses the processor's own instructions, and is several times faster than Qt's.
#include <nettle/sha1.h>

#include <charconv>

namespace footwork {
namespace {

constexpr bool isDropped(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

bool isBlank(std::string_view line)
{
    return line == "0000" || std::ranges::all_of(line, [](char c) { return c == '0' || isDropped(c); });
}

/// From a table: a branch for each cell would be hard to guess.
int hasStep(std::string_view line)
{
    static constexpr auto steps = [] {
        std::array<std::uint8_t, 256> all{};
        all['1'] = all['2'] = all['4'] = 1;
        return all;
    }();
    const auto at = [&](std::size_t cell) -> int { return steps[static_cast<unsigned char>(line[cell])]; };
    if (line.size() == 4) [[likely]] {
        return at(0) | at(1) | at(2) | at(3);
    }
    int any = 0;
    for (std::size_t cell = 0; cell < line.size(); ++cell) {
        any |= at(cell);
    }
    return any;
}

/// 0 for a measure that is too short to be stream.
int stepsIn(std::span<const std::string_view> lines)
{
    int steps = 0;
    if (lines.size() >= streamThreshold) {
        for (const std::string_view line : lines) {
            steps += hasStep(line);
        }
    }
    return steps;
}

/// The largest power of two that divides the count of lines, and the index of each that is not blank.
std::size_t strideOf(std::span<const std::string_view> lines)
{
    std::size_t stride = 1;
    for (; (lines.size() & stride) == 0; stride *= 2) {
        for (std::size_t index = stride; index < lines.size(); index += 2 * stride) {
            if (!isBlank(lines[index])) {
                return stride;
            }
        }
    }
    return stride;
}

/// Appends the shortest form of a measure that has lines, with a line feed before each.
void appendMinimised(std::string& text, const MeasureScanner& measure)
{
    const std::span lines = measure.lines();
    const std::size_t stride = strideOf(lines);
    const std::size_t width = measure.isEven() ? lines.front().size() : 0;
    const std::string_view written = joined(lines.front(), lines.back());
    if (stride == 1 && written.size() + 1 == lines.size() * (width + 1)) {
        text.append(1, '\n').append(written);
        return;
    }
    const std::ptrdiff_t start = std::ssize(text);
    text.resize(text.size() + written.size() + 1);
    auto end = text.begin() + start;
    for (std::size_t index = 0; index < lines.size(); index += stride) {
        *end++ = '\n';
        const std::string_view line = lines[index];
        // A copy of a known length is one move, and no call.
        end = width == 4 ? std::copy_n(line.data(), 4, end) : std::ranges::remove_copy_if(line, end, isDropped).out;
    }
    text.erase(end, text.end());
}

void appendRounded(std::string& text, std::string_view number)
{
    std::array<char, 64> digits{}; // readNumber gives nothing over 1e39
    const double rounded = std::floor(readNumber(number) * 1000 + 0.5) / 1000;
    text.append(digits.data(),
                std::to_chars(digits.data(), digits.data() + digits.size(), rounded, std::chars_format::fixed, 3).ptr);
}

/// The chart's list, or else the song's, in the order written and with three decimals.
std::string bpmText(const Layout& layout, const ChartLayout& chart)
{
    // The theme takes a chart's list even where the game ignores it.
    const auto own = std::ranges::find(chart.tags.rbegin(), chart.tags.rend(), "BPMS", &SimfileTag::name);
    const bool hasOwn = own != chart.tags.rend() && !skipFiller(own->field(0)).empty();
    const SimfileTag* tag = hasOwn ? &*own : findTag(layout.songTags, "BPMS");
    const std::string list = tag ? unescape(tag->field(0)) : std::string();
    std::string text;
    for (const std::string_view entry : split(list, ',')) {
        if (const std::size_t equals = entry.find('='); equals != std::string_view::npos) {
            text += text.empty() ? "" : ",";
            appendRounded(text, entry.substr(0, equals));
            text += '=';
            appendRounded(text, entry.substr(equals + 1));
        }
    }
    return text;
}

} // namespace

struct GrooveStatsReader::Hash : sha1_ctx {};

GrooveStatsReader::GrooveStatsReader(const Layout& layout, const ChartLayout& chart)
    : m_layout(layout), m_chart(chart), m_hash(std::make_unique<Hash>())
{
    sha1_init(m_hash.get());
}

GrooveStatsReader::~GrooveStatsReader() = default;

void GrooveStatsReader::add(const MeasureScanner& measure)
{
    if (measure.index() < farthestRow.value / rowsPerMeasure) {
        m_steps.push_back(stepsIn(measure.lines()));
    }
    if (!measure.lines().empty()) {
        appendMinimised(m_text, measure);
    }
    if (spanOf(measure.text(), m_chart.noteData).end < m_chart.noteData.size()) {
        m_text += "\n,";
    }
    if (!m_hasLines && !m_text.empty()) {
        m_hasLines = true;
        m_text.erase(0, 1);
    }
    if (constexpr std::size_t batch = 8192; m_text.size() > batch) {
        hashText();
    }
}

GrooveStats GrooveStatsReader::finish()
{
    m_text += bpmText(m_layout, m_chart);
    hashText();
    std::array<std::uint8_t, 8> bytes{};
    sha1_digest(m_hash.get(), bytes.size(), bytes.data());
    return {QByteArrayView(bytes).toByteArray().toHex(), streamsIn(m_steps)};
}

void GrooveStatsReader::hashText()
{
    sha1_update(m_hash.get(), m_text.size(), reinterpret_cast<const std::uint8_t*>(m_text.data()));
    m_text.clear();
}

} // namespace footwork
