#pragma once

#include "xylos/core/mesh.hpp"

#include <optional>
#include <string>

namespace xylos::convert {

/// A flat scene, as plain data.
struct FlatScene {
    struct Surface {
        core::Mesh mesh;
        /// In place of its vertices' colours. With neither, it has no material.
        std::optional<Vec4> color;
        bool has_vertex_colors = false;
    };
    struct Node {
        std::string name;
        Mat4 matrix{1};
        std::optional<std::size_t> surface;
    };

    std::vector<Surface> surfaces;
    std::vector<Node> nodes;
};

/// Writes through Assimp. Throws an Error that gives the cause.
std::string write_glb(const FlatScene& flat);

} // namespace xylos::convert
