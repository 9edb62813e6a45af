#include "core/theme/lua/pattern_cost.h"

namespace footwork::theme {
namespace {

/// The `]` of the set that opens at `i`. A set's first character never ends it.
std::size_t endOfSet(std::string_view pattern, std::size_t i)
{
    i += pattern.substr(i + 1).starts_with('^') ? 2 : 1;
    do {
        i += i < pattern.size() && pattern[i] == '%' ? 2 : 1;
    } while (i < pattern.size() && pattern[i] != ']');
    return i;
}

} // namespace

double mostMatchSteps(double length, std::string_view pattern)
{
    int repeats = pattern.starts_with('^') ? 0 : 1;
    double ways = 1;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const char c = pattern[i];
        if (c == '%' && ++i < pattern.size()) {
            const bool scans = pattern[i] == 'b' || (pattern[i] >= '1' && pattern[i] <= '9');
            ways *= scans ? length + 1 : 1;
            i += pattern[i] == 'b' ? 2 : 0;
        } else if (c == '*' || c == '+' || c == '-') {
            ++repeats;
        } else if (c == '?') {
            ways *= 2;
        } else if (c == '[') {
            i = endOfSet(pattern, i);
        }
    }
    // The repeats share the text between them.
    for (int repeat = 1; repeat <= repeats; ++repeat) {
        ways *= (length + repeat) / repeat;
    }
    return ways * (1 + static_cast<double>(pattern.size()) / 8);
}

} // namespace footwork::theme
