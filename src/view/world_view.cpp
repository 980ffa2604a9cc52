#include "xylos/view/world_view.hpp"

#include "actors.hpp"
#include "backdrop.hpp"
#include "particles.hpp"
#include "xylos/world/parts/scenery.hpp"
#include "xylos/world/player.hpp"

#include <algorithm>

namespace xylos::view {
namespace {

/// Things that can change are shown out to this many metres.
constexpr float range = 110;

world::Piece between(const world::Piece& before, world::Piece now, float blend) {
    const bool same = before.model == now.model && before.opacity > 0 &&
                      glm::distance(Vec3(before.transform[3]), Vec3(now.transform[3])) < 2;
    if (same) {
        now.transform = before.transform + (now.transform - before.transform) * blend;
        now.opacity = glm::mix(before.opacity, now.opacity, blend);
        now.growth = before.growth && now.growth ? glm::mix(*before.growth, *now.growth, blend) : now.growth;
        now.clip_seconds =
            before.clip == now.clip ? glm::mix(before.clip_seconds, now.clip_seconds, blend) : now.clip_seconds;
    }
    return now;
}

/// What has no clips of its own turns and bobs.
world::Piece piece_of(const world::Role& role, const Direction& direction) {
    const bool thing = role.act.empty();
    const bool shown_off = thing && role.figure->name != "throne";
    const Vec3 at = glm::mix(role.from, role.to, direction.cast_share) +
                    core::up * (shown_off ? 0.05F * core::sin(direction.seconds * 2.4F) : 0);
    // A crowd does not move as one, but a clip that is played once starts with the shot.
    const float offset =
        role.act == "shock" || role.act == "topple" ? 0 : glm::fract(0.37F * (role.from.x + role.from.z));
    return {.model = role.figure->model,
            .transform = core::compose(at, core::rotation_y(role.yaw + (shown_off ? 1.6F * direction.seconds : 0)),
                                       Vec3(role.scale)),
            .color = role.color,
            .glow = 1,
            .clip = role.act,
            .clip_seconds = direction.act_seconds + offset};
}

} // namespace

WorldView::WorldView(const world::World& world, const Moments& moments, const core::DataFolder& data)
    : world_(world), moments_(moments), kit_(std::make_unique<Kit>(data)), painter_(std::make_unique<Painter>(*kit_)),
      actors_(std::make_unique<Actors>(world, moments, *kit_)),
      backdrop_(std::make_unique<Backdrop>(world, *kit_, *painter_)), now_(world.now()),
      eye_(world.player().pose().position) {
    for (const auto& object : world.objects()) {
        if (dynamic_cast<const world::Scenery*>(object.get()) == nullptr) {
            changing_.push_back({object.get()});
            // Painting everything once loads its models now, rather than in the middle of play.
            object->show(changing_.back().now);
            for (const world::Piece& piece : changing_.back().now) {
                painter_->paint(piece, eye_, scene_);
            }
        }
    }
    capture();
    compose({.camera = {eye_ + core::up * 5.0F}}, 1);
}

WorldView::~WorldView() = default;

void WorldView::capture() {
    before_ = std::exchange(now_, world_.now());
    const Vec3 player = world_.player().pose().position;
    for (auto& [object, before, now] : changing_) {
        std::swap(before, now);
        now.clear();
        const Vec3 at = object->frame().origin;
        if (object->present() && std::min(glm::distance(at, eye_), glm::distance(at, player)) <
                                     range + glm::length(object->node().box.half)) {
            object->show(now);
        }
    }
    actors_->capture();
}

render::Scene& WorldView::compose(const Direction& direction, float blend) {
    const float ticks = glm::mix(static_cast<float>(before_), static_cast<float>(now_), blend);
    // After a cut, what is near the camera has not been captured yet.
    if (glm::distance(std::exchange(eye_, direction.camera.position), direction.camera.position) > 20) {
        capture();
    }
    backdrop_->draw(eye_, scene_);
    scene_.drab = 0.55F * (1 - direction.color);
    scene_.moving.clear();
    scene_.joints.clear();
    scene_.lines.clear();
    scene_.seconds = ticks / ticks_per_second + direction.act_seconds;
    scene_.rewind = direction.rewind;
    scene_.rewind_seconds = direction.calm ? 0 : direction.seconds;
    for (const auto& [object, before, now] : changing_) {
        const bool replaced = std::ranges::count(direction.cast, object->id(), &world::Role::replaces) > 0;
        for (std::size_t i = 0; i < now.size() && !replaced; ++i) {
            world::Piece piece = before.size() == now.size() ? between(before[i], now[i], blend) : now[i];
            piece.clip_seconds += direction.act_seconds;
            painter_->paint(piece, eye_, scene_);
        }
    }
    for (const world::Role& role : direction.cast) {
        if (role.figure->name != "xylos") {
            painter_->paint(piece_of(role, direction), eye_, scene_);
        }
    }
    actors_->draw(direction, ticks, blend, scene_);
    // Time stands still in a cutscene, and they would hang in the air.
    if (direction.act.empty() && !direction.calm) {
        draw_particles(moments_, world_, ticks, eye_, *kit_, scene_.moving);
    }
    return scene_;
}

} // namespace xylos::view
