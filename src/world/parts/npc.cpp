#include "xylos/world/parts/npc.hpp"

#include "xylos/core/random.hpp"
#include "xylos/core/text.hpp"
#include "xylos/world/world.hpp"

#include <algorithm>

namespace xylos::world {
namespace {

constexpr auto folks = std::to_array<std::string_view>({"child", "ancient", "ploo", "worf", "villager"});
/// Little enough that whoever stands beside them is still within reach of the node.
constexpr float roaming = 0.8F;
constexpr float seconds_per_stroll = 5;
constexpr float walking_share = 0.25F;

} // namespace

Npc::Npc(const Spawn& spawn)
    : Stateful(spawn), figure_(find_figure(*std::find_if(folks.begin(), folks.end() - 1, [&](std::string_view folk) {
          return node().id.starts_with(folk);
      }))) {
    for (const std::string_view act : core::words(figure_->acts)) {
        pastime_ = node().has(act) ? act : pastime_;
    }
    offer_around(node().frame.origin + core::up * 0.6F);
}

Vec3 Npc::color() const {
    return node().form.color.value_or(figure_->name == "worf" ? Vec3(1) : core::rgb(0x6fa8ff));
}

bool Npc::use(Pose& /*user*/, int /*setting*/) {
    set({world().now()});
    world().call_script(id());
    return true;
}

Vec3 Npc::haunt(int stroll) const {
    if (!node().flags.empty()) {
        return frame().origin;
    }
    core::Random random(static_cast<std::uint32_t>(id()) * 977 + static_cast<std::uint32_t>(stroll));
    const Vec3 there = frame().origin + core::heading(static_cast<float>(stroll) * 2.4F + random.unit()) * roaming;
    const auto ground = world().space().sweep({there + core::up * 0.3F, tuning::radius, tuning::height},
                                              core::up * -0.6F, {.bodies = false});
    return ground && ground->fraction > 0 ? Vec3(there.x, ground->point.y, there.z) : frame().origin;
}

void Npc::show(Look& look) const {
    const float strolls = seconds() / seconds_per_stroll + static_cast<float>(id()) * 0.37F;
    const Vec3 from = haunt(static_cast<int>(strolls));
    const Vec3 to = haunt(static_cast<int>(strolls) + 1);
    const float gone = std::min(1.0F, glm::fract(strolls) / walking_share);
    core::Frame place{glm::mix(from, to, gone), from == to ? frame().yaw : core::yaw_of(to - from)};

    const Vec3 visitor = world().selves().empty() ? Vec3(1e6F) : world().selves().back().pose.position;
    const bool seated = is_seated();
    const float attention = seated ? 0 : glm::smoothstep(4.5F, 3.0F, glm::distance(visitor, frame().origin));
    place.origin = glm::mix(place.origin, frame().origin, attention);
    place.yaw += core::wrap_angle(core::yaw_of(visitor - place.origin) - place.yaw) * attention;

    const bool talking = state().spoke_at != Tick{} && world().now() - state().spoke_at < ticks_in(1.5);
    const std::string_view strolling = gone < 1 && from != to && attention < 1 ? "walk" : "idle";
    const std::string_view at_ease = pastime_.empty() ? strolling : pastime_;
    look.push_back({.model = figure_->model,
                    .transform = place.matrix(),
                    .color = color(),
                    .furthest = 90,
                    .clip = talking && !seated ? "talk" : at_ease,
                    .clip_seconds = seconds() + static_cast<float>(static_cast<std::uint32_t>(id()) % 7) * 0.31F});
}

} // namespace xylos::world
