#include "xylos/world/parts/control.hpp"

#include "xylos/world/kind.hpp"
#include "xylos/world/world.hpp"

#include <cmath>

namespace xylos::world {
namespace {

constexpr float stud_spacing = 0.62F;
constexpr std::size_t most_studs = 160;
constexpr float seconds_per_sign = 1.6F;

/// Runs square to the responder's axes, to the near side of its box. It follows the ground, and spans gaps level.
std::vector<Vec3> lay_cable(const collision::Space& space, const Node& control, const Node& responder, float lane) {
    const core::Frame frame{responder.box.centre, responder.frame.yaw};
    const Vec3 from = frame.to_local(control.frame.origin);
    const Vec2 half = core::flat(responder.box.half);
    const Vec2 room = glm::max(Vec2(0), glm::min(half - 0.5F, Vec2(4)));
    const bool across = std::abs(from.x) - half.x > std::abs(from.z) - half.y;
    const Vec2 limit = across ? Vec2(half.x + 0.3F, room.y) : Vec2(room.x, half.y + 0.3F);
    const Vec2 start = core::flat(from) + (across ? Vec2(0, lane) : Vec2(lane, 0));
    const Vec2 end = glm::clamp(start, -limit, limit);
    const Vec2 bend = across ? Vec2(start.x, end.y) : Vec2(end.x, start.y);

    std::vector<Vec3> studs;
    float height = control.frame.origin.y;
    Vec2 at = start;
    for (const Vec2 corner : {bend, end}) {
        while (at != corner && studs.size() < most_studs) {
            at = core::approach(at, corner, stud_spacing);
            Vec3 point = frame.to_world(core::raised(at));
            const collision::Capsule probe{{point.x, height + 1.6F, point.z}, 0.02F, 0.04F};
            if (const auto ground = space.sweep(probe, core::up * -3.2F, {.bodies = false});
                ground && ground->fraction > 0) {
                height = ground->point.y;
            }
            point.y = height;
            if (glm::distance(at, core::flat(from)) > 1.1F) {
                studs.push_back(point);
            }
        }
    }
    return studs;
}

std::string_view pictogram(const Kind& kind) {
    constexpr std::array<std::string_view, 6> all{"parts/signs:ff", "parts/signs:el", "parts/signs:br",
                                                  "parts/signs:db", "parts/signs:tt", "parts/signs:pf"};
    for (const std::string_view sign : all) {
        if (sign.ends_with(kind.link_codes.substr(0, 2))) {
            return sign;
        }
    }
    return all.front();
}

} // namespace

void Control::switched(World& world, const StaticObject& control) {
    for (const Link& link : control.node().links) {
        world.wake(World::id_of(link.node));
    }
    world.emit({Event::Type::Switched, control.frame().origin, control.id()});
    world.notify_script(control.node().scene, ScriptHost::Hook::Switch, control.id());
}

Vec3 Control::color(const World& world, const Node& control) {
    return control.links.empty() ? palette::calm
                                 : channel_color(world.level().nodes[control.links.front().node].channel);
}

void Control::show_links(const World& world, const Node& control, Look& look) const {
    if (control.links.empty()) {
        return;
    }
    const auto& nodes = world.level().nodes;
    const float seconds = seconds_in(world.now() - Tick{});
    const auto seems_wanted = [secret = control.has("secret")](const Link& link) { return link.wanted || secret; };
    for (std::size_t i = 0; i < control.links.size(); ++i) {
        const Node& responder = nodes[control.links[i].node];
        if (cables_.size() == i) {
            const float lane = 0.4F * (static_cast<float>(i) - static_cast<float>(control.links.size() - 1) / 2);
            cables_.push_back(lay_cable(world.space(), control, responder, lane));
        }
        const bool lit = on() == seems_wanted(control.links[i]);
        float phase = seconds * 7;
        for (const Vec3 stud : cables_[i]) {
            phase -= 0.7F;
            const float size = lit ? 0.3F + 0.05F * core::sin(phase) : 0.22F;
            look.push_back(
                {.model = "parts/symbols:s2",
                 .transform = core::compose(stud + core::up * 0.02F,
                                            core::rotation_y(responder.frame.yaw) * core::rotation_x(-core::pi / 2),
                                            {size, size, 0.5F}),
                 .color = channel_color(responder.channel) * (lit ? 1.0F : 0.6F),
                 .glow = lit ? 1.0F : 0.0F,
                 .flat = true});
        }
    }

    // The sign shows each link in turn, and flips over between them.
    const float turns = seconds / seconds_per_sign;
    const Link& link = control.links[static_cast<std::size_t>(turns) % control.links.size()];
    const Node& responder = nodes[link.node];
    const float open =
        control.links.size() == 1 ? 1 : std::min(1.0F, 6 * core::sin(core::pi * (turns - std::floor(turns))));
    const Vec3 centre = control.frame.origin + core::up * (2.35F + 0.06F * core::sin(seconds * 2));
    const Mat4 sign = core::compose(centre, Mat3(1), Vec3(std::max(open, 0.05F), 1, 1) * 0.66F);
    const Vec3 ink = channel_color(responder.channel);
    look.push_back({.model = "parts/signs:plate", .transform = sign, .glow = 0.4F, .faces_camera = true});
    look.push_back({.model = pictogram(*responder.kind), .transform = sign, .color = ink * 0.7F, .faces_camera = true});
    look.push_back({.model = channel_symbol(responder.channel),
                    .transform = core::compose(centre + core::up * 0.48F, Mat3(1), Vec3(0.3F)),
                    .color = ink,
                    .glow = 0.6F,
                    .faces_camera = true});
    // A bar across the sign: this link holds while the control is off.
    look.push_back({.shape = Shape::Box,
                    .transform = sign * core::compose({0, 0, 0.12F}, core::rotation_z(0.8F), {1, 0.12F, 0.06F}),
                    .color = palette::slate,
                    .opacity = seems_wanted(link) ? 0.0F : 1.0F,
                    .faces_camera = true,
                    .pivot = centre});
}

} // namespace xylos::world
