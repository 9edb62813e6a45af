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

struct MeasureShape {
    int steps = 0;
    /// The largest power of two that divides the count of lines, and the index of each that is not all zeros.
    std::size_t stride = 1;
    std::size_t characters = 0;
    bool hasSpaces = false;
};

enum Trait : std::uint8_t { IsStep = 1, IsFilled = 2, IsSpace = 4 };

/// The traits that any of the line's cells has, from a table: a branch for each would be hard to guess.
unsigned traitsOf(std::string_view line)
{
    static constexpr auto table = [] {
        std::array<std::uint8_t, 256> traits{};
        for (std::size_t c = 0; c < traits.size(); ++c) {
            traits.at(c) = isDropped(static_cast<char>(c)) ? IsSpace : IsFilled;
        }
        traits['0'] = 0;
        traits['1'] = traits['2'] = traits['4'] = IsStep | IsFilled;
        return traits;
    }();
    const auto at = [&](std::size_t cell) -> unsigned { return table[static_cast<unsigned char>(line[cell])]; };
    if (line.size() == 4) [[likely]] {
        return at(0) | at(1) | at(2) | at(3);
    }
    unsigned traits = 0;
    for (std::size_t cell = 0; cell < line.size(); ++cell) {
        traits |= at(cell);
    }
    return traits;
}

MeasureShape shapeOf(std::span<const std::string_view> lines)
{
    MeasureShape shape;
    std::size_t indices = lines.size();
    unsigned allTraits = 0;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const unsigned traits = traitsOf(lines[index]);
        shape.characters += lines[index].size();
        shape.steps += static_cast<int>(traits & IsStep);
        indices |= index * static_cast<std::size_t>((traits & IsFilled) != 0);
        allTraits |= traits;
    }
    shape.hasSpaces = (allTraits & IsSpace) != 0;
    shape.stride = indices & -indices;
    return shape;
}

/// Appends the measure's shortest form, with a line feed before each line.
void appendMinimised(std::string& text, std::span<const std::string_view> lines, const MeasureShape& shape)
{
    const std::string_view written = joined(lines.front(), lines.back());
    if (shape.stride == 1 && !shape.hasSpaces && written.size() == shape.characters + lines.size() - 1) {
        text.append(1, '\n').append(written);
        return;
    }
    const std::ptrdiff_t start = std::ssize(text);
    text.resize(text.size() + shape.characters + lines.size());
    auto end = text.begin() + start;
    for (std::size_t index = 0; index < lines.size(); index += shape.stride) {
        *end++ = '\n';
        const std::string_view line = lines[index];
        // A copy of a known length is one move, and no call.
        end = line.size() == 4 && !shape.hasSpaces ? std::copy_n(line.data(), 4, end)
                                                   : std::ranges::remove_copy_if(line, end, isDropped).out;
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
    const MeasureShape shape = shapeOf(measure.lines());
    if (measure.index() < farthestRow.value / rowsPerMeasure) {
        m_steps.push_back(shape.steps);
    }
    if (!measure.lines().empty()) {
        appendMinimised(m_text, measure.lines(), shape);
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
