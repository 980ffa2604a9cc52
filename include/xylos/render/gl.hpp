#pragma once

#include <string>
#include <utility>

namespace xylos::render {

/// Finds OpenGL's functions in the current context. Throws an Error that says what is needed and what was found.
void load_gl(void* (*find_function)(const char*));
/// Waits until all that has been drawn is done.
void finish_drawing();
/// Its maker's name for it, and its version.
std::string describe_driver();

enum class GlKind : unsigned char { Buffer, VertexArray, Texture, Framebuffer, Renderbuffer, Program };

/// Owns one of OpenGL's objects. The context must outlive it.
class GlObject {
public:
    GlObject() = default;
    explicit GlObject(GlKind kind);
    GlObject(GlObject&& other) noexcept : kind_(other.kind_), name_(std::exchange(other.name_, 0)) {}
    GlObject& operator=(GlObject&& other) noexcept {
        std::swap(kind_, other.kind_);
        std::swap(name_, other.name_);
        return *this;
    }
    ~GlObject();

    unsigned name() const { return name_; }

private:
    GlKind kind_{};
    unsigned name_ = 0;
};

} // namespace xylos::render
