#pragma once

#include "core/demo/input.h"

// Edits of a demo's frames. Each makes the demo longer where it must, and keeps the triggers that it affects in step.
namespace footwork::demo {

/// The frames of the demo that lie in the range.
Inputs framesOf(const Inputs& inputs, Range<Frame> range);

/// Holds or releases a key. Painting `Trigger` sets the bit as it stands, playable or not.
Inputs painted(Inputs inputs, Key key, Range<Frame> range, bool isDown);

/// With `frames` in place of the range, which inserts or deletes when their lengths differ.
Inputs replaced(Inputs inputs, Range<Frame> range, std::span<const Input> frames);

/// The unbroken press of the key around a frame. Empty if the key is up there.
Range<Frame> pressAround(const Inputs& inputs, Key key, Frame frame);

} // namespace footwork::demo
