#include "xylos/world/parts/collectables.hpp"

#include "xylos/world/world.hpp"

namespace xylos::world {

Collectable::Collectable(const Spawn& spawn) : StaticObject(spawn), mark_(world().add_mark()) {
    world().sense(id(), core::Bounds::around(node().frame.origin, Vec3(tuning::collect_reach)));
}

std::int32_t Collectable::mark() const {
    return world().timeless().marks[mark_];
}

void Collectable::set_mark(std::int32_t value) {
    world().timeless().marks[mark_] = value;
}

void Collectable::touch(const Self& self) {
    const Vec3 centre = node().frame.origin;
    // Not through a field, though something half sunk in the scenery can still be had.
    if (!self.is_echo && !taken() && self.pose.capsule().distance_to(centre) <= tuning::collect_reach &&
        !world().space().sweep(collision::Capsule::sphere(self.pose.centre(), 0.02F), centre - self.pose.centre(),
                               {.fixed = false})) {
        take();
    }
}

Piece Collectable::floating(std::string_view model, float scale) const {
    const float time = seconds() + static_cast<float>(id()) * 0.7F;
    const Vec3 centre = node().frame.origin + core::up * (0.09F * core::sin(time * 2.4F));
    return {.model = model,
            .transform = core::compose(centre, core::rotation_y(time * 1.6F), Vec3(scale)),
            .glow = 1,
            .finish = taken() ? Finish::Ghost : Finish::Solid,
            .opacity = taken() ? 0.25F : 1};
}

void Seed::take() {
    const std::size_t puzzle = world().level().scenes[node().scene].puzzle;
    const bool won_before = world().is_won(puzzle);
    set_mark(1);
    world().timeless().seeds += is_book() ? 0 : 1;
    world().emit({is_book() ? Event::Type::BookTaken : Event::Type::SeedTaken, node().frame.origin, id()});
    if (!won_before && world().is_won(puzzle)) {
        world().win(*this);
    }
}

void Seed::show(Look& look) const {
    look.push_back(floating(is_book() ? "parts/book" : "parts/seed", node().has("goal") ? 1.7F : 1.35F));
    // A beam of light shows from the entrance where the prize is.
    const Mat4 beam = core::compose(node().frame.origin + core::up * 6.0F, Mat3(1), {1.5F, 14, 1.5F});
    look.push_back({.shape = Shape::Cylinder,
                    .transform = beam,
                    .color = core::rgb(0xffdc50),
                    .finish = Finish::Beam,
                    .opacity = taken() ? 0.0F : 0.85F});
}

bool SeedBush::taken() const {
    return world().timeless().seeds > 0;
}

void SeedBush::take() {
    ++world().timeless().seeds;
    ++world().timeless().tally.seeds_picked;
    world().emit({Event::Type::SeedTaken, node().frame.origin + core::up, id()});
}

void SeedBush::show(Look& look) const {
    look.push_back(floating("parts/seed"));
    look.back().transform[3].y += 1.45F;
}

void Key::take() {
    set_mark(1);
    world().emit({Event::Type::KeyTaken, node().frame.origin, id()});
}

void Key::show(Look& look) const {
    look.push_back(floating("parts/key", 1.3F));
    look.back().color = channel_color(node().channel);
    const Mat4 above = look.back().transform * core::compose(core::up * 0.6F, Mat3(1), Vec3(0.28F));
    look.push_back(look.back());
    look.back().model = channel_symbol(node().channel);
    look.back().transform = above;
}

bool EnergyPickUp::taken() const {
    return world().timeless().tally.ticks < mark();
}

void EnergyPickUp::take() {
    Timeless& timeless = world().timeless();
    if (timeless.energy < tuning::full_energy) {
        timeless.energy = std::min(tuning::full_energy, timeless.energy + node().number);
        set_mark(timeless.tally.ticks + tuning::energy_respawn_ticks);
        world().emit({Event::Type::EnergyTaken, node().frame.origin, id()});
    }
}

} // namespace xylos::world
