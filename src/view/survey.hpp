#pragma once

#include "xylos/collision/grid.hpp"
#include "xylos/world/world.hpp"

#include <optional>

namespace xylos::view {

/// The first fixed solid straight down from a point, within a distance.
std::optional<collision::Hit> ground_below(const collision::Space& space, Vec3 point, float within);

/// Where a level's ground is worn to sand: along its paths, by its water and round what stands on it.
class Survey {
public:
    /// Further from any sand than this, in metres, makes no difference.
    static constexpr float margin = 1.5F;

    explicit Survey(const world::World& world);

    const collision::Space& space() const { return world_.space(); }
    const world::Level& level() const { return world_.level(); }
    /// How far a point is into sand. It is negative outside.
    float sand(Vec3 point) const;
    bool has_sand(const core::Bounds& bounds) const;
    /// Whether plants there would hide a part of a puzzle, or stand under water.
    bool is_kept_clear(Vec3 point) const;
    /// Takes out the triangles that lie deep inside a box or a cylinder other than `own`.
    void drop_buried(core::Mesh& mesh, const collision::Box& own) const;
    /// Of all the scenery.
    const core::Bounds& extent() const { return extent_; }
    /// Below this, haze hides everything.
    float floor() const { return floor_; }

private:
    struct Stretch {
        Vec3 from;
        Vec3 to;
        float radius;
    };

    void add_path(const world::Node& first);

    const world::World& world_;
    std::vector<Stretch> paths_;
    collision::Grid path_grid_;
    collision::Grid clear_grid_;
    /// By node.
    collision::Grid mass_grid_;
    std::vector<collision::Box> waters_;
    core::Bounds extent_;
    float floor_ = 0;
    mutable std::vector<std::uint32_t> found_;
};

} // namespace xylos::view
