#include "theme.hpp"

#include "xylos/core/color.hpp"

namespace xylos::view {

const Theme& theme_of(world::Theme theme) {
    using core::rgb;
    // In the order of world::Theme.
    static const std::array<Theme, world::theme_names.size()> themes{{
        {{glm::normalize(Vec3(0.68F, 0.66F, -0.3F)),
          {1.1F, 1.05F, 0.92F},
          {0.33F, 0.44F, 0.68F},
          rgb(0x3f96f2),
          rgb(0xcdeefb),
          rgb(0x8fc2f2),
          rgb(0xf0d49a)},
         rgb(0x7cc95a),
         rgb(0xc99a6e),
         {"props/tree_round", "props/tree_round", "props/tree_tall", "props/house_round"},
         "props/hill"},
        {{glm::normalize(Vec3(0.7F, 0.62F, -0.32F)),
          {1.14F, 1.04F, 0.88F},
          {0.4F, 0.4F, 0.68F},
          rgb(0x4a9cf0),
          rgb(0xffe9d2),
          rgb(0xb9b4f0),
          rgb(0xf2d293)},
         rgb(0x8fce5a),
         rgb(0xd98e52),
         {"props/pine", "props/pine", "props/tree_round", "props/rock_spire"},
         "props/mesa_a"},
        {{glm::normalize(Vec3(-0.72F, 0.62F, -0.25F)),
          {1.12F, 1.1F, 1.0F},
          {0.3F, 0.4F, 0.68F},
          rgb(0x5c8cd6),
          rgb(0xd8e8f2),
          rgb(0x8fa6d6),
          rgb(0xd9d6c6)},
         rgb(0x6dbb7c),
         rgb(0x93a2bd),
         {"props/pine", "props/pillar_broken", "props/tree_tall", "props/wall_ruined"},
         ""},
        {{glm::normalize(Vec3(-0.72F, 0.55F, -0.36F)),
          {1.35F, 1.14F, 1.08F},
          {0.42F, 0.36F, 0.7F},
          rgb(0x45328f),
          rgb(0xf2a8c4),
          rgb(0x6a4cb0),
          rgb(0xdcc0b4)},
         rgb(0x6f9f86),
         rgb(0x62528a),
         {"props/pine", "props/rock_spire", "props/pine", "props/castle_tower"},
         "",
         false},
        {{glm::normalize(Vec3(0.66F, 0.56F, -0.5F)),
          {1.25F, 1.06F, 0.74F},
          {0.54F, 0.48F, 0.64F},
          rgb(0x74aee0),
          rgb(0xffe2a0),
          rgb(0xf0b088),
          rgb(0xf7dc9c)},
         rgb(0xb4cc52),
         rgb(0xe0b070),
         {"props/tree_tall", "props/tree_round", "props/pillar", "props/house_square"},
         "props/hill",
         false},
    }};
    return themes[static_cast<std::size_t>(theme)];
}

namespace {

/// From 1 well inside a zone to 0 well outside it. The change takes twice `reach`, and rounds its corners.
float sway_of(const world::Node& zone, Vec3 point, float reach) {
    const Vec2 beyond = glm::abs(core::flat(zone.box.to_local(point))) - core::flat(zone.box.half) + reach;
    return glm::smoothstep(2 * reach, 0.0F, glm::length(glm::max(beyond, 0.0F)));
}

} // namespace

render::Atmosphere atmosphere_at(const world::Level& level, Vec3 point) {
    using render::Atmosphere;
    Atmosphere air = theme_of(level.theme).atmosphere;
    for (const std::size_t index : level.zones) {
        const world::Node& zone = level.nodes[index];
        const Atmosphere& own = theme_of(world::theme_named(zone.id)).atmosphere;
        for (const auto part : {&Atmosphere::sun, &Atmosphere::shade, &Atmosphere::zenith, &Atmosphere::haze,
                                &Atmosphere::depths, &Atmosphere::sand}) {
            air.*part = glm::mix(air.*part, own.*part, sway_of(zone, point, 14));
        }
    }
    return air;
}

Ground ground_at(const world::Level& level, Vec3 point, Ground own) {
    for (const std::size_t index : level.zones) {
        const world::Node& zone = level.nodes[index];
        const Theme& theme = theme_of(world::theme_named(zone.id));
        const float sway = sway_of(zone, point, 7);
        own = {glm::mix(own.turf, zone.form.color.value_or(theme.turf), sway),
               glm::mix(own.rock, zone.form.trim.value_or(theme.rock), sway)};
    }
    return own;
}

} // namespace xylos::view
