#include "ground_cover.hpp"

#include "theme.hpp"
#include "xylos/core/random.hpp"

#include <glm/gtc/noise.hpp>

#include <algorithm>

namespace xylos::view {
namespace {

constexpr float tries_per_square_metre = 1.7F;
/// In metres.
constexpr float square_side = 12;
constexpr float range = 58;

struct Sprig {
    /// None for a clump of blades.
    std::string_view model;
    float odds;
    float size;
    float furthest;
};

constexpr auto thicket = std::to_array<Sprig>(
    {{"", 0.9F, 1.45F, 27}, {"props/fern", 0.03F, 0.9F, 34}, {"props/flower_white", 0.05F, 1.2F, 26}});
constexpr auto meadow = std::to_array<Sprig>({{"", 0.16F, 1, 22},
                                              {"props/flower_white", 0.05F, 0.85F, 26},
                                              {"props/flower_yellow", 0.04F, 0.85F, 26},
                                              {"props/flower_violet", 0.025F, 0.85F, 26}});
constexpr auto lawn = std::to_array<Sprig>({{"", 0.05F, 0.75F, 20}, {"props/mushrooms", 0.003F, 0.8F, 24}});
constexpr auto barrens = std::to_array<Sprig>({{"props/pebbles", 0.035F, 0.85F, 22}, {"props/tuft", 0.012F, 0.9F, 24}});

std::span<const Sprig> sprigs_at(Vec3 point, bool green) {
    const float lushness = glm::simplex(core::flat(point) * 0.17F);
    if (!green) {
        return barrens;
    }
    if (lushness > 0.2F) {
        return thicket;
    }
    return lushness > -0.1F ? std::span<const Sprig>(meadow) : lawn;
}

} // namespace

GroundCover::GroundCover(const world::World& world, const Survey& survey, Kit& kit)
    : world_(world), survey_(survey), kit_(kit) {
    // Loading its models now spares a stall in the middle of play.
    for (const auto sprigs : std::initializer_list<std::span<const Sprig>>{thicket, meadow, lawn, barrens}) {
        for (const Sprig& sprig : sprigs) {
            sprig.model.empty() ? void() : void(kit.model(sprig.model));
        }
    }
}

void GroundCover::add(const Plot& plot) {
    grid_.place(static_cast<std::uint32_t>(plots_.size()), plot.bounds);
    plots_.push_back(plot);
}

std::vector<render::Item> GroundCover::sow(glm::ivec2 square) const {
    constexpr std::size_t most_plots = 64;
    const Vec2 corner = Vec2(square) * square_side;
    std::vector<std::uint32_t> found;
    grid_.find({core::raised(corner, -core::infinity), core::raised(corner + square_side, core::infinity)}, found);
    found.resize(std::min(found.size(), most_plots));
    core::Random random(static_cast<std::uint32_t>(square.x * 7919 + square.y));
    std::vector<render::Item> items;
    for (const std::uint32_t index : found) {
        const Plot& plot = plots_[index];
        const Vec2 low = glm::max(corner, core::flat(plot.bounds.low));
        const Vec2 size = glm::max(glm::min(corner + square_side, core::flat(plot.bounds.high)) - low, 0.0F);
        for (auto tries = static_cast<int>(size.x * size.y * tries_per_square_metre); tries > 0; --tries) {
            const float across = random.unit();
            const Vec3 above = core::raised(low + size * Vec2(across, random.unit()), plot.bounds.high.y + 0.3F);
            const auto hit = ground_below(survey_.space(), above, plot.bounds.size().y + 0.5F);
            if (!hit || hit->owner != plot.owner || hit->normal.y < 0.84F || survey_.is_kept_clear(hit->point)) {
                continue;
            }
            const bool terrain = world_.object(plot.owner).node().form.shape == world::Shape::None;
            const Vec3 color = terrain ? ground_at(world_.level(), hit->point, {plot.color}).turf : plot.color;
            const auto sprigs =
                sprigs_at(hit->point, color.g > std::max(color.r, color.b) && survey_.sand(hit->point) < -0.45F);
            const auto sprig = std::ranges::find_if(
                sprigs, [draw = random.unit()](const Sprig& each) mutable { return (draw -= each.odds) < 0; });
            if (sprig != sprigs.end() &&
                !survey_.space().overlap(collision::Capsule::sphere(hit->point + core::up * 0.3F, 0.2F),
                                         {.bodies = false})) {
                const float scale = sprig->size * random.between(0.75F, 1.2F);
                items.push_back(render::bounded(
                    {.geometry = sprig->model.empty() ? &kit_.blades : &kit_.model(sprig->model),
                     .transform = core::compose(hit->point, core::rotation_y(random.between(0, 7)), Vec3(scale)),
                     .color = color,
                     .casts_shadow = false,
                     .nearest = 2.2F,
                     .furthest = sprig->furthest * random.between(0.7F, 1.2F)}));
            }
        }
    }
    return items;
}

void GroundCover::draw(Vec3 eye, render::Scene& scene) {
    // While the camera glides, one square a frame keeps ahead of it.
    int allowed = glm::distance(eye, std::exchange(last_eye_, eye)) < 3 ? 1 : 1000;
    const glm::ivec2 low(glm::floor((core::flat(eye) - range) / square_side));
    const glm::ivec2 high(glm::floor((core::flat(eye) + range) / square_side));
    scene.patches.clear();
    for (int z = low.y; z <= high.y; ++z) {
        for (int x = low.x; x <= high.x; ++x) {
            if (glm::distance((Vec2(x, z) + 0.5F) * square_side, core::flat(eye)) > range) {
                continue;
            }
            auto square = squares_.find({x, z});
            if (square == squares_.end() && allowed-- > 0) {
                square = squares_.emplace(std::pair(x, z), sow({x, z})).first;
            }
            if (square != squares_.end()) {
                scene.patches.emplace_back(square->second);
            }
        }
    }
}

} // namespace xylos::view
