#include "gl_calls.hpp"
#include "xylos/core/error.hpp"

namespace xylos::render {

void load_gl(void* (*find_function)(const char*)) {
    const int version = gladLoadGL(reinterpret_cast<GLADloadfunc>(find_function));
    if (version < GLAD_MAKE_VERSION(3, 3)) {
        throw core::Error("Xylos needs OpenGL 3.3, and found {}.{}", GLAD_VERSION_MAJOR(version),
                          GLAD_VERSION_MINOR(version));
    }
}

std::string describe_driver() {
    return fmt::format("{}, OpenGL {}", reinterpret_cast<const char*>(glGetString(GL_RENDERER)),
                       reinterpret_cast<const char*>(glGetString(GL_VERSION)));
}

void finish_drawing() {
    glFinish();
}

GlObject::GlObject(GlKind kind) : kind_(kind) {
    switch (kind) {
    case GlKind::Buffer: glGenBuffers(1, &name_); break;
    case GlKind::VertexArray: glGenVertexArrays(1, &name_); break;
    case GlKind::Texture: glGenTextures(1, &name_); break;
    case GlKind::Framebuffer: glGenFramebuffers(1, &name_); break;
    case GlKind::Renderbuffer: glGenRenderbuffers(1, &name_); break;
    case GlKind::Program: name_ = glCreateProgram(); break;
    }
}

GlObject::~GlObject() {
    if (name_ == 0) {
        return;
    }
    switch (kind_) {
    case GlKind::Buffer: glDeleteBuffers(1, &name_); break;
    case GlKind::VertexArray: glDeleteVertexArrays(1, &name_); break;
    case GlKind::Texture: glDeleteTextures(1, &name_); break;
    case GlKind::Framebuffer: glDeleteFramebuffers(1, &name_); break;
    case GlKind::Renderbuffer: glDeleteRenderbuffers(1, &name_); break;
    case GlKind::Program: glDeleteProgram(name_); break;
    }
}

GlObject make_texture(GLint filter, GLint wrap) {
    GlObject texture(GlKind::Texture);
    glBindTexture(GL_TEXTURE_2D, texture.name());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    return texture;
}

void bind_texture(Unit unit, unsigned texture) {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
}

void describe_attribute(GLuint location, GLint count, GLenum type, bool normalised, std::size_t stride,
                        std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, count, type, normalised ? GL_TRUE : GL_FALSE, static_cast<GLsizei>(stride),
                          buffer_offset(offset));
}

} // namespace xylos::render
