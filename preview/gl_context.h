#pragma once

#include "core/text/diagnostic.h"

#include <SDL.h>
#include <SDL_opengl.h>

#include <memory>

namespace footwork {

/// A hidden SDL window with an OpenGL 3.3 core context. The constructor throws a Failure when there is none.
class GlContext {
public:
    GlContext();

    bool makeCurrent() const { return SDL_GL_MakeCurrent(m_window.get(), m_context.get()) == 0; }

private:
    bool open(const char* driver);

    struct Video {
        Video() = default;
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
        ~Video() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }
    };
    std::unique_ptr<Video> m_video;
    std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> m_window{nullptr, SDL_DestroyWindow};
    std::unique_ptr<void, decltype(&SDL_GL_DeleteContext)> m_context{nullptr, SDL_GL_DeleteContext};
};

/// Throws a Failure if the current context lacks the function.
void* glFunctionAddress(const char* name);

/// Looks itself up through SDL, so that the program starts on a system without libGL.
template <class Pointer>
struct GlFunction {
    explicit GlFunction(const char* name) : call(reinterpret_cast<Pointer>(glFunctionAddress(name))) {}

    template <class... Arguments>
    auto operator()(Arguments... arguments) const
    {
        return call(arguments...);
    }

    Pointer call;
};

/// The functions that Footwork uses. To be made while a context is current.
struct Gl {
    GlFunction<PFNGLATTACHSHADERPROC> attachShader{"glAttachShader"};
    GlFunction<PFNGLBINDBUFFERPROC> bindBuffer{"glBindBuffer"};
    GlFunction<PFNGLBINDFRAMEBUFFERPROC> bindFramebuffer{"glBindFramebuffer"};
    GlFunction<PFNGLBINDRENDERBUFFERPROC> bindRenderbuffer{"glBindRenderbuffer"};
    GlFunction<decltype(&glBindTexture)> bindTexture{"glBindTexture"};
    GlFunction<PFNGLBINDVERTEXARRAYPROC> bindVertexArray{"glBindVertexArray"};
    GlFunction<PFNGLBLENDEQUATIONSEPARATEPROC> blendEquationSeparate{"glBlendEquationSeparate"};
    GlFunction<PFNGLBLENDFUNCSEPARATEPROC> blendFuncSeparate{"glBlendFuncSeparate"};
    GlFunction<PFNGLBUFFERDATAPROC> bufferData{"glBufferData"};
    GlFunction<PFNGLCHECKFRAMEBUFFERSTATUSPROC> checkFramebufferStatus{"glCheckFramebufferStatus"};
    GlFunction<decltype(&glClear)> clear{"glClear"};
    GlFunction<decltype(&glClearColor)> clearColor{"glClearColor"};
    GlFunction<PFNGLCOMPILESHADERPROC> compileShader{"glCompileShader"};
    GlFunction<PFNGLCREATEPROGRAMPROC> createProgram{"glCreateProgram"};
    GlFunction<PFNGLCREATESHADERPROC> createShader{"glCreateShader"};
    GlFunction<decltype(&glDeleteTextures)> deleteTextures{"glDeleteTextures"};
    GlFunction<decltype(&glDisable)> disable{"glDisable"};
    GlFunction<decltype(&glDrawArrays)> drawArrays{"glDrawArrays"};
    GlFunction<decltype(&glEnable)> enable{"glEnable"};
    GlFunction<PFNGLENABLEVERTEXATTRIBARRAYPROC> enableVertexAttribArray{"glEnableVertexAttribArray"};
    GlFunction<PFNGLFRAMEBUFFERRENDERBUFFERPROC> framebufferRenderbuffer{"glFramebufferRenderbuffer"};
    GlFunction<PFNGLGENBUFFERSPROC> genBuffers{"glGenBuffers"};
    GlFunction<PFNGLGENFRAMEBUFFERSPROC> genFramebuffers{"glGenFramebuffers"};
    GlFunction<PFNGLGENRENDERBUFFERSPROC> genRenderbuffers{"glGenRenderbuffers"};
    GlFunction<decltype(&glGenTextures)> genTextures{"glGenTextures"};
    GlFunction<PFNGLGENVERTEXARRAYSPROC> genVertexArrays{"glGenVertexArrays"};
    GlFunction<decltype(&glGetError)> getError{"glGetError"};
    GlFunction<PFNGLGETPROGRAMIVPROC> getProgramiv{"glGetProgramiv"};
    GlFunction<PFNGLGETUNIFORMLOCATIONPROC> getUniformLocation{"glGetUniformLocation"};
    GlFunction<PFNGLLINKPROGRAMPROC> linkProgram{"glLinkProgram"};
    GlFunction<decltype(&glReadPixels)> readPixels{"glReadPixels"};
    GlFunction<PFNGLRENDERBUFFERSTORAGEPROC> renderbufferStorage{"glRenderbufferStorage"};
    GlFunction<PFNGLSHADERSOURCEPROC> shaderSource{"glShaderSource"};
    GlFunction<decltype(&glStencilFunc)> stencilFunc{"glStencilFunc"};
    GlFunction<decltype(&glStencilOp)> stencilOp{"glStencilOp"};
    GlFunction<decltype(&glTexImage2D)> texImage2D{"glTexImage2D"};
    GlFunction<decltype(&glTexParameteri)> texParameteri{"glTexParameteri"};
    GlFunction<PFNGLUNIFORM1FPROC> uniform1f{"glUniform1f"};
    GlFunction<PFNGLUNIFORM2FPROC> uniform2f{"glUniform2f"};
    GlFunction<PFNGLUSEPROGRAMPROC> useProgram{"glUseProgram"};
    GlFunction<PFNGLVERTEXATTRIBPOINTERPROC> vertexAttribPointer{"glVertexAttribPointer"};
    GlFunction<decltype(&glViewport)> viewport{"glViewport"};
};

/// The Failure for a step of OpenGL that went wrong.
Failure openGlFailure(const QString& cause);

} // namespace footwork
