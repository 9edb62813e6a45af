#pragma once

#include "preview/draw_list.h"

#include "core/text/diagnostic.h"

#include <QDeadlineTimer>

#include <memory>

namespace footwork {

/// The longest side of a frame or a texture, in pixels.
constexpr int largestPictureSide = 8192;

/// Draws quads with OpenGL, off screen. Views share one renderer, on one thread. It makes its context on first use.
class Renderer {
public:
    Renderer();
    ~Renderer();

    /// The region from 0,0 to `screen`, as an opaque picture of `pixels`. A context that fails is replaced.
    /// Throws a Failure when a new one does no better, or for a size past the limit.
    QImage render(const DrawList& list, QSizeF screen, QSize pixels);

private:
    class Device;

    QImage renderAfresh(const DrawList& list, QSizeF screen, QSize pixels);

    std::unique_ptr<Device> m_device;
    std::optional<Failure> m_startFailure;
    // Making a context blocks, so it is tried ever more rarely while it does not help.
    QDeadlineTimer m_nextStart;
    std::chrono::milliseconds m_patience{};
};

} // namespace footwork
