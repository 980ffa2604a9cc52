#pragma once

#include "batcher.hpp"

#include <bitset>

namespace xylos::render {

/// The sun's view of the ground before the camera. What is fixed is drawn once, and again only when the camera has
/// moved on. Each frame restores the tiles that moving things covered, and draws just those things.
class ShadowMap {
public:
    ShadowMap();

    /// Chooses what it covers. Call it before `matrix`.
    void aim(const Scene& scene, const Camera& camera);
    const Mat4& matrix() const { return matrix_; }
    /// The frame's uniforms must hold `matrix` as the view.
    void draw(const Scene& scene, const Camera& camera, const Frustum& seen, Batcher& batcher);
    unsigned texture() const { return live_.depth.name(); }
    static float texel_metres();

private:
    static constexpr int tiles_across = 32;

    struct Layer {
        Layer();
        GlObject depth;
        GlObject framebuffer{GlKind::Framebuffer};
    };

    void draw_into(const Layer& layer, std::vector<Entry>& casters, Batcher& batcher) const;
    void soil(const Sphere& sphere);
    void restore_soiled();

    Layer fixed_;
    Layer live_;
    std::weak_ptr<const std::vector<Item>> drawn_;
    bool stale_ = true;
    Vec3 centre_{0};
    Mat4 matrix_{1};
    std::array<std::bitset<tiles_across>, tiles_across> soiled_{};
};

} // namespace xylos::render
