#include "particles.hpp"

#include "painter.hpp"
#include "xylos/core/random.hpp"
#include "xylos/world/objects.hpp"
#include "xylos/world/world.hpp"

#include <algorithm>

namespace xylos::view {
namespace {

using core::up;

struct Recipe {
    int count = 0;
    float seconds = 1;
    /// How far its particles spread and are thrown up over its life, and how far they fall, in metres.
    float spread = 0;
    float rise = 0;
    float fall = 0;
    float size = 0;
    bool shards = false;
    /// In radians, about the vertical.
    float swirl = 0;
    /// Of a ring that spreads over the ground.
    float ring = 0;
};

/// In the order of Burst.
constexpr auto recipes = std::to_array<Recipe>({
    {},
    {1, 0.5F, 0.15F, 0.3F, 0, 0.3F},
    {9, 0.5F, 0.95F, 0.25F, 0, 0.34F},
    {14, 0.75F, 1.1F, 3.6F, 3.4F, 0.22F, false, 0, 1.8F},
    {16, 0.9F, 1.4F, 1.8F, 1, 0.2F, true},
    {60, 2.2F, 3.6F, 11, 9, 0.2F, true, 1.5F},
    {30, 1.3F, 1.9F, 3, 3.6F, 0.3F, true},
    {16, 0.9F, 0.8F, 1.3F, 0, 0.15F, true, 4},
    {10, 1, 1.8F, 5, 3.5F, 0.22F, true, 3},
    {12, 1.2F, 4.5F, 1, 0, 0.24F, false, 1, world::tuning::osei_range},
    {0, 0.55F, 0, 0, 0, 0, false, 0, 1.9F},
});

constexpr float blame_seconds = 3;

/// Further off than this, a burst has ever fewer particles.
constexpr float whole_within = 11;

void draw_burst(const Moment& moment, float age, Vec3 eye, Kit& kit, std::vector<render::Item>& items) {
    const Recipe& recipe = recipes[static_cast<std::size_t>(moment.burst)];
    core::Random random(static_cast<std::uint32_t>(moment.tick) * 31 + static_cast<std::uint32_t>(moment.burst));
    const float share = std::min(1.0F, core::squared(whole_within / (glm::distance(moment.position, eye) + 0.01F)));
    if (recipe.ring > 0 && age < recipe.seconds) {
        const float left = 1 - age / recipe.seconds;
        items.push_back(
            decal(kit.halo, moment.position + up * 0.05F, up, recipe.ring * (1.01F - left * left), moment.color, left));
    }
    for (int i = 0; static_cast<float>(i) < static_cast<float>(recipe.count) * share; ++i) {
        const float life = age / (recipe.seconds * random.between(0.7F, 1));
        const float yaw = static_cast<float>(i) * 2.4F + random.unit() * 6 / static_cast<float>(recipe.count);
        const float spread = recipe.spread * random.between(0.55F, 1);
        const float rise = recipe.rise * random.between(0.5F, 1);
        const float size =
            recipe.size * random.between(0.7F, 1.2F) * std::min(1.0F, life * 9 + 0.2F) * (1 - life * life);
        if (life >= 1) {
            continue;
        }
        const Vec3 at = moment.position + core::heading(yaw + recipe.swirl * life) * (spread * life * (2 - life)) +
                        up * (0.08F + rise * life - recipe.fall * life * life * rise / std::max(recipe.rise, 0.01F));
        const Mat3 tumble = core::rotation_y(yaw) * core::rotation_x(recipe.shards ? yaw + 9 * life : 0);
        items.push_back(
            render::bounded({.geometry = recipe.shards ? &kit.shard : &kit.puff,
                             .transform = core::compose(at, tumble, Vec3(1, recipe.shards ? 1.6F : 1, 1) * size),
                             .color = moment.burst == Burst::Confetti ? world::channel_color(i) : moment.color,
                             .glow = recipe.shards ? 1.0F : 0.0F,
                             .casts_shadow = false}));
    }
}

/// A red glow that swells once over the cause of a mishap and fades. Nothing flashes.
void draw_blame(const world::StaticObject& cause, Vec3 where, float age, Kit& kit, std::vector<render::Item>& items) {
    const world::Node& node = cause.node();
    const core::Frame frame = cause.frame();
    collision::Box box{frame.to_world(node.frame.to_local(node.box.centre)), node.box.half + 0.12F,
                       core::rotation_y(frame.yaw - node.frame.yaw) * node.box.axes};
    if (std::max(box.half.x, box.half.z) > 16) {
        box = {where, Vec3(0.9F)};
    }
    items.push_back(
        render::bounded({.geometry = &kit.cube,
                         .transform = box.matrix(),
                         .color = world::palette::danger * 1.6F,
                         .opacity = 0.55F * std::min(1.0F, 0.3F + age * 6) * (1 - core::squared(age / blame_seconds)),
                         .material = render::Material::Glass}));
}

} // namespace

void draw_particles(const Moments& moments, const world::World& world, float ticks, Vec3 eye, Kit& kit,
                    std::vector<render::Item>& items) {
    const Tick earliest = Tick{static_cast<int>(ticks)} - ticks_in(blame_seconds);
    const auto& all = moments.all();
    for (auto moment = std::ranges::lower_bound(all, earliest, {}, &Moment::tick); moment != all.end(); ++moment) {
        const float age = (ticks - static_cast<float>(moment->tick)) / ticks_per_second;
        if (age < 0) {
            break;
        }
        draw_burst(*moment, age, eye, kit, items);
        if (moment->blame != world::nobody && age < blame_seconds) {
            draw_blame(world.object(moment->blame), moment->position, age, kit, items);
        }
    }
}

} // namespace xylos::view
