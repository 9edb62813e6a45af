#include "preview/gl_context.h"

#include "core/text/text.h"

namespace footwork {

GlContext::GlContext()
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
#ifdef Q_OS_LINUX
    // It needs no display, and works beside any of Qt's platforms.
    if (open("offscreen")) {
        return;
    }
#endif
    if (!open(nullptr)) {
        throw openGlFailure(QString::fromUtf8(SDL_GetError()));
    }
}

bool GlContext::open(const char* driver)
{
    m_window.reset();
    m_video.reset();
    // The user's SDL_VIDEODRIVER overrides this hint.
    SDL_SetHint(SDL_HINT_VIDEODRIVER, driver);
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return false;
    }
    m_video = std::make_unique<Video>();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_RESET_NOTIFICATION, SDL_GL_CONTEXT_RESET_LOSE_CONTEXT);
    m_window.reset(SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN));
    if (m_window) {
        m_context.reset(SDL_GL_CreateContext(m_window.get()));
    }
    return m_context != nullptr;
}

void* glFunctionAddress(const char* name)
{
    void* address = SDL_GL_GetProcAddress(name);
    if (!address) {
        throw openGlFailure(Text::tr("the driver lacks %1").arg(name));
    }
    return address;
}

Failure openGlFailure(const QString& cause)
{
    return {"no-opengl", Text::tr("Drawing needs OpenGL 3.3, which does not work here: %1.").arg(cause)};
}

} // namespace footwork
