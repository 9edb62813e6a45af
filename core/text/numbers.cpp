#include "core/text/numbers.h"

#include "core/text/views.h"

#include <array>
#include <charconv>
#include <cmath>
#include <limits>

namespace footwork {
namespace {

std::string_view digitsOf(std::string_view text)
{
    text = trimStart(text);
    return text.starts_with('+') && !text.starts_with("+-") ? text.substr(1) : text;
}

} // namespace

bool fitsFloat(double value)
{
    return std::abs(value) <= std::numeric_limits<float>::max();
}

NumberPrefix readNumberPrefix(std::string_view text)
{
    const std::string_view digits = digitsOf(text);
    const char* const end = digits.data() + digits.size();
    double value = 0;
    const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error != std::errc() || !fitsFloat(value)) {
        return {std::nullopt, text};
    }
    return {value, {stop, end}};
}

int readInteger(std::string_view text)
{
    const std::string_view digits = digitsOf(text);
    int value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value;
}

std::optional<double> parseNumber(const QString& text)
{
    const std::string bytes = text.trimmed().toStdString();
    const NumberPrefix number = readNumberPrefix(bytes);
    return number.rest.empty() ? number.value : std::nullopt;
}

std::string formatNumber(double value, int decimals)
{
    std::array<char, 400> buffer{}; // the longest double in fixed notation has 327 characters
    char* const start = buffer.data();
    // Adding zero turns -0 into 0.
    std::string text(start, std::to_chars(start, start + buffer.size(), value + 0.0, std::chars_format::fixed).ptr);
    if (const int written = decimalsOf(text); written < decimals) {
        if (written == 0) {
            text += '.';
        }
        text.append(static_cast<std::size_t>(decimals - written), '0');
    }
    return text;
}

QString showNumber(double value, int decimals)
{
    return QString::fromStdString(formatNumber(roundTo(value, decimals)));
}

double roundTo(double value, int decimals)
{
    // Much quicker than pow(), which shows in edits of thousands of segments.
    constexpr std::array powers{1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6};
    const auto index = static_cast<std::size_t>(decimals);
    const double scale = index < powers.size() ? powers.at(index) : std::pow(10.0, decimals);
    // From 2^52 up a double has no fraction to round, and scaling it there and back could change it.
    return std::abs(value * scale) < 0x1p52 ? std::round(value * scale) / scale : value;
}

int decimalsOf(std::string_view number)
{
    const std::size_t point = number.find('.');
    if (point == std::string_view::npos) {
        return 0;
    }
    const std::string_view fraction = number.substr(point + 1);
    return static_cast<int>(std::min(fraction.find_first_not_of("0123456789"), fraction.size()));
}

} // namespace footwork
