#include "core/demo/input.h"

namespace footwork::demo {

void keepTriggersInStep(std::span<Input> inputs, Range<Frame> edited)
{
    for (int frame = std::max(edited.begin.value, 0); frame <= edited.end.value && frame < std::ssize(inputs);
         ++frame) {
        Input& input = inputs[static_cast<std::size_t>(frame)];
        input = input.following(inputAt(inputs, Frame(frame - 1)));
    }
}

bool isPlayable(std::span<const Input> inputs, Frame frame)
{
    const Input input = inputAt(inputs, frame);
    return input == input.following(inputAt(inputs, frame - Frame(1)));
}

std::vector<Frame> unplayableFrames(std::span<const Input> inputs)
{
    std::vector<Frame> frames;
    for (Frame frame; frame.value < std::ssize(inputs); frame += Frame(1)) {
        if (!isPlayable(inputs, frame)) {
            frames.push_back(frame);
        }
    }
    return frames;
}

} // namespace footwork::demo
