#include "xylos/world/parts/scenery.hpp"

#include "xylos/world/world.hpp"

namespace xylos::world {

Scenery::Scenery(const Spawn& spawn, Role role) : StaticObject(spawn), role_(role) {
    if (role != Role::Decor) {
        world().add_solid(node(), id());
    }
}

void Scenery::show_fixed(Look& look) const {
    const Form& form = node().form;
    if (role_ == Role::Invisible) {
        return;
    }

    Piece piece{.transform = form.matrix,
                .color = form.color.value_or(form.shape == Shape::None ? Vec3(1) : palette::sandstone),
                .trim = form.trim,
                .opacity = form.opacity};
    // A designer's green box is a lawn without asking.
    const bool green = piece.color.g > 1.15F * std::max(piece.color.r, piece.color.b);
    if (form.opacity < 1) {
        piece.finish = Finish::Mist;
    } else if ((role_ == Role::Terrain && form.trim) || (form.shape != Shape::None && (green || form.trim))) {
        piece.finish = Finish::Land;
    }
    if (form.shape != Shape::None) {
        look.push_back(piece);
        look.back().shape = form.shape;
    }
    for (const auto& mesh : form.model) {
        look.push_back(piece);
        look.back().mesh = mesh.get();
    }
}

WildTree::WildTree(const Spawn& spawn) : StaticObject(spawn) {
    const Vec3 half = Vec3(0.28F, 1.5F, 0.28F) * scale();
    world().add_solid({frame().origin + core::up * half.y, half, core::rotation_y(frame().yaw)}, id());
}

void WildTree::show_fixed(Look& look) const {
    look.push_back({.transform = core::compose(frame().origin, core::rotation_y(frame().yaw), scale()),
                    .trim = node().form.color,
                    .species = node().id});
}

void Entrance::show_fixed(Look& look) const {
    look.push_back({.model = "parts/entrance", .transform = frame().matrix()});
}

} // namespace xylos::world
