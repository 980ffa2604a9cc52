#pragma once

#include "grove.hpp"
#include "xylos/view/posture.hpp"

namespace xylos::view {

/// Turns the world's pieces into things to draw.
class Painter {
public:
    explicit Painter(Kit& kit) : kit_(kit), grove_(kit) {}

    /// Adds to the scene's moving items. `eye` is where the camera is.
    void paint(const world::Piece& piece, Vec3 eye, render::Scene& scene);

private:
    const render::Geometry& geometry_for(const world::Piece& piece);

    Kit& kit_;
    Grove grove_;
};

/// The item in that posture, with room in its bounds for its limbs.
render::Item posed(render::Item item, const Posture& posture, render::Scene& scene);

/// A flat mark on the ground, from one of the kit's discs.
render::Item decal(const render::Geometry& disc, Vec3 centre, Vec3 normal, float radius, Vec3 color, float opacity);

/// Of the soft shade under things and where they meet.
constexpr Vec3 contact_shade = core::rgb(0x28305a);

} // namespace xylos::view
