#include "core/demo/edits/frame_edits.h"

namespace footwork::demo {
namespace {

void lengthen(Inputs& inputs, Frame length)
{
    inputs.resize(std::max(inputs.size(), static_cast<std::size_t>(length.value)));
}

template <class List>
auto at(List& inputs, Frame frame)
{
    return inputs.begin() + std::min<std::ptrdiff_t>(frame.value, std::ssize(inputs));
}

} // namespace

Inputs framesOf(const Inputs& inputs, Range<Frame> range)
{
    return {at(inputs, range.begin), at(inputs, std::max(range.begin, range.end))};
}

Inputs painted(Inputs inputs, Key key, Range<Frame> range, bool isDown)
{
    if (isDown && !range.empty()) {
        lengthen(inputs, range.end);
    }
    range.end = std::min(range.end, Frame(static_cast<int>(inputs.size())));
    if (range.empty()) {
        return inputs;
    }
    std::for_each(at(inputs, range.begin), at(inputs, range.end),
                  [&](Input& input) { input = input.with(key, isDown); });
    if (key == Key::Jump) {
        keepTriggersInStep(inputs, range);
    }
    return inputs;
}

Inputs replaced(Inputs inputs, Range<Frame> range, std::span<const Input> frames)
{
    if (!frames.empty()) {
        lengthen(inputs, range.begin);
    }
    // A hand-made trigger is deliberate, so only one that was in step is kept so.
    const bool wasTailInStep = isPlayable(inputs, range.end);
    inputs.insert(inputs.erase(at(inputs, range.begin), at(inputs, range.end)), frames.begin(), frames.end());
    const auto mend = [&inputs](Frame seam) {
        if (const auto input = at(inputs, seam); input != inputs.end()) {
            *input = input->following(inputAt(inputs, seam - Frame(1)));
        }
    };
    if (!frames.empty() && frames.front().has(Key::Jump)) {
        mend(range.begin);
    }
    if (wasTailInStep) {
        mend(range.begin + Frame(static_cast<int>(frames.size())));
    }
    return inputs;
}

Range<Frame> pressAround(const Inputs& inputs, Key key, Frame frame)
{
    Range<Frame> press{frame, frame};
    while (inputAt(inputs, press.end).has(key)) {
        press.end += Frame(1);
    }
    while (!press.empty() && inputAt(inputs, press.begin - Frame(1)).has(key)) {
        press.begin -= Frame(1);
    }
    return press;
}

} // namespace footwork::demo
