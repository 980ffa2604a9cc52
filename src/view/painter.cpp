#include "painter.hpp"

namespace xylos::view {
namespace {

using render::Material;
using world::Finish;

Material material_for(Finish finish) {
    switch (finish) {
    case Finish::Ghost: return Material::Ghost;
    case Finish::Field: return Material::Field;
    case Finish::Beam: return Material::Beam;
    case Finish::Water:
    case Finish::Mist: return Material::Glass;
    default: return Material::Solid;
    }
}

Mat4 facing(Vec3 eye, const world::Piece& piece) {
    const Vec3 pivot = piece.pivot.value_or(Vec3(piece.transform[3]));
    return core::compose(pivot, core::rotation_y(core::yaw_of(eye - pivot))) * core::compose(-pivot) * piece.transform;
}

} // namespace

const render::Geometry& Painter::geometry_for(const world::Piece& piece) {
    if (piece.mesh != nullptr) {
        return kit_.of(*piece.mesh);
    }
    if (!piece.model.empty()) {
        return kit_.model(piece.model);
    }
    const bool seen_through = material_for(piece.finish) > Material::Ghost;
    return piece.shape == world::Shape::Box && seen_through ? kit_.cube : kit_.shape(piece.shape);
}

void Painter::paint(const world::Piece& piece, Vec3 eye, render::Scene& scene) {
    if (piece.opacity <= 0) {
        return;
    }
    if (!piece.species.empty()) {
        grove_.draw(piece, eye, scene.moving);
        return;
    }
    const render::Item item = render::bounded({.geometry = &geometry_for(piece),
                                               .transform = piece.faces_camera ? facing(eye, piece) : piece.transform,
                                               .color = piece.color,
                                               .trim = piece.trim.value_or(piece.color * Vec3(0.84F, 0.78F, 0.8F)),
                                               .opacity = piece.opacity,
                                               .glow = piece.glow,
                                               .material = material_for(piece.finish),
                                               .casts_shadow = !piece.flat,
                                               .takes_shadow = !piece.flat || piece.shape != world::Shape::None,
                                               .furthest = piece.furthest});
    if (piece.clip.empty()) {
        scene.moving.push_back(item);
        return;
    }
    Posture posture(kit_.rig(piece.model), piece.clip, piece.clip_seconds);
    posture.blink(piece.clip_seconds + 0.2F * (piece.transform[3].x + piece.transform[3].z));
    scene.moving.push_back(posed(item, posture, scene));
}

render::Item posed(render::Item item, const Posture& posture, render::Scene& scene) {
    item = render::bounded(item);
    item.bounds.radius *= 1.5F;
    item.first_joint = static_cast<std::uint32_t>(scene.joints.size());
    posture.append_skin(scene.joints);
    item.joints = static_cast<std::uint32_t>(scene.joints.size()) - item.first_joint;
    return item;
}

render::Item decal(const render::Geometry& disc, Vec3 centre, Vec3 normal, float radius, Vec3 color, float opacity) {
    return render::bounded({.geometry = &disc,
                            .transform = core::along(centre, centre + normal * 0.01F, radius),
                            .trim = color,
                            .opacity = opacity,
                            .material = Material::Decal,
                            .furthest = 26 + 14 * radius});
}

} // namespace xylos::view
