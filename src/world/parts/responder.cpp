#include "xylos/world/parts/responder.hpp"

#include "xylos/world/world.hpp"

#include <algorithm>

namespace xylos::world {
namespace {

/// How high above a machine its riders can be, on a stack of crates.
constexpr float tallest_load = 5;

} // namespace

void ButtonResponder::connect() {
    any_ = node().has("any");
    for (const Link& link : node().links) {
        controls_.push_back(dynamic_cast<const Control*>(&world().object(World::id_of(link.node))));
    }
}

bool ButtonResponder::drive(std::optional<bool> on) {
    on ? void(store().write(order_, {*on ? 1U : 0U})) : store().erase(order_);
    world().wake(id());
    return true;
}

bool ButtonResponder::active() const {
    if (store().exists(order_)) {
        return store().read(order_).on != 0;
    }
    for (std::size_t i = 0; i < controls_.size(); ++i) {
        const Link& link = node().links[i];
        const bool on = controls_[i]->on() && world().object(World::id_of(link.node)).present();
        if ((on == link.wanted) == any_) {
            return any_;
        }
    }
    return controls_.empty() ? active_with_no_links() : !any_;
}

bool ButtonResponder::has_headroom(const collision::Capsule& capsule, float rise) const {
    const auto ceiling = rise > 0 ? world().space().sweep(capsule, core::up * rise, {.except = id()}) : std::nullopt;
    return !ceiling;
}

bool ButtonResponder::is_obstructed(const collision::Box& next, std::optional<float> rise) const {
    core::Bounds near = next.bounds().grown(0.1F);
    const float top = near.high.y - 0.1F;
    near.high.y += rise > 0.0F ? tallest_load : 0;

    for (const Self& self : world().selves()) {
        const collision::Capsule capsule = self.pose.capsule();
        if (!capsule.bounds().overlaps(near)) {
            continue;
        }
        const collision::Contact contact = nearest(capsule, next);
        const bool inside = contact.gap < -collision::slop;
        const bool on_cargo = self.pose.ground != nobody && world().object(self.pose.ground).cargo();
        const bool scooped = inside && rise > 0.0F && contact.normal.y >= tuning::walkable;
        const bool rides = rise && (self.pose.ground == id() || scooped || (on_cargo && !inside));
        if (rides ? !has_headroom(capsule, *rise + 2 * collision::slop) : inside) {
            return true;
        }
    }
    return std::ranges::any_of(world().space().bodies_in(near), [&](ObjectId other) {
        const auto box = world().object(other).cargo();
        if (!box) {
            return false;
        }
        if (rise && box->centre.y - box->half.y > top - std::abs(*rise) - 0.02F) {
            const auto lid = collision::Capsule::sphere(box->centre, box->half.y - 0.01F);
            return *rise > 0 && world().space().sweep(lid, core::up * (*rise + 0.01F), {.bodies = false});
        }
        return penetration(*box, next) > 2 * collision::slop;
    });
}

void ButtonResponder::show_deck(const collision::Box& box, Look& look) const {
    const Vec3 color = channel_color(node().channel);
    const float glow = active() ? 1 : 0.1F;
    look.push_back({.shape = Shape::Box,
                    .transform = box.matrix(),
                    .color = palette::slate,
                    .trim = color,
                    .finish = Finish::Deck});
    const float size = std::min({1.1F, box.half.x, box.half.z});
    look.push_back({.model = channel_symbol(node().channel),
                    .transform = core::compose(box.to_world(core::up * box.half.y),
                                               box.axes * core::rotation_x(-core::pi / 2), {size, size, 0.3F}),
                    .color = color,
                    .glow = glow,
                    .flat = true});
}

void ButtonResponder::show_route(Vec3 from, Vec3 to, Look& look) const {
    const int dots = std::min(200, static_cast<int>(glm::distance(from, to) / 0.7F) + 1);
    for (int i = 0; i <= dots; ++i) {
        const Vec3 at = glm::mix(from, to, static_cast<float>(i) / static_cast<float>(dots));
        look.push_back({.shape = Shape::Sphere,
                        .transform = core::compose(at, Mat3(1), Vec3(i == dots ? 0.3F : 0.14F)),
                        .color = channel_color(node().channel),
                        .glow = 0.7F,
                        .flat = true});
    }
}

} // namespace xylos::world
