#pragma once

#include "xylos/core/mesh.hpp"
#include "xylos/world/level.hpp"

namespace xylos::view {

/// A shape with rounded edges and a gradient from foot to top. Its top takes an item's colour, and its rim and sides
/// take the trim.
core::Mesh bevelled(world::Shape shape);
/// The same with sharp edges and few sides, for when it is too far off for a bevel to show. It cannot be a sphere.
core::Mesh unbevelled(world::Shape shape);
/// The unit cube with sharp edges, for what is seen through.
core::Mesh cube();
/// A ball 1 across, of few faces.
core::Mesh puff();
/// Two pyramids base to base.
core::Mesh shard();
/// A decal of radius 1, which begins to fade at `solid`.
core::Mesh disc(float solid);
/// A decal: a soft band just inside a radius of 1.
core::Mesh halo();
/// A clump of grass, lit like the ground that it stands on.
core::Mesh blades();

/// Joins rows of vertices, each `columns` long and closed in a ring, from `first` to the end of the mesh. Seen from
/// outside, a row runs anticlockwise about +Y and the next lies below it.
void join_rings(core::Mesh& mesh, std::size_t first, std::size_t columns);

} // namespace xylos::view
