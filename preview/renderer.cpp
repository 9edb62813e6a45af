#include "preview/renderer.h"

#include "core/text/text.h"
#include "preview/gl_context.h"

#include <QCache>

#include <bit>
#include <map>

namespace footwork {
namespace {

constexpr qsizetype textureBudget = qsizetype{64} << 20;

// y = 0 goes to OpenGL's first row, so the pixels are read back top row first.
constexpr const char* vertexShader = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 texelIn;
layout(location = 2) in vec4 colourIn;
uniform vec2 screen;
out vec2 texel;
out vec4 colour;
void main() {
    gl_Position = vec4(2.0 * position.xy / screen - 1.0, position.z / 1000.0, 1.0);
    texel = texelIn;
    colour = clamp(colourIn, 0.0, 1.0);
})";

constexpr const char* fragmentShader = R"(
uniform sampler2D picture;
uniform float silhouette;
uniform float alphaCutoff;
in vec2 texel;
in vec4 colour;
out vec4 result;
void main() {
    vec4 found = isTextured ? texture(picture, texel) : vec4(1.0);
    result = colour * vec4(max(found.rgb, silhouette), found.a);
    if (cuts && result.a <= alphaCutoff) discard;
})";

/// Software OpenGL pays for each pixel, so a material gets a program without the work that it does not need.
struct Variant {
    explicit Variant(const Material& material)
        : isTextured(!material.texture.isNull()),
          // In these modes a fragment under one level of alpha changes nothing.
          cuts(material.alphaCutoff > 1.0F / 255 || material.masking == Masking::Write ||
               material.blending > Blending::Add)
    {
    }

    QByteArray header() const
    {
        return QString("#version 330 core\nconst bool isTextured = bool(%1), cuts = bool(%2);")
            .arg(static_cast<int>(isTextured))
            .arg(static_cast<int>(cuts))
            .toLatin1();
    }

    bool isTextured;
    bool cuts;

    friend auto operator<=>(const Variant&, const Variant&) = default;
};

struct BlendRule {
    GLenum source;
    GLenum destination;
    GLenum equation = GL_FUNC_ADD;
};

/// In the order of Blending.
constexpr std::array<BlendRule, 9> blendRules{{
    {GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA},
    {GL_SRC_ALPHA, GL_ONE},
    {GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_FUNC_REVERSE_SUBTRACT},
    {GL_ZERO, GL_SRC_COLOR},
    {GL_ONE, GL_ZERO},
    {GL_SRC_ALPHA, GL_ZERO},
    {GL_DST_COLOR, GL_SRC_COLOR},
    {GL_ONE, GL_ONE, GL_FUNC_SUBTRACT},
    {GL_ZERO, GL_ONE},
}};

class Texture {
public:
    Texture(const Gl& gl, const QImage& picture) : m_gl(&gl)
    {
        const QImage pixels = picture.convertToFormat(QImage::Format_ARGB32);
        gl.genTextures(1, &m_id);
        bind();
        gl.texParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        gl.texImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, pixels.width(), pixels.height(), 0, GL_BGRA,
                      GL_UNSIGNED_INT_8_8_8_8_REV, pixels.constBits());
    }
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    ~Texture() { m_gl->deleteTextures(1, &m_id); }

    void bind() const { m_gl->bindTexture(GL_TEXTURE_2D, m_id); }

private:
    const Gl* m_gl;
    GLuint m_id = 0;
};

} // namespace

/// The context and what lives in it. Only textures are deleted one by one; the rest goes with the context.
class Renderer::Device {
public:
    Device()
    {
        makeVertexBuffer();
        GLuint frame = 0;
        m_gl.genFramebuffers(1, &frame);
        m_gl.bindFramebuffer(GL_FRAMEBUFFER, frame);
        m_gl.genRenderbuffers(1, &m_target);
        m_gl.genRenderbuffers(1, &m_mask);
        m_gl.enable(GL_BLEND);
    }
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device() { m_context.makeCurrent(); }

