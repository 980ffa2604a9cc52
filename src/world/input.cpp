#include "xylos/world/input.hpp"

#include "xylos/core/text.hpp"

#include <algorithm>
#include <array>

namespace xylos::world {
namespace {

constexpr auto names = std::to_array<std::string_view>(
    {"forward",   "backward",    "left",         "right",        "jump",      "rewind",      "fast_forward",
     "interact",  "gadget",      "next_gadget",  "deme",         "osei",      "acea",        "no_gadget",
     "eat",       "dismiss",     "camera_left",  "camera_right", "camera_up", "camera_down", "zoom_in",
     "zoom_out",  "look_behind", "first_person", "map",          "pause",     "menu_up",     "menu_down",
     "menu_left", "menu_right",  "confirm",      "back",         "click"});
static_assert(names.size() == static_cast<std::size_t>(Action::Click) + 1);

Vec2 within_unit(Vec2 v) {
    return glm::length(v) > 1 ? glm::normalize(v) : v;
}

} // namespace

std::span<const std::string_view> action_names() {
    return names;
}

std::optional<Action> find_action(std::string_view name) {
    std::string plain = core::lowered(core::trimmed(name));
    std::ranges::replace_if(plain, [](char c) { return c == '-' || c == ' '; }, '_');
    const auto* found = std::ranges::find(names, plain);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Action>(found - names.begin()));
}

Stick Stick::from(Vec2 direction) {
    const Vec2 scaled = glm::round(within_unit(direction) * full);
    return {static_cast<std::int16_t>(scaled.x), static_cast<std::int16_t>(scaled.y)};
}

Vec2 Stick::vector() const {
    return within_unit(Vec2(x, z) / full);
}

} // namespace xylos::world
