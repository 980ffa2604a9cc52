#pragma once

#include "xylos/convert/scene_file.hpp"
#include "xylos/world/level.hpp"

#include <map>

namespace xylos::convert {

/// Finds the game's own shapes among a file's meshes, so that Blender's plain cube gets the bevels of a `box`, and
/// what was exported comes back as it left.
class FormFinder {
public:
    /// `matrix` takes the node to the world.
    world::Form form_of(const SceneNode& node, const Mat4& matrix);

private:
    struct Likeness {
        world::Shape shape = world::Shape::None;
        /// From the unit shape to the mesh.
        Mat4 matrix{1};
    };

    static Likeness likeness_of(const core::Mesh& mesh);

    std::map<const core::Mesh*, Likeness> known_;
};

/// The upright box, or the tilted one, that a matrix makes of local bounds. Shear and mirroring are squared away.
collision::Box box_of(const core::Bounds& local, const Mat4& matrix);

} // namespace xylos::convert
