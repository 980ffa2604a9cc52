#pragma once

#include "xylos/core/image.hpp"
#include "xylos/render/camera.hpp"
#include "xylos/render/gl.hpp"

namespace xylos::render {

/// Somewhere to draw: the window, or a picture in memory.
class Target {
public:
    Target() = default;
    static Target window(glm::ivec2 size);
    /// With more than one sample to a pixel, it has no texture, and must be copied to a target that has.
    static Target picture(glm::ivec2 size, int samples = 1);

    glm::ivec2 size() const { return size_; }
    Viewport whole() const { return {{0, 0}, size_}; }
    unsigned texture() const { return color_.name(); }

    void bind(const Viewport& viewport) const;
    /// The other must be of the same size.
    void copy_to(const Target& other) const;
    core::Image read() const;

private:
    glm::ivec2 size_{0};
    GlObject framebuffer_;
    GlObject color_;
    GlObject depth_;
};

} // namespace xylos::render