    QImage render(const DrawList& list, QSizeF screen, QSize pixels)
    {
        QImage picture(pixels, QImage::Format_RGB32);
        if (!m_context.makeCurrent() || picture.isNull() || !resize(pixels)) {
            throw openGlFailure(Text::tr("there is no room for %1×%2 pixels").arg(pixels.width()).arg(pixels.height()));
        }
        m_gl.clearColor(list.background.redF(), list.background.greenF(), list.background.blueF(), 1.0F);
        m_gl.clear(GL_COLOR_BUFFER_BIT);
        m_isMaskStale = true;
        for (const DrawList::Batch& batch : list.batches) {
            use(batch.material, screen);
            draw(batch.quads);
        }
        m_gl.readPixels(0, 0, pixels.width(), pixels.height(), GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, picture.bits());
        if (const GLenum error = m_gl.getError(); error != GL_NO_ERROR) {
            m_textures.clear();
            throw openGlFailure(Text::tr("the driver reports error %1").arg(error));
        }
        return picture;
    }

private:
    GLuint programFor(Variant variant)
    {
        if (const auto known = m_programs.find(variant); known != m_programs.end()) {
            return known->second;
        }
        const GLuint program = m_gl.createProgram();
        const QByteArray header = variant.header();
        for (auto [kind, source] : {std::pair(GL_VERTEX_SHADER, vertexShader), {GL_FRAGMENT_SHADER, fragmentShader}}) {
            const GLuint shader = m_gl.createShader(kind);
            m_gl.shaderSource(shader, 2, std::array{header.constData(), source}.data(), nullptr);
            m_gl.compileShader(shader);
            m_gl.attachShader(program, shader);
        }
        m_gl.linkProgram(program);
        GLint isLinked = 0;
        m_gl.getProgramiv(program, GL_LINK_STATUS, &isLinked);
        if (isLinked == 0) {
            throw openGlFailure(Text::tr("the driver rejects the shaders"));
        }
        return m_programs[variant] = program;
    }

