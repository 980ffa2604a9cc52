#pragma once

#include "xylos/core/image.hpp"
#include "xylos/core/mesh.hpp"

#include <optional>

namespace xylos::convert {

/// A grid of heights that fills a box.
class Terrain {
public:
    static constexpr int most_points_a_side = 1025;

    /// The picture's top left is the box's corner at -X, -Z. Black is its floor and white its top. Throws an Error if
    /// the picture is too small or too large.
    /// With `holes`, wherever it is all black is left out.
    Terrain(core::GreyImage heights, const core::Frame& centre, Vec3 size, bool holes);
    /// Simplex-noise hills that sink to the box's floor at its edges, in so many steps if there are any `terraces`.
    static core::GreyImage hills(std::uint32_t seed, Vec2 size, int terraces);

    /// In the box's own frame, cut into squares so that each can be culled.
    core::Model model() const;

    struct Spot {
        float height = 0;
        Vec3 normal{0, 1, 0};
    };
    /// The surface over or under a point of the world, if the terrain reaches there.
    std::optional<Spot> spot(Vec3 point) const;

private:
    Vec3 corner(int x, int z) const;
    bool is_hole(int x, int z) const;
    std::shared_ptr<const core::Mesh> square(glm::ivec2 low, glm::ivec2 high) const;

    core::GreyImage heights_;
    core::Frame centre_;
    Vec3 size_;
    bool holes_;
};

} // namespace xylos::convert
