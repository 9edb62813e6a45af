#pragma once

#include "core/units.h"

#include <cstdint>
#include <span>
#include <vector>

namespace footwork::demo {

/// The game's frame counter, from 0.
using Frame = Quantity<struct FrameUnit, int>;

constexpr int framesPerSecond = 40;
/// The longest demo that Footwork reads.
constexpr int mostFrames = 1'000'000;

/// The values are those of a demo string.
enum class Key : std::uint8_t { Left = 1, Right = 2, Jump = 4, Trigger = 8 };

/// One frame's keys. `Jump` prolongs a jump, and only `Trigger` starts one.
struct Input {
    std::uint8_t bits = 0;

    constexpr bool has(Key key) const { return (bits & static_cast<int>(key)) != 0; }
    constexpr Input with(Key key, bool down = true) const
    {
        const int bit = static_cast<int>(key);
        return {static_cast<std::uint8_t>(down ? bits | bit : bits & ~bit)};
    }
    /// With the trigger that the game would record after `previous`.
    constexpr Input following(Input previous) const
    {
        return with(Key::Trigger, has(Key::Jump) && !previous.has(Key::Jump));
    }
    friend constexpr bool operator==(Input, Input) = default;
};

/// Indexed by frame.
using Inputs = std::vector<Input>;

/// No keys, outside the demo.
inline Input inputAt(std::span<const Input> inputs, Frame frame)
{
    return frame.value >= 0 && frame.value < std::ssize(inputs) ? inputs[static_cast<std::size_t>(frame.value)]
                                                                : Input{};
}

/// Derives the triggers of the edited frames and of the one after them. Others keep their bits.
void keepTriggersInStep(std::span<Input> inputs, Range<Frame> edited);

/// Whether a keyboard could have given this frame its trigger.
bool isPlayable(std::span<const Input> inputs, Frame frame);
std::vector<Frame> unplayableFrames(std::span<const Input> inputs);

} // namespace footwork::demo
