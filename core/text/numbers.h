#pragma once

#include <QString>

#include <optional>
#include <string>
#include <string_view>

namespace footwork {

/// The games keep their numbers in 32-bit floats. False for NaN.
bool fitsFloat(double value);

struct NumberPrefix {
    std::optional<double> value; ///< Empty when there is no number, or none that a 32-bit float holds.
    std::string_view rest;
};

/// The longest number at the start of the text, after white space, in the C locale.
NumberPrefix readNumberPrefix(std::string_view text);

/// A number as the games read it: `90bpm` is 90, and no number is 0.
inline double readNumber(std::string_view text)
{
    return readNumberPrefix(text).value.value_or(0);
}

/// Likewise for a whole number: `7.9` is 7.
int readInteger(std::string_view text);

/// A number that a user typed, when the text is a number and nothing more.
std::optional<double> parseNumber(const QString& text);

/// The fewest digits that read back as `value`, padded with zeros to `decimals`. Never an exponent.
std::string formatNumber(double value, int decimals = 0);

/// For display: at most `decimals` decimals, and no trailing zeros.
QString showNumber(double value, int decimals = 6);

double roundTo(double value, int decimals);

/// How many decimals a number was written with.
int decimalsOf(std::string_view number);

} // namespace footwork
