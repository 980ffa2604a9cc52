#pragma once

#include "xylos/core/image.hpp"
#include "xylos/core/math.hpp"

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace xylos::core {

struct Vertex {
    Vec3 position{0};
    Vec3 normal{0, 1, 0};
    /// Linear light.
    Vec3 color{1};
    /// How much of the instance's colour it takes; how much of the instance's glow; its own light; its sway in the
    /// wind.
    Vec4 material{0};
    /// Added after the instance's scale, in metres, so that a bevel is as wide on a wall as on a step. On turf,
    /// it is added to the colour of the rock instead.
    Vec3 inset{0};
    Vec2 uv{0};
    std::array<std::uint8_t, 4> bones{};
    std::array<std::uint8_t, 4> weights{};
};

/// Triangles, anticlockwise seen from outside.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    std::shared_ptr<const Image> texture;

    Bounds bounds() const {
        Bounds result;
        for (const Vertex& vertex : vertices) {
            result.add(vertex.position);
        }
        return result;
    }
};

/// One mesh for each texture.
using Model = std::vector<std::shared_ptr<const Mesh>>;

} // namespace xylos::core