    void makeVertexBuffer() const
    {
        GLuint name = 0;
        m_gl.genVertexArrays(1, &name);
        m_gl.bindVertexArray(name);
        m_gl.genBuffers(1, &name);
        m_gl.bindBuffer(GL_ARRAY_BUFFER, name);
        const auto describe = [this](GLuint location, GLint floats, std::size_t offset) {
            m_gl.enableVertexAttribArray(location);
            m_gl.vertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, static_cast<GLsizei>(sizeof(Vertex)),
                                     std::bit_cast<const void*>(offset));
        };
        describe(0, 3, offsetof(Vertex, position));
        describe(1, 2, offsetof(Vertex, texel));
        describe(2, 4, offsetof(Vertex, colour));
    }

    void attach(GLuint buffer, GLenum format, GLenum attachment) const
    {
        m_gl.bindRenderbuffer(GL_RENDERBUFFER, buffer);
        m_gl.renderbufferStorage(GL_RENDERBUFFER, format, m_size.width(), m_size.height());
        m_gl.framebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    }

    /// The mask is emptied only when it is next needed, so that a frame without one does not pay for it.
    void use(Masking masking)
    {
        if (masking == Masking::None || masking == Masking::Clear) {
            m_isMaskStale = m_isMaskStale || masking == Masking::Clear;
            m_gl.disable(GL_STENCIL_TEST);
            return;
        }
        if (std::exchange(m_isMaskStale, false)) {
            m_gl.clear(GL_STENCIL_BUFFER_BIT);
        }
        m_gl.enable(GL_STENCIL_TEST);
        const bool writes = masking == Masking::Write;
        m_gl.stencilFunc(writes ? GL_ALWAYS : GL_EQUAL, masking == Masking::Outside ? 0 : 1, 1U);
        m_gl.stencilOp(GL_KEEP, GL_KEEP, writes ? GL_REPLACE : GL_KEEP);
    }

    bool resize(QSize pixels)
    {
        if (std::exchange(m_size, pixels) != pixels) {
            attach(m_target, GL_RGBA8, GL_COLOR_ATTACHMENT0);
            attach(m_mask, GL_STENCIL_INDEX8, GL_STENCIL_ATTACHMENT);
            m_gl.viewport(0, 0, pixels.width(), pixels.height());
        }
        return m_gl.checkFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    }

    void bindTexture(const Material& material)
    {
        const QImage& picture = material.texture;
        if (const Texture* known = m_textures.object(picture.cacheKey())) {
            known->bind();
        } else {
            // One that is larger than the whole budget stays until the next is made.
            m_textures.insert(picture.cacheKey(), new Texture(m_gl, picture),
                              std::min(qsizetype{4} * picture.width() * picture.height(), textureBudget));
        }
        for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) {
            m_gl.texParameteri(GL_TEXTURE_2D, axis, material.wraps ? GL_REPEAT : GL_CLAMP_TO_EDGE);
        }
    }

    void use(const Material& material, QSizeF screen)
    {
        if (!material.texture.isNull()) {
            bindTexture(material);
        }
        use(material.masking);
        const BlendRule& rule = blendRules.at(static_cast<std::size_t>(material.blending));
        // The picture stays opaque.
        m_gl.blendEquationSeparate(rule.equation, GL_FUNC_ADD);
        m_gl.blendFuncSeparate(rule.source, rule.destination, GL_ZERO, GL_ONE);
        const GLuint program = programFor(Variant(material));
        const auto uniform = [&](const char* name) { return m_gl.getUniformLocation(program, name); };
        m_gl.useProgram(program);
        m_gl.uniform2f(uniform("screen"), static_cast<float>(screen.width()), static_cast<float>(screen.height()));
        m_gl.uniform1f(uniform("silhouette"), material.isSilhouette ? 1.0F : 0.0F);
        m_gl.uniform1f(uniform("alphaCutoff"), material.alphaCutoff);
    }

    void draw(const std::vector<Quad>& quads) const
    {
        std::vector<Vertex> vertices;
        vertices.reserve(6 * quads.size());
        for (const auto& [upperLeft, upperRight, lowerLeft, lowerRight] : quads) {
            vertices.insert(vertices.end(), {upperLeft, lowerLeft, lowerRight, upperLeft, lowerRight, upperRight});
        }
        m_gl.bufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size() * sizeof(Vertex)), vertices.data(),
                        GL_STREAM_DRAW);
        m_gl.drawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices.size()));
    }

    GlContext m_context;
    Gl m_gl;
    QCache<qint64, Texture> m_textures{textureBudget};
    std::map<Variant, GLuint> m_programs;
    GLuint m_target = 0;
    GLuint m_mask = 0;
    bool m_isMaskStale = true;
    QSize m_size;
};

Renderer::Renderer() = default;
Renderer::~Renderer() = default;

QImage Renderer::render(const DrawList& list, QSizeF screen, QSize pixels)
{
    if (pixels.isEmpty() || screen.isEmpty() || std::max(pixels.width(), pixels.height()) > largestPictureSide) {
        throw Failure("bad-size", Text::tr("A picture's sides must be from 1 to %1 pixels.").arg(largestPictureSide));
    }
    if (m_device) {
        try {
            return m_device->render(list, screen, pixels);
        } catch (const Failure&) {
            if (!m_nextStart.hasExpired()) {
                throw;
            }
        }
    } else if (m_startFailure && !m_nextStart.hasExpired()) {
        throw Failure(*m_startFailure);
    }
    return renderAfresh(list, screen, pixels);
}

QImage Renderer::renderAfresh(const DrawList& list, QSizeF screen, QSize pixels)
{
    using namespace std::chrono_literals;
    m_device.reset();
    try {
        m_device = std::make_unique<Device>();
        QImage picture = m_device->render(list, screen, pixels);
        m_patience = {};
        return picture;
    } catch (const Failure& failure) {
        m_startFailure = failure;
        m_patience = std::clamp<std::chrono::milliseconds>(2 * m_patience, 500ms, 30s);
        m_nextStart.setRemainingTime(m_patience);
        throw;
    }
}

} // namespace footwork
