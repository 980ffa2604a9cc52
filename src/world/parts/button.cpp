#include "xylos/world/parts/button.hpp"

#include "xylos/world/world.hpp"

#include <algorithm>
#include <utility>

namespace xylos::world {
namespace {

/// How far above or below the node a foot may be.
constexpr float thickness = 0.2F;
constexpr Vec3 half_extent{tuning::button_radius, thickness, tuning::button_radius};

} // namespace

Button::Button(const Spawn& spawn) : Stateful(spawn) {
    world().sense(id(), core::Bounds::around(frame().origin, half_extent));
}

bool Button::bears(Vec3 foot, float radius) const {
    const Vec3 apart = foot - node().frame.origin;
    return std::abs(apart.y) <= thickness && glm::length(core::flat(apart)) <= tuning::button_radius + radius;
}

void Button::touch(const Self& self) {
    if (!bears(self.pose.position, tuning::radius / 2)) {
        return;
    }
    stood_on_ = true;
    if (!self.is_echo) {
        world().timeless().own.note_press(world().now(), id());
    }
}

bool Button::bears_cargo() const {
    return std::ranges::any_of(world().space().bodies_in(core::Bounds::around(frame().origin, half_extent)),
                               [&](ObjectId id) {
                                   const auto box = world().object(id).cargo();
                                   return box && bears(box->centre - core::up * box->half.y, box->half.x * 0.8F);
                               });
}

bool Button::tick() {
    const bool stood_on = std::exchange(stood_on_, false);
    if (set({stood_on || bears_cargo() ? 1U : 0U})) {
        switched(world(), *this);
    }
    return stood_on;
}

void Button::show(Look& look) const {
    const Mat4 base = frame().matrix();
    const Mat4 pad = base * core::compose(core::up * (on() ? -0.08F : 0));
    look.push_back({.model = "parts/button:base", .transform = base});
    look.push_back(
        {.model = "parts/button:pad", .transform = pad, .color = color(world(), node()), .glow = on() ? 0.6F : 0.15F});
    if (!node().links.empty()) {
        look.push_back(
            {.model = channel_symbol(world().level().nodes[node().links.front().node].channel),
             .transform = pad * core::compose(core::up * 0.14F, core::rotation_x(-core::pi / 2), {0.7F, 0.7F, 0.25F}),
             .glow = 0.5F,
             .flat = true});
    }
    show_links(world(), node(), look);
}

} // namespace xylos::world
