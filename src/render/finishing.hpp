#pragma once

#include "xylos/render/scene.hpp"
#include "xylos/render/shaders.hpp"
#include "xylos/render/target.hpp"

namespace xylos::render {

/// The passes over a whole picture: smoothing its edges, its glow and the rewind's ripple.
class Finishing {
public:
    explicit Finishing(Shaders& shaders) : shaders_(shaders) {}

    /// The picture to draw the scene into. A lavish one gets smooth edges and glow.
    const Target& begin(glm::ivec2 size, bool lavish);
    /// Puts that picture into a target's viewport.
    void end(const Target& target, const Viewport& viewport);

private:
    void blur(const Target& from, const Target& to, Vec2 step, std::string_view defined = {});

    Shaders& shaders_;
    bool lavish_ = false;
    Target sampled_;
    Target plain_;
    std::array<Target, 2> glow_;
    GlObject no_vertices_{GlKind::VertexArray};
};

} // namespace xylos::render
