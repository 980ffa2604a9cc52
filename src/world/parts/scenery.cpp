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
    if (form.shape != Shape::None) {
        constexpr Vec3 sandstone = core::rgb(0xe8b674);
        look.push_back({.shape = form.shape,
                        .transform = form.matrix,
                        .color = form.color.value_or(sandstone),
                        .trim = form.trim});
    }
    for (const auto& mesh : form.model) {
        look.push_back({.mesh = mesh.get(), .transform = form.matrix, .color = form.color.value_or(Vec3(1))});
    }
}

void Entrance::show_fixed(Look& look) const {
    look.push_back({.model = "parts/entrance", .transform = frame().matrix()});
}

} // namespace xylos::world
