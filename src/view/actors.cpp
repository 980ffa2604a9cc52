#include "actors.hpp"

#include "painter.hpp"
#include "xylos/world/cast.hpp"
#include "xylos/world/clearings.hpp"
#include "xylos/world/echo.hpp"
#include "xylos/world/kind.hpp"
#include "xylos/world/world.hpp"

#include <algorithm>

namespace xylos::view {
namespace {

using core::up;
using render::Material;
using world::Stance;

constexpr std::string_view xylos = "characters/xylos";
constexpr std::string_view kron = "characters/kron";
constexpr Vec3 echo_blue = core::rgb(0xb8f4ff);
/// Of a great crowd of echoes, only the nearest are drawn.
constexpr std::size_t most_drawn = 48;
constexpr float range = 120;
constexpr std::size_t most_paths = 8;
constexpr int path_ticks = ticks_in(8);
constexpr int ticks_per_dot = 5;

float seconds_since(Tick tick, float ticks) {
    return std::max(0.0F, ticks - static_cast<float>(tick)) / ticks_per_second;
}

/// He stretches as he takes off, and squashes as he lands.
Vec3 squash_of(const world::Pose& pose, float ticks) {
    const float swell = core::sin(core::pi * std::min(1.0F, seconds_since(pose.stance_since, ticks) / 0.22F));
    const bool landed = pose.stance == Stance::Standing && pose.stance_since > Tick{1};
    const float tall = 1 + (pose.stance == Stance::Rising ? 0.16F * swell : 0) - (landed ? 0.16F * swell : 0);
    return {1 / std::sqrt(tall), tall, 1 / std::sqrt(tall)};
}

void add_path(const world::Recording& recording, Tick now, Kit& kit, std::vector<render::Item>& dots) {
    const Tick first = std::max(now, recording.begin());
    Vec3 last(core::infinity);
    // Dots are at whole multiples of ticks, so that they stay put as the echo comes.
    for (Tick tick = first + (ticks_per_dot - (first - Tick{}) % ticks_per_dot);
         tick <= std::min(recording.end(), now + path_ticks); tick = tick + ticks_per_dot) {
        const world::Pose pose = recording.poses.at(tick);
        if (!(glm::distance(pose.position, last) < 0.15F)) {
            const float fading = 1 - static_cast<float>(tick - now) / (1.3F * path_ticks);
            dots.push_back(
                decal(kit.disc, pose.position, up, pose.airborne() ? 0.08F : 0.14F, echo_blue, 0.9F * fading));
            last = pose.position;
        }
    }
}

} // namespace

void Actors::capture() {
    const std::vector<Actor> before = std::exchange(actors_, {});
    auto earlier = before.begin();
    const auto add = [&](const world::Self& self, Tick end) {
        const auto found =
            std::ranges::find(earlier, before.end(), self.id, [](const Actor& old) { return old.self.id; });
        earlier = found != before.end() ? found : earlier;
        const bool same = found != before.end() && glm::distance(found->self.pose.position, self.pose.position) < 5;
        const world::Pose& pose = same ? found->self.pose : self.pose;
        actors_.push_back({self, {pose.position, pose.facing}, end});
    };
    paths_.clear();
    const auto echoes = world_.cast().echoes();
    std::size_t left = echoes.size();
    for (const world::Echo* echo : echoes) {
        if (echo->present()) {
            add(echo->self(), echo->recording().end());
        }
        if (left-- <= most_paths && !echo->broken()) {
            add_path(echo->recording(), world_.now(), kit_, paths_);
        }
    }
    for (const world::Self& self : world_.selves()) {
        if (!self.is_echo) {
            add(self, {});
        }
    }
}

Posture Actors::posture_of(const world::Self& self, float ticks) const {
    const world::Pose& pose = self.pose;
    const float seconds = ticks / ticks_per_second;
    const float since = seconds_since(pose.stance_since, ticks);
    const float pace = std::min(1.0F, static_cast<float>(pose.pace) / world::Pose::full_pace);
    const bool carrying = pose.carrying != world::nobody;

    Posture posture(kit_.rig(xylos), carrying ? "carry" : "idle", seconds);
    posture.blend(carrying ? "carry_run" : "run", seconds, pace * 1.3F);
    if (carrying) {
        return posture;
    }
    switch (pose.stance) {
    case Stance::Standing:
        posture.blend("land", since, pose.stance_since > Tick{1} ? (1 - since / 0.3F) * (1 - 0.6F * pace) : 0);
        break;
    case Stance::Rising: posture.blend("jump", since, 0.4F + since / 0.08F); break;
    case Stance::Falling:
        posture.blend("jump", 1, 0.7F + since / 0.1F);
        posture.blend("fall", seconds, since / 0.2F);
        break;
    case Stance::Swimming: posture.blend("swim", seconds, 0.3F + since / 0.2F); break;
    }
    if (pose.acted_at != Tick{}) {
        const float acting =
            pose.working != 0 && pose.gadget == world::Gadget::Osei ? 0.2F : seconds_since(pose.acted_at, ticks);
        posture.blend("use", acting, std::min(1.0F, (0.5F - acting) / 0.15F) * (1 - 0.5F * pace));
    }
    const auto& all = moments_.all();
    for (auto moment = std::ranges::upper_bound(all, world_.now() - ticks_in(2.5), {}, &Moment::tick);
         moment != all.end() && moment->tick <= world_.now() && !self.is_echo; ++moment) {
        if (moment->burst == Burst::Confetti && pose.stance == Stance::Standing) {
            const float cheering = seconds_since(moment->tick, ticks);
            posture.blend("cheer", cheering, std::min({1.0F, cheering * 6, (2.5F - cheering) * 4}) * (1 - pace));
        }
    }
    return posture;
}

void Actors::draw_self(const Actor& actor, const core::Frame& place, const Direction& direction, float ticks,
                       render::Scene& scene) const {
    const world::Self& self = actor.self;
    const bool acting = !self.is_echo && !direction.act.empty();
    Posture posture = posture_of(self, ticks);
    if (acting) {
        posture.blend(direction.act, direction.act_seconds, 1);
    }
    posture.blink(acting ? direction.seconds : ticks / ticks_per_second);
    const Mat4 transform =
        core::compose(place.origin, core::rotation_y(place.yaw), acting ? Vec3(1) : squash_of(self.pose, ticks));

    render::Item body = posed({.geometry = &kit_.model(xylos), .transform = transform}, posture, scene);
    if (self.is_echo) {
        // It flickers in its last second, and thins out where it would hide Xylos or fill the picture.
        const float left = (static_cast<float>(actor.end) - ticks) / ticks_per_second;
        const float apart = glm::distance(place.origin, actors_.back().self.pose.position);
        body.material = Material::Ghost;
        body.opacity = 0.82F *
                       (left < 1 ? 0.62F + 0.38F * core::cos((1 - left) * (direction.calm ? 1 : 5) * core::pi) : 1) *
                       std::min(1.0F, 0.3F + apart);
    } else {
        scene.moving.push_back(body);
        body.material = Material::Silhouette;
    }
    if (self.is_echo || direction.act.empty()) {
        scene.moving.push_back(body);
    }

    constexpr std::array<std::string_view, 4> gadgets{"", "parts/deme", "parts/osei", "parts/acea"};
    const std::string_view held =
        direction.act == "dig" ? "parts/pick" : gadgets[static_cast<std::size_t>(self.pose.gadget)];
    const bool in_use =
        self.pose.working != 0 || (self.pose.acted_at != Tick{} && seconds_since(self.pose.acted_at, ticks) < 0.5F);
    if (!held.empty() && self.pose.carrying == world::nobody &&
        (acting ? direction.act == "dig" : !self.is_echo || in_use)) {
        scene.moving.push_back(render::bounded({.geometry = &kit_.model(held),
                                                .transform = transform * posture.joints()[posture.find("hand_r")],
                                                .opacity = body.opacity,
                                                .glow = in_use ? 1 : 0.2F,
                                                .material = self.is_echo ? Material::Ghost : Material::Solid}));
    }
}

void Actors::draw_kron(const core::Frame& place, const Direction& direction, render::Scene& scene) const {
    Posture posture(kit_.rig(kron), direction.kron_talks ? "talk" : "idle", direction.seconds);
    posture.blend("rewind", direction.seconds, scene.rewind);
    posture.blink(direction.seconds + 1.3F);
    // He keeps to one side of the picture, and half turns to the player.
    const float toward_eye = core::yaw_of(direction.camera.position - place.origin);
    const auto in_the_way = [&](const world::Role& role) {
        const Vec3 apart = role.to - place.origin;
        return role.figure->name != "xylos" && glm::length(apart) < 3 &&
               glm::dot(apart, core::heading(toward_eye + core::pi / 2)) > 0.2F;
    };
    const float side = std::ranges::any_of(direction.cast, in_the_way) ? -1 : 1;
    const Vec3 at = place.origin + core::heading(toward_eye + 1.75F * side) * 0.78F +
                    up * (1.3F + 0.06F * core::sin(direction.seconds * 2.3F));
    scene.moving.push_back(
        posed({.geometry = &kit_.model(kron),
               .transform = core::compose(at, core::rotation_y(toward_eye - 0.4F * side), Vec3(0.85F)),
               .glow = scene.rewind},
              posture, scene));
}

void Actors::draw_wake(render::Scene& scene) const {
    constexpr int copies = 3;
    constexpr int ticks_apart = 9;
    const world::Recording& own = world_.timeless().own;
    for (int copy = 1; copy <= copies && world_.timeless().rewind.mode == world::Rewind::Mode::Held; ++copy) {
        const Tick tick = std::min(own.end(), world_.now() + copy * ticks_apart);
        const world::Self self{.is_echo = true, .pose = own.poses.at(tick)};
        const float apart = glm::distance(self.pose.position, actors_.back().self.pose.position);
        scene.moving.push_back(posed(
            {.geometry = &kit_.model(xylos),
             .transform = core::Frame{self.pose.position, self.pose.facing}.matrix(),
             .opacity = scene.rewind * std::clamp(apart - 0.3F, 0.0F, 1.0F) * (0.8F - 0.19F * static_cast<float>(copy)),
             .material = Material::Ghost},
            posture_of(self, static_cast<float>(tick)), scene));
    }
}

void Actors::draw_gadget_work(render::Scene& scene) const {
    for (const world::Clearings::Clearing& clearing : world_.clearings().open_at(world_.now())) {
        scene.moving.push_back(decal(kit_.halo, clearing.centre, up, world::tuning::acea_range, core::rgb(0xffb8e8),
                                     std::min(0.8F, seconds_in(clearing.until - world_.now()))));
    }
    // Clean water spreads over foul in patches, so that it ends where the water does.
    constexpr float range = world::tuning::osei_range;
    for (const Actor& actor : actors_) {
        const world::Pose& pose = actor.self.pose;
        if (pose.gadget != world::Gadget::Osei || pose.working == 0) {
            continue;
        }
        for (const world::ObjectId id : world_.sensors_in(core::Bounds::around(pose.position, Vec3(range)))) {
            const world::Node& node = world_.object(id).node();
            const bool foul = node.kind->name == "water" && node.has("polluted") && world_.object(id).present();
            // A fall is seen from the side, so its clean stretch is a sleeve.
            const Vec3 local = node.box.to_local(pose.position);
            const float reach = std::sqrt(std::max(
                0.0F, core::squared(range) - core::squared(glm::length(glm::max(
                                                 glm::abs(core::flat(local)) - core::flat(node.box.half), 0.0F)))));
            const Vec2 clean = glm::clamp(local.y + Vec2(-reach, reach), -node.box.half.y, node.box.half.y);
            if (foul && node.box.half.y > std::min(node.box.half.x, node.box.half.z) && clean.y > clean.x) {
                const collision::Box sleeve{node.box.to_world(up * ((clean.x + clean.y) / 2)),
                                            core::raised(core::flat(node.box.half) + 0.04F, (clean.y - clean.x) / 2),
                                            node.box.axes};
                scene.moving.push_back(render::bounded({.geometry = &kit_.cube,
                                                        .transform = sleeve.matrix(),
                                                        .color = core::rgb(0x5fd8f5),
                                                        .opacity = 0.9F,
                                                        .material = Material::Glass}));
            }
            for (int i = 0; i < 150 && foul; ++i) {
                const auto n = static_cast<float>(i);
                const Vec3 at = pose.position + core::heading(n * 2.4F) * ((range - 0.5F) * std::sqrt(n / 150));
                const Vec3 inside = core::raised(core::flat(at), node.box.centre.y);
                if (node.box.contains(inside)) {
                    scene.moving.push_back(
                        decal(kit_.disc, inside + up * node.box.half.y, up, 1, core::rgb(0x5fd8f5), 0.9F));
                    scene.moving.back().material = Material::Glass;
                    scene.moving.back().color = scene.moving.back().trim;
                    scene.moving.back().transform[3].y += 0.02F;
                }
            }
        }
    }
}

void Actors::draw(Direction direction, float ticks, float blend, render::Scene& scene) const {
    const auto role = std::ranges::find(direction.cast, world::find_figure("xylos"), &world::Role::figure);
    const bool has_role = role != direction.cast.end();
    direction.act = has_role ? role->act : direction.act;
    scene.moving.insert(scene.moving.end(), paths_.begin(), direction.with_echoes ? paths_.end() : paths_.begin());
    draw_gadget_work(scene);
    draw_wake(scene);
    const auto distance_to = [&](const Actor& actor) {
        return glm::distance(actor.self.pose.position, direction.camera.position);
    };
    std::vector<float> distances(actors_.size());
    std::ranges::transform(actors_, distances.begin(), distance_to);
    distances.resize(std::max(distances.size(), most_drawn), range);
    std::ranges::nth_element(distances, distances.begin() + most_drawn - 1);
    const float furthest = std::min(range, distances[most_drawn - 1]);
    for (const Actor& actor : actors_) {
        const world::Pose& pose = actor.self.pose;
        core::Frame place{glm::mix(actor.before.origin, pose.position, blend),
                          pose.facing + core::wrap_angle(actor.before.yaw - pose.facing) * (1 - blend)};
        if (has_role && !actor.self.is_echo) {
            place = {glm::mix(role->from, role->to, direction.cast_share), role->yaw};
        }
        const float distance = glm::distance(place.origin + up * 0.8F, direction.camera.position);
        if (actor.self.is_echo && (distance_to(actor) > furthest || !direction.with_echoes)) {
            continue;
        }
        if (distance > 0.9F) {
            draw_self(actor, place, direction, ticks, scene);
        }
        if (distance > 1.6F && !actor.self.is_echo && direction.with_kron) {
            draw_kron(place, direction, scene);
        }
        // The disc is straight below, whatever the sun does, and so marks where he will land.
        if (const auto hit =
                world_.space().sweep(collision::Capsule::sphere(place.origin + up * 0.3F, 0.15F), up * -40.0F)) {
            scene.moving.push_back(actor.self.is_echo
                                       ? decal(kit_.halo, hit->point, hit->face, 0.55F, echo_blue, 0.9F)
                                       : decal(kit_.disc, hit->point, hit->face, 0.4F, contact_shade, 0.42F));
        }
    }
}

} // namespace xylos::view
