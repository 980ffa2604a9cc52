#pragma once

#include "survey.hpp"
#include "theme.hpp"
#include "xylos/core/mesh.hpp"

namespace xylos::view {

/// A box, a ramp or a cylinder that is to look like a piece of the land.
struct Landform {
    world::Shape shape = world::Shape::Box;
    collision::Box box;
    /// How far rock that is not solid goes on beneath it, and the share of its width that is left there.
    float root = 0;
    float taper = 0;
    /// The length of its facets, in metres.
    float grain = 1.5F;
};

/// A layer of turf that overhangs craggy rock, placed in the world. The turf takes an item's colour, and the rock its
/// trim.
struct LandMeshes {
    core::Mesh turf;
    core::Mesh rock;
};

/// A survey adds sand, and leaves out the faces that other land hides.
LandMeshes land_meshes(const Landform& land, const Survey* survey);

/// The same in as few triangles as will do from far off, with its colours made its own.
void append_outline(const Landform& land, const Ground& ground, core::Mesh& whole);

/// Appends a mesh, with the colours that it would take from an item made its own.
void append(const core::Mesh& part, Vec3 color, Vec3 trim, core::Mesh& whole);

/// A part of a terrain, placed in the world, with rock on its slopes and sand where the survey says.
core::Mesh terrain_mesh(const core::Mesh& part, const Mat4& matrix, const Ground& ground, const Survey& survey);

/// Appends a decal of soft shade wherever the landform's sides rise from other ground.
void add_skirt(const Landform& land, const collision::Space& space, core::Mesh& skirt);

/// The surface and sides of a box of water, for the Water material, in cells about that many metres across.
/// What lies under terrain is left out.
core::Mesh water_mesh(const collision::Box& box, const world::World& world, float grain);

} // namespace xylos::view
