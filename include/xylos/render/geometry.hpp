#pragma once

#include "xylos/core/mesh.hpp"
#include "xylos/render/gl.hpp"

namespace xylos::render {

/// A mesh made ready to draw, with its levels of detail. Any thread can make one: it reaches OpenGL only when it is
/// first drawn.
class Geometry {
public:
    /// A fine one, such as a character, is simplified only when it is three times as far off.
    /// A tile keeps its border, and so still meets its neighbours.
    enum class Detail : std::uint8_t { Exact, Fine, Simplified, Tile };
    struct Level {
        std::size_t first_index = 0;
        std::size_t indices = 0;
        /// How far it strays from the whole mesh, in the mesh's own units.
        float error = 0;
    };

    explicit Geometry(const core::Mesh& mesh, Detail detail = Detail::Exact);

    const core::Bounds& bounds() const { return bounds_; }
    bool bevelled() const { return bevelled_; }
    /// Whether, as turf, any of it is near sand or rock.
    bool worn() const { return worn_; }
    bool textured() const { return mesh_.texture != nullptr; }
    const Level& level(std::size_t index) const { return levels_[index]; }
    /// The coarsest level that strays no further than this.
    std::size_t level_within(float error) const;

    /// Binds its vertices and its texture.
    void bind() const;

private:
    void add_coarser_levels(Detail detail);
    void upload() const;

    core::Mesh mesh_;
    core::Bounds bounds_;
    bool bevelled_ = false;
    bool worn_ = false;
    std::vector<Level> levels_;

    mutable GlObject array_;
    mutable GlObject vertices_;
    mutable GlObject indices_;
    mutable GlObject texture_;
};

} // namespace xylos::render
