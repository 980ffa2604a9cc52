#pragma once

#include "xylos/render/target.hpp"

#include <array>
#include <span>

namespace xylos::render {

class Shaders;

/// Draws flat triangles over a picture, from one texture of glyphs and icons.
class Overlay {
public:
    static constexpr int atlas_side = 2048;

    struct Corner {
        /// In pixels from the top left, of the target and of the atlas. A negative texel means plain colour.
        Vec2 position{0};
        Vec2 texel{-1};
        /// As shown, not yet multiplied by its opacity.
        Vec4 color{1};
    };

    explicit Overlay(Shaders& shaders);

    /// The image's colours must be multiplied by their opacity.
    void put_in_atlas(glm::ivec2 corner, const core::Image& image);
    void draw(std::span<const Corner> triangles, const Target& target);

private:
    Shaders& shaders_;
    GlObject atlas_;
    GlObject array_{GlKind::VertexArray};
    GlObject buffer_{GlKind::Buffer};
};

} // namespace xylos::render
