#pragma once

#include "core/demo/input.h"
#include "core/text/diagnostic.h"

namespace footwork::demo {

constexpr int framesPerWord = 7;

QString describeFrameLimit();

/// A demo as read. Spans and problems are positions in the whole text that was given.
struct DemoText {
    /// Empty when there is an error.
    std::optional<Inputs> inputs;
    Span count;
    /// Word k holds frames 7k to 7k + 6.
    std::vector<Span> words;
    std::vector<Diagnostic> problems;
};

/// Reads `N:word|word|…` from a part of the text.
DemoText readDemo(std::string_view text, Span part);
inline DemoText readDemo(std::string_view text)
{
    return readDemo(text, {0, text.size()});
}

/// As the game writes it.
std::string writeDemo(std::span<const Input> inputs);

/// The number that holds frames 7·index to 7·index + 6.
std::uint32_t wordOf(std::span<const Input> inputs, std::size_t index);

/// Reads one `LRJT` line for each frame. It has no count or words.
DemoText readFrameLines(std::string_view text);
std::string writeFrameLines(std::span<const Input> inputs);

} // namespace footwork::demo
