#pragma once

#include "xylos/render/gl.hpp"

#include <glad/gl.h>

#include <bit>
#include <cstddef>
#include <span>

namespace xylos::render {

/// The texture unit of each sampler that the shaders name.
enum class Unit : unsigned char { Picture, Shadow, Glow };

/// Leaves it bound, with no image yet.
GlObject make_texture(GLint filter, GLint wrap);
void bind_texture(Unit unit, unsigned texture);
/// Points an attribute into the bound array buffer.
void describe_attribute(GLuint location, GLint count, GLenum type, bool normalised, std::size_t stride,
                        std::size_t offset);

/// OpenGL takes an offset into a buffer as a pointer.
inline const void* buffer_offset(std::size_t bytes) {
    return std::bit_cast<const void*>(bytes);
}

/// Replaces a buffer's contents, and leaves it bound.
template <class T>
void fill_buffer(GLenum target, const GlObject& buffer, std::span<const T> values, GLenum usage = GL_STREAM_DRAW) {
    glBindBuffer(target, buffer.name());
    glBufferData(target, static_cast<GLsizeiptr>(values.size_bytes()), values.data(), usage);
}

} // namespace xylos::render
