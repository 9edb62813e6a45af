#pragma once

#include "preview/draw_list.h"

#include "core/text/diagnostic.h"

#include <memory>

namespace footwork {

/// The longest side of a frame or a texture, in pixels.
constexpr int largestPictureSide = 8192;

/// Draws quads with OpenGL, off screen. Views share one renderer, on one thread. It makes its context on first use.
class Renderer {
public:
    Renderer();
    ~Renderer();

    /// The region from 0,0 to `screen`, as an opaque picture of `pixels`. Throws a Failure when there is no OpenGL
    /// (at once from the second time on), or for a size past the limit.
    QImage render(const DrawList& list, QSizeF screen, QSize pixels);

private:
    class Device;
    std::unique_ptr<Device> m_device;
    std::optional<Failure> m_startFailure;
};

} // namespace footwork
