#include "core/theme/actors/colour_text.h"

#include "core/text/numbers.h"
#include "core/text/views.h"

#include <charconv>
#include <cmath>

namespace footwork::theme {

std::optional<Rgba> readColour(std::string_view text)
{
    Rgba colour = white;
    std::size_t count = 0;
    if (text.starts_with('#')) {
        for (text.remove_prefix(1); count < colour.size() && !text.empty(); ++count) {
            const std::string_view digits = text.substr(0, 2);
            unsigned byte = 0;
            const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16);
            if (error != std::errc()) {
                break;
            }
            colour[count] = byte / 255.0;
            text.remove_prefix(static_cast<std::size_t>(end - digits.data()));
        }
    } else {
        for (const std::string_view piece : split(text, ',')) {
            const std::optional<double> number = readNumberPrefix(piece).value;
            if (!number || count == colour.size()) {
                break;
            }
            colour[count++] = *number;
        }
    }
    return count >= 3 ? std::optional(colour) : std::nullopt;
}

std::string writeColour(const Rgba& colour, std::string_view example)
{
    const bool isHex = example.starts_with('#');
    const bool hadAlpha = isHex ? example.size() > 7 : split(example, ',').size() > 3;
    std::string text = isHex ? "#" : "";
    for (std::size_t i = 0; i < (hadAlpha || colour[alpha] < 1 ? 4U : 3U); ++i) {
        if (isHex) {
            const long byte = std::lround(std::clamp(colour[i], 0.0, 1.0) * 255);
            text += QString("%1").arg(byte, 2, 16, QChar('0')).toUpper().toStdString();
        } else {
            text += (i > 0 ? "," : "") + formatNumber(roundTo(colour[i], 3));
        }
    }
    return text;
}

} // namespace footwork::theme
