#include "ground_cover.hpp"

#include "xylos/core/random.hpp"

#include <glm/gtc/noise.hpp>

namespace xylos::view {
namespace {

constexpr float tries_per_square_metre = 1.7F;
/// A vast level is covered more thinly, so that it loads and culls as quickly as a large one.
constexpr float most_tries = 70'000;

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

float area_of(const Plot& plot) {
    return plot.bounds.size().x * plot.bounds.size().z;
}

} // namespace

void add_ground_cover(std::span<const Plot> plots, const Survey& survey, Kit& kit, std::vector<render::Item>& items) {
    float area = 1;
    for (const Plot& plot : plots) {
        area += area_of(plot);
    }
    const float density = std::min(tries_per_square_metre, most_tries / area);
    core::Random random(11);
    for (const Plot& plot : plots) {
        const bool green = plot.color.g > plot.color.r && plot.color.g > plot.color.b;
        for (auto tries = static_cast<int>(area_of(plot) * density); tries > 0; --tries) {
            const float x = random.between(plot.bounds.low.x, plot.bounds.high.x);
            const Vec3 above(x, plot.bounds.high.y + 0.3F, random.between(plot.bounds.low.z, plot.bounds.high.z));
            const auto hit = ground_below(survey.space(), above, plot.bounds.size().y + 0.5F);
            if (!hit || hit->owner != plot.owner || hit->normal.y < 0.84F || survey.is_kept_clear(hit->point) ||
                survey.space().overlap(collision::Capsule::sphere(hit->point + core::up * 0.3F, 0.2F),
                                       {.bodies = false})) {
                continue;
            }
            float draw = random.unit();
            for (const Sprig& sprig : sprigs_at(hit->point, green && survey.sand(hit->point) < -0.45F)) {
                draw -= sprig.odds;
                if (draw < 0) {
                    const float size = sprig.size * random.between(0.75F, 1.2F);
                    items.push_back(render::bounded(
                        {.geometry = sprig.model.empty() ? &kit.blades : &kit.model(sprig.model),
                         .transform = core::compose(hit->point, core::rotation_y(random.between(0, 7)), Vec3(size)),
                         .color = plot.color,
                         .casts_shadow = false,
                         .nearest = 2.2F,
                         .furthest = sprig.furthest * random.between(0.7F, 1.2F)}));
                    break;
                }
            }
        }
    }
}

} // namespace xylos::view
