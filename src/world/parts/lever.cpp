#include "xylos/world/parts/lever.hpp"

#include "xylos/world/cast.hpp"
#include "xylos/world/world.hpp"

namespace xylos::world {

Lever::Lever(const Spawn& spawn) : Stateful(spawn) {
    offer_around(node().frame.origin + core::up * 0.6F);
}

bool Lever::use(Pose& /*user*/, int setting) {
    if (on() != (setting != 0)) {
        set({static_cast<Flag>(setting), world().now()});
        switched(world(), *this);
    }
    return true;
}

bool Lever::drive(std::optional<bool> on) {
    Pose nobodys;
    return !on || *on == this->on() || use(nobodys, *on ? 1 : 0);
}

void Lever::show(Look& look) const {
    const Tick pulled = state().pulled_at;
    const float swing = pulled == Tick{} ? 1 : std::min(1.0F, seconds_in(world().now() - pulled) / 0.15F);
    show_as("parts/lever:base", "parts/lever:handle", swing, look);
}

void Lever::show_as(std::string_view base, std::string_view handle, float swing, Look& look) const {
    const std::size_t first = look.size();
    const Mat4 place = frame().matrix() * core::compose(Vec3(0), Mat3(1), Vec3(1.25F));
    const float angle = (on() ? 0.7F : -0.7F) * (2 * swing - 1);
    look.push_back({.model = base, .transform = place});
    look.push_back({.model = handle,
                    .transform = place * core::compose(core::up * 0.3F, core::rotation_x(angle)),
                    .color = color(world(), node()),
                    .glow = on() ? 1 : 0.15F});
    if (world().cast().claims(id())) {
        ghost(look, first);
    }
    show_links(world(), node(), look);
}

TimelessLever::TimelessLever(const Spawn& spawn) : Lever(spawn), mark_(world().add_mark()) {}

bool TimelessLever::on() const {
    return world().timeless().marks[mark_] != 0;
}

bool TimelessLever::use(Pose& /*user*/, int setting) {
    world().timeless().marks[mark_] = setting;
    switched(world(), *this);
    return true;
}

void TimelessLever::restart() {
    world().timeless().marks[mark_] = 0;
}

} // namespace xylos::world
