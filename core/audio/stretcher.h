#pragma once

#include <array>
#include <functional>

namespace footwork {

/// Changes the speed of a stream of music and keeps its pitch. The library that does it stays out of `core`.
class Stretcher {
public:
    /// Left, then right, from -1 to 1.
    using Frame = std::array<float, 2>;
    /// The music so many frames after the start, or before it when negative.
    using Source = std::function<Frame(double)>;

    virtual ~Stretcher() = default;

    /// Forgets what it has read. The next frame is the source's frame 0.
    virtual void restart(double rate, Source source) = 0;
    virtual Frame next() = 0;
};

} // namespace footwork
