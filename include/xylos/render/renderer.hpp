#pragma once

#include "xylos/render/scene.hpp"
#include "xylos/render/target.hpp"

namespace xylos::render {

class Batcher;
class Finishing;
class ShadowMap;
class Shaders;

/// Low has no pass over the whole picture. Medium adds the rewind's ripple, and high adds smooth edges, soft shadows
/// and glow.
enum class Quality : std::uint8_t { Low, Medium, High };

struct Counts {
    std::size_t draws = 0;
    std::size_t triangles = 0;
};

/// Draws scenes. It has no camera or viewport of its own, and is handed both.
class Renderer {
public:
    explicit Renderer(Shaders& shaders);
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    Counts draw(const Scene& scene, const Camera& camera, const Target& target, const Viewport& viewport,
                Quality quality);

private:
    void set_uniforms(const Scene& scene, const Camera& camera, const Mat4& view, Quality quality);
    void draw_items(const Scene& scene, const Camera& camera, const Viewport& viewport, Quality quality);
    void draw_sky();
    void draw_lines(const std::vector<Vec3>& lines);

    Shaders& shaders_;
    std::unique_ptr<Batcher> batcher_;
    std::unique_ptr<ShadowMap> shadows_;
    std::unique_ptr<Finishing> finishing_;
    std::unique_ptr<Geometry> dome_;
    GlObject uniforms_{GlKind::Buffer};
    GlObject line_array_{GlKind::VertexArray};
    GlObject line_buffer_{GlKind::Buffer};
};

} // namespace xylos::render
