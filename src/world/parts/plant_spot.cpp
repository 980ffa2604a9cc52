#include "xylos/world/parts/plant_spot.hpp"

#include "xylos/world/world.hpp"

#include <algorithm>

namespace xylos::world {

PlantSpot::PlantSpot(const Spawn& spawn) : Stateful(spawn), mark_(world().add_mark()) {
    const auto limb = [&](Vec3 top, Vec3 size, float growth) {
        const collision::Box box{node().frame.to_world(top - core::up * (size.y / 2)), size / 2.0F,
                                 core::rotation_y(node().frame.yaw)};
        return Limb{box, std::max(1, static_cast<int>(growth * tuning::tree_ticks)), world().add_body(id())};
    };
    // The lower bough clears the head of whoever planted it, and the jump to the upper one passes outside the crown.
    constexpr float rise = tuning::bough_spacing;
    constexpr Vec3 bough{1.4F, 0.15F, 1.4F};
    limbs_ = {limb({0, 3 * rise, 0}, {0.5F, 3 * rise, 0.5F}, 0), limb({1.6F, rise, -0.3F}, bough, 0.6F),
              limb({1.5F, 2 * rise, 2.1F}, bough, 0.8F), limb({0, 3 * rise, 0}, {2, 0.3F, 2}, 1)};
    world().sense(id(), core::Bounds::around(node().frame.origin, Vec3(tuning::interact_reach)));
}

bool PlantSpot::planted() const {
    return world().timeless().marks[mark_] != 0;
}

bool PlantSpot::within_reach(const Pose& gardener) const {
    const Vec3 soil = node().frame.origin + core::up * tuning::radius;
    return gardener.capsule().distance_to(soil) <= tuning::interact_reach &&
           world().is_clear(gardener.centre(), soil, id());
}

void PlantSpot::plant() {
    Timeless& timeless = world().timeless();
    timeless.marks[mark_] = world().now() - Tick{};
    --timeless.seeds;
    ++timeless.tally.seeds_planted;
    world().wake(id());
}

bool PlantSpot::is_obstructed(const collision::Box& box) const {
    const auto self_inside = [&](const Self& self) { return nearest(self.pose.capsule(), box).gap < -collision::slop; };
    const auto cargo_inside = [&](ObjectId other) {
        const auto cargo = world().object(other).cargo();
        return cargo && penetration(*cargo, box) > 2 * collision::slop;
    };
    return std::ranges::any_of(world().selves(), self_inside) ||
           std::ranges::any_of(world().space().bodies_in(box.bounds()), cargo_inside);
}

bool PlantSpot::tick() {
    const int next = state().grown + 1;
    if (!planted() || next > tuning::tree_ticks) {
        return false;
    }
    const auto must_wait = [&](const Limb& limb) { return limb.from == next && is_obstructed(limb.box); };
    if (world().now() > Tick{world().timeless().marks[mark_]} && std::ranges::none_of(limbs_, must_wait)) {
        set({next});
        if (next == 1) {
            world().emit({Event::Type::Sprouted, node().frame.origin, id()});
        }
    }
    return true;
}

void PlantSpot::refresh() {
    for (const Limb& limb : limbs_) {
        world().place_body(limb.body, state().grown >= limb.from ? std::optional(limb.box) : std::nullopt);
    }
}

void PlantSpot::recall() {
    world().timeless().marks[mark_] = -1;
    set({tuning::tree_ticks});
}

void PlantSpot::restart() {
    if (is_kept()) {
        return;
    }
    Stateful::restart();
    if (planted()) {
        Timeless& timeless = world().timeless();
        timeless.marks[mark_] = 0;
        ++timeless.seeds;
        --timeless.tally.seeds_planted;
    }
}

void PlantSpot::show_fixed(Look& look) const {
    look.push_back({.model = "parts/plantspot", .transform = frame().matrix()});
}

void PlantSpot::show(Look& look) const {
    if (!planted()) {
        return;
    }
    const int grown = state().grown;
    // Until it sprouts, the seed shows that the spot is taken.
    look.push_back({.model = "parts/seed",
                    .transform = core::compose(frame().origin + core::up * 0.35F),
                    .glow = 1,
                    .finish = Finish::Ghost,
                    .opacity = grown == 0 ? 0.7F : 0});
    look.push_back(
        {.transform = frame().matrix(), .species = "fruit", .growth = static_cast<float>(grown) / tuning::tree_ticks});
    for (const Limb& limb : std::span(limbs_).subspan(1)) {
        const float size = glm::smoothstep(0.0F, 1.0F, 1 - static_cast<float>(limb.from - grown) / ticks_in(0.5));
        const Vec3 top = limb.box.to_world(core::up * limb.box.half.y);
        const Vec3 trunk(frame().origin.x, top.y - 0.5F, frame().origin.z);
        const Vec3 reach = glm::mix(trunk, top, size);
        const float opacity = size > 0 ? 1 : 0;
        const bool crown = &limb == &limbs_.back();
        look.push_back(
            {.model = "parts/tree:bough",
             .transform = core::compose(reach, limb.box.axes,
                                        Vec3(2.5F * limb.box.half.x, 1.4F, 2.5F * limb.box.half.z) * (size + 0.01F)),
             .color = core::rgb(0x7ed352),
             .opacity = opacity,
             .flat = true,
             .furthest = crown ? 20.0F : 32.0F});
        if (crown) {
            break;
        }
        look.push_back({.model = "parts/tree:branch",
                        .transform = core::along(trunk - core::up * 0.3F, reach - core::up * 0.2F, 0.24F),
                        .color = core::rgb(0x9a6440),
                        .opacity = opacity,
                        .flat = true,
                        .furthest = 32});
    }
}

} // namespace xylos::world
