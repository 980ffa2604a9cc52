#include "xylos/world/parts/landmarks.hpp"

#include "xylos/world/world.hpp"

namespace xylos::world {
namespace {

using core::up;

constexpr Vec3 gold = core::rgb(0xffd84a);
constexpr float finding_distance = 11;

} // namespace

Gate::Gate(const Spawn& spawn) : StaticObject(spawn) {
    const std::vector<Scene>& scenes = world().level().scenes;
    float least = core::infinity;
    for (std::size_t i = 1; i < scenes.size(); ++i) {
        if (scenes[i].entrance && glm::distance(scenes[i].entrance->origin, frame().origin) < least) {
            least = glm::distance(scenes[i].entrance->origin, frame().origin);
            puzzle_ = i;
        }
    }
    for (const float side : {-2.3F, 2.3F}) {
        world().add_solid({frame().to_world({side, 2, 0}), {0.3F, 2, 0.3F}, core::rotation_y(frame().yaw)}, id());
    }
}

core::Frame Gate::outside() const {
    return {frame().to_world({0, 0, -2.5F}), core::wrap_angle(frame().yaw + core::pi)};
}

void Gate::show(Look& look) const {
    const bool won = world().is_won(puzzle_);
    look.push_back({.model = "parts/gate", .transform = frame().matrix(), .color = won ? gold : palette::slate});
    const int stars = world().level().scenes[puzzle_].difficulty;
    for (int i = 0; i < stars; ++i) {
        const float across = static_cast<float>(i) - static_cast<float>(stars - 1) / 2;
        const Vec3 at =
            frame().to_world({0.75F * across, 3.75F + (won ? 0.08F * core::sin(seconds() * 3 + across) : 0), 0});
        look.push_back(
            {.model = "parts/star",
             .transform = core::compose(at, core::rotation_y(frame().yaw + (won ? seconds() : 0)), Vec3(0.62F)),
             .color = won ? gold : Vec3(1),
             .glow = won ? 1 : 0.3F,
             .flat = true,
             .furthest = 80});
    }
}

Waystone::Waystone(const Spawn& spawn) : StaticObject(spawn), mark_(world().add_mark()) {
    world().add_solid({frame().origin + up, {0.45F, 1, 0.35F}, core::rotation_y(frame().yaw)}, id());
    world().sense(id(), core::Bounds::around(frame().origin, Vec3(finding_distance)));
}

bool Waystone::is_on() const {
    return world().timeless().marks[mark_] != 0;
}

void Waystone::recall() {
    world().timeless().marks[mark_] = 1;
}

void Waystone::touch(const Self& self) {
    if (!self.is_echo && !is_on() && glm::distance(self.pose.position, frame().origin) < finding_distance) {
        recall();
        world().emit({Event::Type::PlaceFound, frame().origin + up * 1.6F, id()});
    }
}

void Waystone::show(Look& look) const {
    look.push_back({.model = "parts/stop",
                    .transform = frame().matrix(),
                    .color = is_on() ? core::rgb(0x7fe6ff) : palette::slate,
                    .glow = is_on() ? 1.0F : 0.0F});
}

} // namespace xylos::world
