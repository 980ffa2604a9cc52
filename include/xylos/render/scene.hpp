#pragma once

#include "xylos/render/camera.hpp"

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace xylos::render {

class Geometry;

/// Each is a fragment shader. Those from Decal on are translucent.
enum class Material : std::uint8_t {
    Solid,
    /// Patchy grass. A vertex's uv says how far it is into sand, and into rock of the item's trim.
    Turf,
    /// In layers, which show as strongly as a vertex's uv.y.
    Rock,
    /// Flat colour where something else hides it.
    Silhouette,
    /// Flat colour laid on the ground. A vertex's uv.x is its opacity.
    Decal,
    /// A vertex's uv.x is its distance from the shore. A white trim makes it foul.
    Water,
    /// Translucent as one surface, with a bright rim.
    Ghost,
    Glass,
    Field,
    Beam,
};

/// One thing to draw. Colours are linear light.
struct Item {
    const Geometry* geometry = nullptr;
    Mat4 transform{1};
    Vec3 color{1};
    Vec3 trim{1};
    float opacity = 1;
    float glow = 0;
    Material material = Material::Solid;
    bool casts_shadow = true;
    bool takes_shadow = true;
    /// Its part of Scene::joints, if it is skinned.
    std::uint32_t first_joint = 0;
    std::uint32_t joints = 0;
    /// It is seen between these distances from the camera, which the quality preset scales. They do not limit its
    /// shadow.
    float nearest = 0;
    float furthest = core::infinity;
    /// What is culled, and what those distances are measured to. See `bounded`.
    Sphere bounds;
};

/// The item with bounds that fit its geometry.
Item bounded(Item item);

/// The light and the air of a place. Colours are linear light.
struct Atmosphere {
    Vec3 toward_sun{0, 1, 0};
    Vec3 sun{1};
    Vec3 shade{0.5F};
    Vec3 zenith{0};
    Vec3 haze{1};
    /// The sky's colour straight down.
    Vec3 depths{1};
    Vec3 sand{1};
    /// Haze thickens between these distances, and again on the way down to this height.
    float haze_begins = 14;
    float haze_ends = 520;
    float haze_floor = -1e4F;
};

/// All that one picture shows.
struct Scene {
    /// Shadows of these are kept from frame to frame, for as long as this is the same list.
    std::shared_ptr<const std::vector<Item>> fixed;
    /// More that never move, and that cast no shadow.
    std::vector<std::span<const Item>> patches;
    std::vector<Item> moving;
    std::vector<Mat4> joints;
    /// Pairs of points, drawn over everything.
    std::vector<Vec3> lines;
    Atmosphere atmosphere;
    /// Drives wind, waves and shimmer. It is story time, so they run backward too.
    float seconds = 0;
    /// How far colour has drained and the edges ripple, from 0 to 1, and the ripple's own clock.
    float rewind = 0;
    float rewind_seconds = 0;
    /// How much of its colour the land has lost, from 0 to 1.
    float drab = 0;
};

} // namespace xylos::render
