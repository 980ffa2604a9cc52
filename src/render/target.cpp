#include "xylos/render/target.hpp"

#include "gl_calls.hpp"
#include "xylos/core/error.hpp"

#include <algorithm>

namespace xylos::render {
namespace {

GlObject attach_renderbuffer(GLenum attachment, GLenum format, glm::ivec2 size, int samples) {
    GlObject buffer(GlKind::Renderbuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples > 1 ? samples : 0, format, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
    return buffer;
}

} // namespace

Target Target::window(glm::ivec2 size) {
    Target target;
    target.size_ = size;
    return target;
}

Target Target::picture(glm::ivec2 size, int samples) {
    Target target = window(size);
    target.framebuffer_ = GlObject(GlKind::Framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer_.name());
    if (samples > 1) {
        target.color_ = attach_renderbuffer(GL_COLOR_ATTACHMENT0, GL_RGBA8, size, samples);
    } else {
        target.color_ = make_texture(GL_LINEAR, GL_CLAMP_TO_EDGE);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target.color_.name(), 0);
    }
    target.depth_ = attach_renderbuffer(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, size, samples);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw core::Error("the graphics driver cannot draw a picture of {}x{}", size.x, size.y);
    }
    return target;
}

void Target::bind(const Viewport& viewport) const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glViewport(viewport.corner.x, viewport.corner.y, viewport.size.x, viewport.size.y);
}

void Target::copy_to(const Target& other) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, other.framebuffer_.name());
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

core::Image Target::read() const {
    const std::ptrdiff_t row = std::ptrdiff_t{4} * size_.x;
    core::Image image{size_.x, size_.y, std::vector<std::uint8_t>(row * size_.y)};
    bind(whole());
    glReadPixels(0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());
    for (int y = 0; y < size_.y / 2; ++y) {
        const auto top = image.rgba.begin() + y * row;
        std::swap_ranges(top, top + row, image.rgba.end() - (y + 1) * row);
    }
    // The fourth channel held each pixel's glow.
    for (std::size_t alpha = 3; alpha < image.rgba.size(); alpha += 4) {
        image.rgba[alpha] = 255;
    }
    return image;
}

} // namespace xylos::render
