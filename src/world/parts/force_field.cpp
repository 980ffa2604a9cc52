#include "xylos/world/parts/force_field.hpp"

namespace xylos::world {

bool ForceField::tick() {
    const OpeningState now = state();
    const OpeningState next = now.driven(active(), node().has("latch"), tuning::field_ticks);
    return (next.open < now.open && is_obstructed(node().box)) || set(next);
}

void ForceField::refresh() {
    place(2 * state().open < tuning::field_ticks ? std::optional(node().box) : std::nullopt);
}

void ForceField::show(Look& look) const {
    const float shut = 1 - static_cast<float>(state().open) / tuning::field_ticks;
    const collision::Box& box = node().box;
    const Vec3 color = channel_color(node().channel);
    look.push_back(
        {.shape = Shape::Box, .transform = box.matrix(), .color = color, .finish = Finish::Field, .opacity = shut});

    const bool level = box.half.y < std::min(box.half.x, box.half.z);
    const Mat3 facing =
        level ? core::rotation_x(-core::pi / 2) : core::rotation_y(box.half.x < box.half.z ? core::pi / 2 : 0);
    const Vec3 centre = box.to_world(core::up * (level ? 0 : std::min(0.0F, 2.6F - box.half.y)));
    look.push_back({.model = channel_symbol(node().channel),
                    .transform = core::compose(centre, box.axes * facing, Vec3(0.01F + 1.1F * shut)),
                    .color = glm::mix(color, Vec3(1), 0.4F),
                    .glow = 1,
                    .opacity = shut > 0 ? 1.0F : 0.0F,
                    .flat = true});
    if (!level) {
        show_posts(0.15F + 0.85F * shut, look);
    }
}

void ForceField::show_posts(float glow, Look& look) const {
    const collision::Box& box = node().box;
    const Vec3 color = channel_color(node().channel);
    const Vec3 along = box.half.x < box.half.z ? Vec3(0, 0, box.half.z) : Vec3(box.half.x, 0, 0);
    for (const float side : {-1.0F, 1.0F}) {
        const Mat4 foot = core::compose(box.to_world(along * side - core::up * box.half.y), box.axes);
        const float height = 2 * box.half.y;
        look.push_back({.model = "parts/fieldpost:foot", .transform = foot, .color = color, .glow = glow});
        look.push_back({.model = "parts/fieldpost:shaft",
                        .transform = foot * core::compose(Vec3(0), Mat3(1), {1, height, 1}),
                        .color = color,
                        .glow = glow});
        look.push_back({.model = "parts/fieldpost:cap",
                        .transform = foot * core::compose(core::up * height),
                        .color = color,
                        .glow = glow});
    }
}

} // namespace xylos::world
