#include "xylos/render/overlay.hpp"

#include "gl_calls.hpp"
#include "xylos/render/shaders.hpp"

#include <algorithm>

namespace xylos::render {

Overlay::Overlay(Shaders& shaders) : shaders_(shaders), atlas_(make_texture(GL_LINEAR, GL_CLAMP_TO_EDGE)) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, atlas_side, atlas_side, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
}

void Overlay::put_in_atlas(glm::ivec2 corner, const core::Image& image) {
    bind_texture(Unit::Picture, atlas_.name());
    glTexSubImage2D(GL_TEXTURE_2D, 0, corner.x, corner.y, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE,
                    image.rgba.data());
}

void Overlay::draw(std::span<const Corner> triangles, const Target& target) {
    target.bind(target.whole());
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    bind_texture(Unit::Picture, atlas_.name());
    glBindVertexArray(array_.name());
    fill_buffer(GL_ARRAY_BUFFER, buffer_, triangles);
    describe_attribute(0, 2, GL_FLOAT, false, sizeof(Corner), offsetof(Corner, position));
    describe_attribute(1, 2, GL_FLOAT, false, sizeof(Corner), offsetof(Corner, texel));
    describe_attribute(2, 4, GL_FLOAT, false, sizeof(Corner), offsetof(Corner, color));

    // Panels cover most of the pixels, and without a graphics card they cost far less if they read no texture.
    for (auto first = triangles.begin(); first != triangles.end();) {
        const bool textured = first->texel.x >= 0;
        const auto end = std::find_if(first, triangles.end(),
                                      [&](const Corner& corner) { return (corner.texel.x >= 0) != textured; });
        const unsigned program = shaders_.use("overlay", "overlay", textured ? "TEXTURED" : "");
        glUniform3f(glGetUniformLocation(program, "sizes"), static_cast<float>(target.size().x),
                    static_cast<float>(target.size().y), atlas_side);
        glDrawArrays(GL_TRIANGLES, static_cast<GLint>(first - triangles.begin()), static_cast<GLsizei>(end - first));
        first = end;
    }
    glDisable(GL_BLEND);
}

} // namespace xylos::render
