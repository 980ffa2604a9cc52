#pragma once

#include "survey.hpp"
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

/// A layer of turf that overhangs craggy rock, placed in the world, for the Ground material. With no survey it has
/// no sand.
core::Mesh land_mesh(const Landform& land, const Survey* survey);

/// A part of a terrain, placed in the world, with rock on its slopes and sand where the survey says.
core::Mesh terrain_mesh(const core::Mesh& part, const Mat4& matrix, const Survey& survey);

/// Appends a decal of soft shade wherever the landform's sides rise from other ground.
void add_skirt(const Landform& land, const collision::Space& space, core::Mesh& skirt);

/// The surface and sides of a box of water, for the Water material.
core::Mesh water_mesh(const collision::Box& box, const collision::Space& space);

} // namespace xylos::view
